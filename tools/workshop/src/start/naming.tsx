import { latinDigits } from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import { Modal } from '@manyhands/page-kit';
import type { ForGame } from '@manyhands/scaffold';
import type { Outlook } from '../classroom.ts';
import type { StartProps } from '../panel.ts';
import { Fault, useTask } from '../task.tsx';
import { toolsOn } from '../tools/tools.ts';
import { useAsked } from './asked.ts';
import { makesGames, type Start, starterOf } from './starts.ts';
import { phrase, sayIn } from './words.ts';

/** From `/api/games`. */
interface ClassGame {
  key: string;
  id: string;
  package: string;
  isApp: boolean;
  presenter: Pick<ForGame, 'slots'>;
}

interface NamingProps extends StartProps {
  start: Start;
  title: string;
  outlook: Outlook;
  /** The names of the team's packages, which a new one must not take. */
  taken: string[];
  doubts: string[];
  onClose(): void;
}

const USUAL_NAMES: Record<string, string> = { 'app-presenter': 'app', 'app-canvas': 'app' };

function freeName({ kind, template = kind }: Start, isTaken: (name: string) => boolean): string {
  const usual = (Object.hasOwn(USUAL_NAMES, template) ? USUAL_NAMES[template] : template) as string;
  for (let number = 1; ; number++) {
    const name = number === 1 ? usual : `${usual}-${number}`;
    if (!isTaken(name)) return name;
  }
}

/** Asks what a new project is called, and makes it. */
export function Naming({ start, title, outlook, taken, doubts, onClose, ...props }: NamingProps) {
  const { classroom, projects, language, onOpen } = props;
  const { team, members } = classroom.student;
  const say = sayIn(language);
  const task = useTask();
  const isForGame = start.template === 'bot' || start.template === 'art';
  // Asking also starts the worker, while the student thinks of a name.
  const kitGames = useAsked(() => toolsOn().run('kitGames', {}), []).value ?? [];
  const classGames = useAsked(async () => (isForGame ? classroom.read<ClassGame[]>('/api/games') : []), []);
  const games = (classGames.value ?? []).filter(({ isApp }) => !isApp);
  const isTaken = (name: string) => taken.includes(`@${team}/${name}`);

  async function create(form: FormData) {
    const name = latinDigits(`${form.get('name')}`)
      .trim()
      .toLowerCase()
      .replace(/\s+/g, '-');
    if (!/^[a-z\d][a-z\d._-]*$/.test(name)) throw new InputError(phrase('name.latin'));
    if (isTaken(name)) throw new InputError(phrase('name.taken', { name: `@${team}/${name}` }));
    const [topic, game] = ['topic', 'game'].map((field) => form.get(field)?.toString());
    const classmates = games.find(({ key }) => key === game);
    const files = await toolsOn().run('start', {
      ...start,
      ...{ name, topic, scope: team, author: members.join(' & ') },
      game: classmates
        ? { id: classmates.id, package: classmates.package, spec: '*', slots: classmates.presenter.slots }
        : game,
      contract: outlook.contracts.at(-1),
      starter: starterOf(outlook, start.kind),
      makesGames: makesGames(outlook),
    });
    onOpen(await projects.add(files));
  }

  const { topics } = outlook.course;
  return (
    <Modal class="start-dialog" aria-label={title} onDismiss={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          void task.run(() => create(form));
        }}
      >
        <h2>{title}</h2>
        <label class="stack">
          {say('name')}
          <span class="start-name" dir="ltr">
            <span aria-hidden="true">@{team}/</span>
            <input
              name="name"
              defaultValue={freeName(start, isTaken)}
              onFocus={({ currentTarget: field }) => field.select()}
              maxLength={50}
              required
              autocapitalize="none"
              autocomplete="off"
              spellcheck={false}
            />
          </span>
        </label>
        {start.kind === 'tutorial' && (
          <label class="stack" for="start-topic">
            {say('topic')}
            {topics.length > 0 ? (
              <select id="start-topic" name="topic">
                {topics.map((topic) => (
                  <option key={topic}>{topic}</option>
                ))}
              </select>
            ) : (
              <input id="start-topic" name="topic" required />
            )}
          </label>
        )}
        {isForGame && (
          <label class="stack">
            {say('game')}
            <select name="game">
              {[...kitGames, ...(kitGames.length > 0 ? games.map(({ key }) => key) : [])].map((key) => (
                <option key={key}>{key}</option>
              ))}
            </select>
          </label>
        )}
        {start.kind === 'art' && (
          <p>
            <a href="/kit/studio.html">{say('studio')}</a>
          </p>
        )}
        <p class="quiet">{say('own-work')}</p>
        {doubts.map((doubt) => (
          <p key={doubt} class="start-doubt">
            {doubt}
          </p>
        ))}
        <Fault fault={task.fault} language={language} />
        <div class="row start-answers">
          <button type="button" onClick={onClose}>
            {say('cancel')}
          </button>
          <button type="submit" class="primary" aria-disabled={task.isBusy}>
            {say(task.isBusy ? 'making' : 'make')}
          </button>
        </div>
      </form>
    </Modal>
  );
}
