import { type Replay, ReplayError } from '@manyhands/core';
import { saveFile } from '@manyhands/page-kit';
import { MOST_REPLAY_BYTES, readReplay } from '@manyhands/replays';
import type { GameEntry } from '../config.ts';
import { Problem } from '../problem.ts';

export type ReplaySource = { replay: Replay } | { file: Blob } | { address: string };

async function download(address: string): Promise<Blob> {
  const response = await fetch(address, { mode: 'same-origin' }).catch(() => undefined);
  if (!response?.ok) throw new Problem({ key: 'replay missing' }, address);
  return response.blob();
}

async function textOf(source: ReplaySource): Promise<string> {
  if ('replay' in source) return JSON.stringify(source.replay);
  const file = 'file' in source ? source.file : await download(source.address);
  if (file.size > MOST_REPLAY_BYTES) throw new Problem({ key: 'replay too large' });
  return file.text();
}

/** Throws a `Problem` that says why a replay does not open. */
export async function openReplay(source: ReplaySource, games: GameEntry[]) {
  const text = await textOf(source);
  try {
    return readReplay(text, games);
  } catch (error) {
    throw error instanceof ReplayError ? new Problem({ key: `replay ${error.code}` }, error.message) : error;
  }
}

export const saveReplay = (replay: Replay): void =>
  saveFile(`${replay.game.id}-replay.json`, `${JSON.stringify(replay)}\n`, 'application/json');
