import { type Plan, withTheirs } from '../publishing.ts';
import type { Word } from '../words.ts';
import { keyOf, livePack, newWork, type Place } from '../work.ts';
import type { In } from './controls.tsx';
import { Flipbook } from './flipbook.tsx';

export const hasLosses = ({ dropped, replaced, isUnknown }: Plan): boolean =>
  isUnknown || dropped.length + replaced.length > 0;

/** What classmates have now and would not have in the new version, with a way to keep it. */
export function Losses({ studio, plan: { latest, dropped, replaced } }: In & { plan: Plan }) {
  const { say } = studio;
  if (!latest) return null;
  const { version, draft } = latest;
  if (!draft) return <p class="losses">{say('would-replace-all', { version })}</p>;
  const { pictures } = livePack({ ...newWork(), ...draft });
  const list = (places: readonly Place[], heading: Word, keep: Word) =>
    places.length > 0 && (
      <div class="losses">
        <p>{say(heading, { version })}</p>
        <ul class="packs">
          {places.map((place) => {
            const picture = place.kind === 'pictures' && pictures?.[place.slot];
            return (
              <li key={keyOf(place)}>
                {picture && <Flipbook picture={picture} side={32} />}
                {picture ? studio.fullName(place) : `${say(place.kind)} · ${studio.fullName(place)}`}
              </li>
            );
          })}
        </ul>
        <button type="button" onClick={() => studio.change(withTheirs(studio.work, latest, places))}>
          {say(keep)}
        </button>
      </div>
    );
  return (
    <>
      {list(dropped, 'would-drop', 'keep-dropped')}
      {list(replaced, 'would-replace', 'keep-replaced')}
    </>
  );
}
