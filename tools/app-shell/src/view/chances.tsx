import { type ChartPoint, PLAYOUTS, type Watching } from '../replay/watching.ts';
import type { Say } from './words.ts';

const share = ({ wins, playouts }: ChartPoint, seat: number) => (wins[seat] ?? 0) / playouts;

/** Between two points of the chart, as its line is drawn. */
function shareAt(chart: ChartPoint[], position: number, seat: number): number {
  const next = chart.findIndex((point) => point.position >= position);
  const [from, to] = [chart[Math.max(next - 1, 0)], chart[next]] as [ChartPoint, ChartPoint];
  const along = (position - from.position) / (to.position - from.position || 1);
  return share(from, seat) * (1 - along) + share(to, seat) * along;
}

interface Props {
  watching: Watching;
  names: string[];
  language: string;
  say: Say;
}

/** Each player's chances over the match, with the slider that moves through it laid on top. */
export function Chances({ watching, names, language, say }: Props) {
  const { chart, position, sealed } = watching;
  const { length, stride } = watching.timeline;
  const playouts = chart.at(-1)?.playouts ?? 0;
  const across = (at: number) => (100 * at) / (length || 1);
  const line = (seat: number) =>
    chart.map((point) => `${across(point.position)},${100 * (1 - share(point, seat))}`).join(' ');
  const shares = names.map((_, seat) => shareAt(chart, position, seat));
  const undecided = shares.reduce((rest, won) => rest - won, 1);
  const percent = (part = 0) => part.toLocaleString(language, { style: 'percent' });
  const place = say(stride === 1 ? 'move of' : 'second of', {
    at: Math.floor(position / stride),
    all: Math.floor(length / stride),
  });

  return (
    <div class="chances" aria-busy={!sealed && playouts < PLAYOUTS}>
      <div class="legend">
        <span class="place">{place}</span>
        {!sealed && <span>{say(playouts < PLAYOUTS ? 'estimating' : 'chances')}</span>}
        {playouts > 0 &&
          names.map((name, seat) => (
            <span key={seat} class={`seat-${seat % 4}`}>
              <svg viewBox="0 0 24 4" aria-hidden="true">
                <polyline points="0,2 24,2" />
              </svg>
              <bdi>{name}</bdi>
              <b>{percent(shares[seat])}</b>
            </span>
          ))}
        {undecided >= 0.01 && (
          <span>
            {say('no winner')} {percent(undecided)}
          </span>
        )}
      </div>
      <div class={sealed ? 'plot bare' : 'plot'} dir="ltr">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline class="half" points="0,50 100,50" />
          {playouts > 0 &&
            names.map((_, seat) => <polyline key={seat} class={`seat-${seat % 4}`} points={line(seat)} />)}
          <polyline class="now" points={`${across(position)},-8 ${across(position)},108`} />
        </svg>
        <input
          type="range"
          aria-label={say('position')}
          aria-valuetext={place}
          max={length}
          value={position}
          onInput={({ currentTarget }) => watching.seek(currentTarget.valueAsNumber)}
          onKeyDown={(event) => {
            // The slider's own step would be a millisecond of a real-time game.
            const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
            if (!direction) return;
            event.preventDefault();
            watching.seek(position + direction * stride);
          }}
        />
      </div>
    </div>
  );
}
