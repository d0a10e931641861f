// `node:test` as a check sees it.
import { assertions } from './assert.ts';
import { Misuse } from './misuse.ts';
import { createMock } from './mock.ts';
import { timerPromises } from './mock-timers.ts';
import { type Body, drain, enter, type Hook, type Options, state, type Test } from './tests.ts';

const HOOKS: Hook[] = ['before', 'after', 'beforeEach', 'afterEach'];
const AsyncFunction = (async () => {}).constructor;

const hooksOf = (owner: () => Test) =>
  Object.fromEntries(
    HOOKS.map((hook) => [
      hook,
      (body: Body) => {
        if (typeof body !== 'function') throw new Misuse(`${hook} needs a function`);
        owner().hooks[hook].push(body);
      },
    ]),
  );

async function waitFor(condition: () => unknown, { interval = 50, timeout = 1000 } = {}): Promise<unknown> {
  for (let waited = 0; ; waited += interval) {
    try {
      return await condition();
    } catch (error) {
      if (waited >= timeout) throw error;
    }
    await timerPromises.setTimeout(interval);
  }
}

function furnish(test: Test): void {
  const mock = createMock();
  const ending = new AbortController();
  const counted = Object.entries(assertions).map(([name, assertion]) => [
    name,
    (...args: unknown[]) => {
      test.assertions++;
      return (assertion as (...args: unknown[]) => unknown)(...args);
    },
  ]);
  const set = (options: Options) => void Object.assign(test.options, options);
  test.context = {
    name: test.names.at(-1),
    fullName: test.names.join(' > '),
    signal: ending.signal,
    mock,
    assert: Object.fromEntries(counted),
    ...hooksOf(() => test),
    test(...args: unknown[]) {
      add(test, false, args);
      return drain(test);
    },
    plan: (plan: number) => set({ plan }),
    skip: () => set({ skip: true }),
    todo: () => set({ todo: true }),
    diagnostic() {},
    runOnly() {},
    waitFor,
  };
  test.close = () => {
    mock.reset();
    ending.abort();
  };
}

export function createTest(
  parent: Test | undefined,
  isSuite: boolean,
  name = '',
  options: Options = {},
): Test {
  const test: Test = {
    id: parent ? `${parent.id}/${parent.children.length}` : '',
    names: parent ? [...parent.names, name] : [],
    parent,
    isSuite,
    options,
    hooks: { before: [], after: [], beforeEach: [], afterEach: [] },
    children: [],
    context: {},
    close() {},
    started: 0,
    queue: Promise.resolve(),
    assertions: 0,
    hasFailed: false,
  };
  furnish(test);
  return test;
}

function add(parent: Test, isSuite: boolean, args: unknown[], more?: Options): void {
  const body = args.find((one) => typeof one === 'function') as Body | undefined;
  const options = { ...(args.find((one) => typeof one === 'object') as Options), ...more };
  const name = (typeof args[0] === 'string' && args[0]) || body?.name || '<anonymous>';
  const test = createTest(parent, isSuite, name.slice(0, 200), options);
  parent.children.push(test);
  // The tests of an async suite come later, and can be told from those of others only in the suite's own turn.
  if (!isSuite || body instanceof AsyncFunction) test.body = body;
  else if (!options.skip) {
    enter(test);
    try {
      body?.call(test.context, test.context);
    } catch (error) {
      test.early = { error };
    }
    enter(parent);
  }
}

function declarer(isSuite: boolean) {
  const declare =
    (more?: Options) =>
    (...args: unknown[]): PromiseLike<void> => {
      const parent = state.current;
      add(parent, isSuite, args, more);
      // Tests wait until the file has been read to its end, unless it awaits one.
      // biome-ignore lint/suspicious/noThenProperty: it stands for a promise
      return { then: (...handlers) => drain(parent).then(...handlers) };
    };
  // As with a plain `node --test`, `only` leaves nothing out.
  return Object.assign(declare(), {
    skip: declare({ skip: true }),
    todo: declare({ todo: true }),
    only: declare(),
  });
}

export function createNodeTest(): object {
  const [test, suite] = [declarer(false), declarer(true)];
  const members = { test, it: test, describe: suite, suite, mock: createMock() };
  return Object.assign(
    test,
    members,
    hooksOf(() => state.current),
  );
}
