import { createTranslator } from '@manyhands/core';
import { LANGUAGES } from '@manyhands/languages';
import type { Key, Visit } from '../gallery/visit.ts';
import { messages } from '../messages/index.ts';

export const [AS_STUDENT, AS_TEACHER] = ['/gallery/sample', '/desk/sample'];

/** The page of games chooses its language by itself, so the bar has them all and shows one. */
const BAR_STYLE = `
body { display: flex; flex-direction: column; height: 100dvh }
#games { flex: 1; min-height: 0 }
#games .manyhands-shell { height: 100% }
.sample-bar { --control-height: 34px; display: flex; flex-wrap: wrap; gap: 6px 12px; align-items: center;
  justify-content: center; padding: 6px 12px; background: var(--surface) }
.sample-bar span[lang], body:has(.stage:not([inert])) .sample-bar { display: none }
${LANGUAGES.map((tag) => `:root:lang(${tag}) .sample-bar span[lang=${tag}]`)} { display: inline }`;

const Everyones = ({ words }: { words: Key }) => (
  <>
    {LANGUAGES.map((tag) => (
      <span key={tag} lang={tag}>
        {createTranslator(tag, messages)({ key: words })}
      </span>
    ))}
  </>
);

/** Stands above the menu of games. */
export const SampleBar = () => (
  <>
    <style>{BAR_STYLE}</style>
    <aside class="manyhands-page">
      <form class="sample-bar" method="post" action={AS_STUDENT}>
        <Everyones words="sample.bar" />
        <button class="primary" type="submit">
          <Everyones words="sample.student" />
        </button>
        <button class="primary" type="submit" formaction={AS_TEACHER}>
          <Everyones words="sample.teacher" />
        </button>
      </form>
    </aside>
    <div id="games" />
  </>
);

/** Above the forms that ask for a password. */
export const SampleDoors = ({ visit: { say, room }, next }: { visit: Visit; next?: string }) => (
  <form class="panel stack" method="post" action={AS_STUDENT}>
    <h2>{say('sample.anyone')}</h2>
    {next && <input type="hidden" name="next" value={next} />}
    <div class="row">
      {room
        .setup()
        .students.slice(0, MOST_DOORS)
        .map(({ id, name }) => (
          <button key={id} type="submit" name="id" value={id}>
            <bdi>{name}</bdi>
          </button>
        ))}
      <button class="primary" type="submit" formaction={AS_TEACHER}>
        {say('sample.teacher')}
      </button>
    </div>
  </form>
);

const MOST_DOORS = 100;
