import { readFileSync } from 'node:fs';
import { manualClock } from '@manyhands/core';
import { createClassicEngine } from '@manyhands/game-duel';
import { sharedPath } from '@manyhands/testing';
import { describe, expect, test } from 'vitest';

const cases = readFileSync(sharedPath('data/duel-cases.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line, index) => ({ line: index + 1, ...JSON.parse(line) }));

describe.each([
  ['looked at only when ordered', Infinity],
  ['looked at every 17 ms', 17],
])('the recorded duels, %s', (_, frame) => {
  test.each(cases)('line $line', ({ steps }) => {
    const clock = manualClock();
    const { get_status, teach, add_event } = createClassicEngine({ clock });
    const died = [];
    add_event((place) => died.push(place), 'soldier died');

    for (const step of steps) {
      while (step.at - clock.now() > frame) {
        clock.advance(frame);
        get_status();
      }
      clock.advance(step.at - clock.now());
      expect(died.splice(0)).toEqual(step.died);
      expect(step.teach.map(([team, soldier]) => [team, soldier, teach(team, soldier)])).toEqual(step.teach);
      expect(get_status()).toStrictEqual(step.status);
    }
  });
});
