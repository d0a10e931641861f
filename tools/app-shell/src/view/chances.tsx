import type { ChartPoint } from '../replay/chart.ts';
import type { Watching } from '../replay/watching.ts';
import type { Say } from './words.ts';

const share = ({ shares }: ChartPoint, seat: number) => shares[seat] ?? 0;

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
  const { position, sealed } = watching;
  const { points: chart, state } = watching.chart;
  const { length, stride } = watching.timeline;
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
    <div class="chances" aria-busy={!sealed && state !== 'done'}>
      <div class="legend">
        <span class="place">{place}</span>
        {!sealed && <span>{say(state !== 'done' ? 'estimating' : 'chances')}</span>}
        {state !== 'empty' &&
          names.map((name, seat) => (
            <span key={seat} class={`seat-${seat % 4}`}>
              <svg viewBox="0 0 24 4" aria-hidden="true">
                <polyline points="0,2 24,2" />
              </svg>
              <bdi>{name}</bdi>
              <b>{percent(shares[seat])}</b>
            </span>
          ))}
        {state !== 'empty' && undecided >= 0.01 && (
          <span>
            {say('no winner')} {percent(undecided)}
          </span>
        )}
      </div>
      <div class={sealed ? 'plot bare' : 'plot'} dir="ltr">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline class="half" points="0,50 100,50" />
          {state !== 'empty' &&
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
