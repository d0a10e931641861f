import type { RuleTools } from '@manyhands/core';
import { type Column, type DuelState, type Marcher, placed, settle, standing } from './state.ts';
import type { DuelEvents } from './types.ts';

type Tools = RuleTools<DuelEvents>;

interface Meeting {
  at: number;
  /** The column of the lower seat comes first. */
  columns: [Column, Column];
}

const arrivalTime = ({ rules }: DuelState, soldier: Marcher) =>
  settle(soldier.trainedAt + (rules.distance * 1000) / soldier.speed);

/** When the two have walked the whole lane between them. */
const meetingTime = ({ rules }: DuelState, a: Marcher, b: Marcher) =>
  settle((rules.distance * 1000 + a.speed * a.trainedAt + b.speed * b.trainedAt) / (a.speed + b.speed));

/** The earliest meeting. Those at one instant are fought in training order. */
function nextMeeting(state: DuelState): Meeting | undefined {
  const columns = [...state.columns].sort(([a], [b]) => a.id - b.id);
  let next: Meeting | undefined;
  for (const ours of columns) {
    for (const theirs of columns) {
      const [[a], [b]] = [ours, theirs];
      if (a.from > a.to || a.from !== b.to || a.to !== b.from) continue;
      const at = meetingTime(state, a, b);
      if (!next || at < next.at) next = { at, columns: [ours, theirs] };
    }
  }
  return next;
}

/** The column whose leader arrives first. Those at one instant arrive in training order. */
function nextArrival(state: DuelState): { at: number; column: Column } | undefined {
  const arrivals = state.columns.map((column) => ({ at: arrivalTime(state, column[0]), column }));
  return arrivals.sort((a, b) => a.at - b.at || a.column[0].id - b.column[0].id)[0];
}

function removeLeader(state: DuelState, column: Column) {
  column.shift();
  if (!column.length) state.columns = state.columns.filter((other) => other !== column);
}

function fight(state: DuelState, { columns }: Meeting, { emit }: Tools) {
  const weakest = Math.min(...columns.map(([leader]) => leader.power));
  for (const column of columns.filter(([leader]) => leader.power === weakest)) {
    emit('soldier died', placed(column[0], state.time));
    removeLeader(state, column);
  }
}

function arrive(state: DuelState, column: Column, { emit }: Tools) {
  const [soldier] = column;
  removeLeader(state, column);
  const castle = state.castles[soldier.to];
  if (!castle) return;
  const damage = Math.min(soldier.power, castle.health);
  castle.health = settle(castle.health - damage);
  castle.hitAt = state.time;
  emit('castle hit', soldier.to, damage, { ...soldier, distance: state.rules.distance });
}

/** Everything due at `state.time`. Castles fall last, so that all of an instant's arrivals count. */
function finishInstant(state: DuelState, tools: Tools) {
  const stood = standing(state.castles);
  for (let meeting = nextMeeting(state); meeting && meeting.at <= state.time; meeting = nextMeeting(state)) {
    fight(state, meeting, tools);
  }
  for (let arrival = nextArrival(state); arrival && arrival.at <= state.time; arrival = nextArrival(state)) {
    arrive(state, arrival.column, tools);
  }

  const stand = standing(state.castles);
  for (const seat of stood) if (!stand.includes(seat)) tools.emit('castle fell', seat);
  // Between two castles the field freezes as it is.
  if (state.castles.length > 2) {
    state.columns = state.columns.filter(([{ from, to }]) => stand.includes(from) && stand.includes(to));
  }
  if (stand.length < 2) tools.emit('game over', stand[0] ?? null);
}

const isOver = (state: DuelState) => standing(state.castles).length < 2;

export function nextEvent(state: DuelState): number {
  if (isOver(state)) return Infinity;
  return Math.min(nextMeeting(state)?.at ?? Infinity, nextArrival(state)?.at ?? Infinity);
}

export function advance(state: DuelState, time: number, tools: Tools): void {
  for (let next = nextEvent(state); next <= time; next = nextEvent(state)) {
    state.time = next;
    finishInstant(state, tools);
  }
  if (!isOver(state)) state.time = time;
}
