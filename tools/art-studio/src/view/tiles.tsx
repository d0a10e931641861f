import { bringTo } from '../bring.ts';
import { coverage, partsOf } from '../slots.ts';
import type { Place } from '../work.ts';
import { dropping, Icon, type In } from './controls.tsx';
import { Flipbook } from './flipbook.tsx';

function Thumbnail({ studio, place: { kind, slot } }: In & { place: Place }) {
  const art = studio.shownAt(kind, slot)?.art;
  if (art && 'frames' in art) return <Flipbook picture={art} side={56} />;
  if (!art) return kind === 'sounds' ? <Icon name="sound" /> : <span aria-hidden="true">?</span>;
  if ('src' in art) return <Icon name="sound" />;
  const colours = art.bursts.flatMap(({ colours }) => colours);
  return (
    <svg viewBox="-28 -28 56 56" width="56" aria-hidden="true">
      {Array.from({ length: 16 }, (_, at) => (
        <circle
          cx={6 + at * 1.2}
          r={2 + (at % 3)}
          transform={`rotate(${at * 137.5})`}
          fill={colours[at % colours.length]}
        />
      ))}
    </svg>
  );
}

/** A tile for each part of a place, which says whose art it has and takes dropped files. */
export function Tiles({ studio, under }: In & { under: Place }) {
  const { slots, say } = studio;
  function choose(place: Place) {
    studio.set({ place });
    // The pressed tile may be gone, and on a phone the editor is further down.
    document.getElementById('chosen')?.focus({ preventScroll: true });
    document.querySelector('.editor')?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <ul class="tiles">
      {partsOf(slots, under).map((place) => {
        const { own, all } = coverage(slots, studio.pack, place);
        const state = own === all ? 'yours' : own ? 'partly' : 'default';
        return (
          <li key={place.kind + place.slot}>
            <button
              type="button"
              class={`tile ${state}`}
              data-slot={place.slot}
              aria-current={`${studio.place.slot}/`.startsWith(`${place.slot}/`)}
              onClick={() => choose(place)}
              {...dropping((files) => bringTo(studio, place, files))}
            >
              <span class="thumbnail">
                <Thumbnail studio={studio} place={place} />
              </span>
              <b>{studio.nameOf(place)}</b>
              <small>
                {say(own || studio.shownAt(place.kind, place.slot) ? state : 'empty', { own, all })}
              </small>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
