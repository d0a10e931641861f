import { findClassicEngine } from '@manyhands/core';
import { expect, test } from 'vitest';

const functions = { get_status: () => 'status', teach: () => true };

class Engine {
  #status = 'status';
  get_status() {
    return this.#status;
  }
  teach() {}
}

function factory() {
  return functions;
}

test.each([
  ['named exports', functions],
  ['named exports beside another default', { ...functions, default: 5 }],
  ['a default object', { default: functions }],
  ['a default class', { default: Engine }],
  ['a class with static methods', { default: Object.assign(class {}, functions) }],
  ['a factory function', { default: factory }],
  ['an arrow factory', { default: () => functions }],
  ['an async factory', { default: async () => new Engine() }],
])('an engine is found in %s', async (_, module) => {
  expect((await findClassicEngine(module)).get_status()).toBe('status');
});

test.each([
  [{ get_status() {}, each() {} }, 'has no teach function'],
  [{}, 'has no get_status or teach function'],
  [{ default: () => {} }, 'has no get_status or teach function'],
  [undefined, 'has no get_status or teach function'],
])('what is missing from %o is named', (module, words) =>
  expect(findClassicEngine(module)).rejects.toThrow(words),
);
