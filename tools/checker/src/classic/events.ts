import { type Finding, finding, shorten } from '../finding.ts';
import type { Moment } from './field.ts';
import { placeOfDeath } from './model.ts';
import { type Answer, DEATH } from './script.ts';

export interface Listener {
  readonly event: string;
  readonly since: number;
  /** `asked` if it came during a call, and not by itself. */
  readonly heard: { place: Answer; time: number; asked: boolean }[];
}

/** Compares what callbacks have heard with the deaths, once a status has shown that those happened. */
export function judgeEvents(
  listeners: readonly Listener[],
  { rules, time, fates, allowed }: Moment,
): Finding | undefined {
  const deaths = fates.filter(({ killer }) => killer).sort((a, b) => a.endsAt - b.endsAt);
  const least = deaths.filter((fate) => allowed.must(fate, time)).length;
  const most = deaths.filter((fate) => allowed.may(fate, time)).length;
  const arrivals = fates.filter((fate) => !fate.killer && allowed.may(fate, time)).length;
  // One that came after a soldier was trained may have missed its death.
  const present = listeners.filter(({ since }) => fates.every(({ at }) => since <= at));
  const mourners = present.filter(({ event }) => event === DEATH);

  if (present.some(({ event, heard }) => event !== DEATH && heard.length > 0))
    return finding('event-id-ignored');
  for (const [index, { heard }] of mourners.entries()) {
    const got = heard.length;
    if (got === 0 && least > 0) {
      const other = mourners.findIndex((listener) => listener.heard.length > 0);
      return finding(other < 0 ? 'event-silent' : other > index ? 'callback-replaced' : 'callback-dropped');
    }
    if (heard.some((call) => !fates.some((fate) => allowed.may(fate, call.time))))
      return finding('event-too-soon');
    if (got > most && got <= most + arrivals) return finding('event-on-arrival');
    if (got < least || got > most) return finding('event-count', { got, want: got < least ? least : most });
    if (got !== most) continue;

    const numbers = heard.map(({ place }) => place).filter(({ data }) => typeof data === 'number');
    const stray = heard.find(({ place }) => !numbers.includes(place));
    if (stray) return finding('event-argument', { got: shorten(stray.place.shown, 60) });
    // Deaths that are close in time may be told in either order.
    const places = numbers.map(({ data }) => data as number).sort((a, b) => a - b);
    const due = deaths.slice(0, most).sort((a, b) => placeOfDeath(rules, a) - placeOfDeath(rules, b));
    for (const [at, fate] of due.entries()) {
      const [place = 0, want] = [places[at], placeOfDeath(rules, fate)];
      if (Math.abs(place - want) <= allowed.placeSlack(fate)) continue;
      const isMirrored = Math.abs(rules.distance - place - want) <= allowed.placeSlack(fate);
      return finding(isMirrored ? 'event-place-mirrored' : 'event-place', {
        got: Math.round(place * 100) / 100,
        want: Math.round(want * 100) / 100,
      });
    }
    const isLate = ({ asked, time: heardAt }: Listener['heard'][number], at: number) =>
      asked && deaths[at] && allowed.must(deaths[at], heardAt);
    if (heard.some(isLate)) return finding('event-late');
  }
}
