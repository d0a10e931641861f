import {
  ancestry,
  type Commit,
  changedFiles,
  filesBefore,
  findCommit,
  includes,
  isRemote,
  type Snapshot,
  uncommitted,
} from './history.ts';
import type { Condition } from './scenario.ts';
import { fits, readScript } from './script.ts';

export interface Situation {
  own: Snapshot;
  shared: Snapshot;
  isLearners(commit: Commit): boolean;
}

/** Spacing and the kind of quote are a matter of taste. */
const squeeze = (text: string) => text.replace(/\s+/g, '').replace(/["`]/g, "'");

/** Whether `text` has `part`, other than as a piece of a longer word or number: `= 2` is not in `= 25`. */
function has(text: string, part: string): boolean {
  const wanted = [...squeeze(part)];
  const pattern = wanted.map((character) => character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')).join('\\s*');
  const edge = (character: string | undefined, guard: string) => (/\w/.test(character ?? '') ? guard : '');
  return new RegExp(edge(wanted[0], '(?<!\\w)') + pattern + edge(wanted.at(-1), '(?!\\w|\\.\\d)')).test(
    text.replace(/["`]/g, "'"),
  );
}

function holdsOne(condition: Condition, situation: Situation): boolean {
  const { own, shared, isLearners } = situation;
  const { on, at, clean, file, runs, sets, together, not, any } = condition;
  const tipOf = (name: string) =>
    isRemote(name) ? shared.tips.get(name.slice('origin/'.length)) : own.tips.get(name);
  const commitOf = (name: string) => tipOf(name) ?? findCommit(own, name) ?? findCommit(shared, name);
  const tip = condition.in === undefined ? own.head : tipOf(condition.in);
  if (condition.in !== undefined && !tip) return false;

  const text = file === undefined ? '' : (condition.in === undefined ? own.working : tip?.files)?.get(file);
  const made = ancestry(tip).filter((commit) => isLearners(commit) && commit.parents.length < 2);
  const changes = made.map((commit) => changedFiles(filesBefore(commit), commit.files));
  const script = () => readScript(file ?? '', text ?? '');
  return (
    (on === undefined || own.branch === on) &&
    (at === undefined || (!!tip && tip.id === commitOf(at)?.id)) &&
    (clean === undefined || clean === (!own.pending && !uncommitted(own).length)) &&
    text !== undefined &&
    (condition.has ?? []).every((part) => has(text, part)) &&
    !condition.lacks?.some((part) => has(text, part)) &&
    (runs === undefined || runs === !script().fault) &&
    (!sets || fits(script().values, sets)) &&
    (condition.includes ?? []).map(commitOf).every((commit) => commit && includes(tip, commit)) &&
    made.length >= (condition.commits ?? 0) &&
    (!together || changes.some((changed) => together.every((name) => changed.includes(name)))) &&
    (!not || !holds(not, situation)) &&
    (!any || any.some((each) => holdsOne(each, situation)))
  );
}

export const holds = (conditions: Condition[], situation: Situation): boolean =>
  conditions.every((condition) => holdsOne(condition, situation));

/** The files that these conditions read as JavaScript. */
export const scriptsIn = (conditions: Condition[] = []): string[] =>
  conditions.flatMap(({ file, runs, sets, any }) => [
    ...(file && (runs || sets) ? [file] : []),
    ...scriptsIn(any),
  ]);
