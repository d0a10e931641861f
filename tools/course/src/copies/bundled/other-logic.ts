import { groupBy } from '../../lists.ts';
import { HELPERS_WORDS } from '../helpers.ts';
import { hashText } from '../print.ts';
import { MAX_GAP, place } from './place.ts';
import { type Logic, type Step, SWITCH } from './steps.ts';

/** The share of its steps that a function has in a bundle when it is there, and the least number of them. */
const KEPT = 0.6;
const TELLING_FUNCTION = 4;
const SAME_PROPERTIES = 0.4;

const textsOf = (steps: Step[]) => new Set(steps.map(({ text }) => text));
const isProperty = ({ text }: Step) => text.startsWith('.');
const hasSwitch = (steps: Step[]) => steps.some(({ text }) => text === SWITCH);

/** A tool writes these when it turns new syntax into old. */
const isLowering = (step: Step) =>
  /^([=!]==|&&|\|\||\.pow)$/.test(step.text) ||
  (isProperty(step) && HELPERS_WORDS.has(hashText(step.text, 1)));

/** `a.b = a.b || c` and `a.b ||= c` are one. */
const isEcho = (steps: Step[], at: number) =>
  isProperty(steps[at] as Step) && [-2, -1, 1, 2].some((off) => steps[at + off]?.text === steps[at]?.text);

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, at) => from + at);

/** An original, laid over a bundle. */
class Overlay {
  private readonly places: Int32Array;
  private readonly used: Set<number>;
  private readonly functions: Map<number, Step[]>;
  private readonly missing: Set<Step>;

  constructor(
    private readonly original: Step[],
    private readonly bundle: Step[],
  ) {
    this.places = place(original, bundle);
    this.used = new Set(this.places);
    this.functions = groupBy(original, ({ owner }) => owner);
    this.missing = new Set(original.filter((_, i) => this.places[i] === -1));
  }

  /** A minifier may be told to rename them too. */
  keepsProperties(): boolean {
    const all = this.original.filter(isProperty);
    return textsOf(all.filter((step) => !this.missing.has(step))).size >= SAME_PROPERTIES * textsOf(all).size;
  }

  private isKept(owner: number): boolean {
    const all = owner < 0 ? [] : (this.functions.get(owner) ?? []);
    const found = all.filter((step) => !this.missing.has(step)).length;
    return found >= TELLING_FUNCTION && found >= KEPT * all.length && !hasSwitch(all);
  }

  /** Whether the steps around these two are in the bundle as they were. */
  private inRow(first: number, last: number): boolean {
    const { places } = this;
    const before = [-2, -1].map((off) => (places[first + off] ?? -1) - (places[first] as number) - off);
    const after = [1, 2].map((off) => (places[last + off] ?? -1) - (places[last] as number) - off);
    return [...before, ...after].filter((shift) => shift === 0).length >= 3;
  }

  /** What a kept function did, itself or by a call, and what is now nowhere near. */
  dropped(calls: Logic['calls']): Step[] {
    const { original, bundle, used, missing } = this;
    const kept = [...this.functions.keys()].filter((owner) => this.isKept(owner));
    const owners = new Set([-1, ...kept]);
    const callsOf = groupBy(calls, ([caller]) => caller);
    for (const owner of owners)
      for (const [, callee] of callsOf.get(owner) ?? [])
        if (!hasSwitch(this.functions.get(callee) ?? [])) owners.add(callee);
    owners.delete(-1);
    const reaches = (j: number) => (way: number) => range(1, MAX_GAP).some((off) => used.has(j + way * off));
    const isNear = (j: number) =>
      isProperty(bundle[j] as Step) ? [-1, 1].some(reaches(j)) : [-1, 1].every(reaches(j));
    const spare = groupBy(
      bundle.filter((_, j) => !used.has(j) && isNear(j)),
      ({ text }) => text,
    );
    return original.filter(
      (step, i) =>
        step.isFirm &&
        missing.has(step) &&
        owners.has(step.owner) &&
        !isEcho(original, i) &&
        !spare.get(step.text)?.pop(),
    );
  }

  /** What stands between two steps of the original, and is not one that was moved there. */
  added(): Step[] {
    const { original, bundle, used, places } = this;
    const moved = textsOf([...this.missing]);
    const state = textsOf(original.filter(({ isWritten }) => isWritten));
    const kept = [...places.keys()].filter((i) => places[i] !== -1);
    return kept.slice(1).flatMap((last, at) => {
      const first = kept[at] as number;
      const [from, to] = [(places[first] as number) + 1, places[last] as number];
      if (to <= from || to - from > MAX_GAP || last - first > MAX_GAP || hasSwitch(bundle.slice(from, to)))
        return [];
      const owners = new Set([first, last].map((i) => (original[i] as Step).owner));
      const [was, is] = [original[first + 1] as Step, bundle[from] as Step];
      const isSwap = last - first === 2 && to - from === 1 && was.text !== is.text && !used.has(from);
      if (isSwap && [was, is].every((step) => step.isFirm && !isProperty(step)) && this.inRow(first, last))
        return is;
      if (![...owners].some((owner) => this.isKept(owner))) return [];
      return range(from, to).flatMap((j) => {
        const step = bundle[j] as Step;
        // At a function's edge the app's own code may begin, but that does not change the original's state.
        const isInside = owners.size === 1 || (step.isWritten && state.has(step.text));
        const isNew = !used.has(j) && !moved.has(step.text) && !isLowering(step) && !isEcho(bundle, j);
        return step.isFirm && isInside && isNew ? step : [];
      });
    });
  }
}

/**
 * The steps that a bundle drops from the original's functions, or adds to them. What a tool only moved is still among
 * the rest, and what it shook out is a whole function that nothing calls.
 */
export function otherLogic({ steps, calls }: Logic, bundle: Step[]): Step[] {
  const overlay = new Overlay(steps, bundle);
  return overlay.keepsProperties() ? [...overlay.dropped(calls), ...overlay.added()] : [];
}
