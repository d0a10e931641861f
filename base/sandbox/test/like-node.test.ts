import { openSandbox } from '@manyhands/sandbox';
import { runWatched } from '@manyhands/sandbox/node';
import { expect, test } from 'vitest';

const limits = { ms: Infinity, steps: 1_000_000 };
const moduleOf = (body) =>
  `export async function run() { const seen = []; const see = (...all) => seen.push(...all);
  const failure = (work) => { try { work(); } catch (error) { return error.name; } };
  ${body}; return seen; }`;
const inSandbox = async (body) =>
  (await openSandbox({ modules: { 'main.js': moduleOf(body) }, limits })).call('main.js', 'run');
const inNode = (body) => new Function(`return ${moduleOf(body).replace('export ', '')}`)()();

test.each(
  Object.entries({
    'an event’s target': `const target = new EventTarget(), event = new CustomEvent('hit', { detail: 3 });
      target.addEventListener('hit', function (e) { see(e.target === target, e.currentTarget === this, e.eventPhase, e.detail); });
      see(event.target, target.dispatchEvent(event), event.target === target, event.currentTarget, event.bubbles)`,
    handleEvent: `const target = new EventTarget(), smoke = { puffs: 0, handleEvent() { this.puffs++; } };
      target.addEventListener('hit', smoke); target.addEventListener('hit', smoke); target.dispatchEvent(new Event('hit'));
      target.removeEventListener('hit', smoke); target.dispatchEvent(new Event('hit')); see(smoke.puffs)`,
    'preventing and stopping': `const target = new EventTarget();
      target.addEventListener('hit', (e) => { e.preventDefault(); e.stopImmediatePropagation(); });
      target.addEventListener('hit', () => see('too far'));
      see(target.dispatchEvent(new Event('hit')), target.dispatchEvent(new Event('hit', { cancelable: true })));
      see(failure(() => target.dispatchEvent('hit')), failure(() => target.addEventListener('hit', 3)))`,
    'listeners that leave': `const target = new EventTarget(), stop = new AbortController(), late = () => see('late');
      target.addEventListener('hit', () => { see('once'); target.removeEventListener('hit', late); }, { once: true });
      target.addEventListener('hit', late);
      target.addEventListener('hit', () => see('signal'), { signal: stop.signal });
      target.dispatchEvent(new Event('hit')); stop.abort(); target.dispatchEvent(new Event('hit'))`,
    AbortController: `const stop = new AbortController(), { signal } = stop, either = AbortSignal.any([signal]);
      signal.onabort = (e) => see(e.type); see(signal.aborted, failure(() => signal.throwIfAborted()));
      stop.abort(); stop.abort('again');
      see(signal.aborted, either.aborted, signal.reason.code, signal.reason instanceof DOMException, signal.reason.message);
      see(failure(() => signal.throwIfAborted()), AbortSignal.abort('why').reason);
      const late = AbortSignal.timeout(1); await new Promise((go) => late.addEventListener('abort', go)); see(late.reason.name)`,
    URLSearchParams: `const query = new URLSearchParams('?b=1&a=x+y&b=%D8%B3&bad=%zz');
      see(query.get('a'), query.getAll('b'), query.get('c'), query.has('b', '2'), query.size, [...query]);
      query.set('b', 'שלום & more'); query.append('c', 3); query.delete('bad'); query.sort();
      see(String(query), Object.fromEntries(query), [...query.keys()], String(new URLSearchParams({ n: 1 })));
      see(String(new URLSearchParams(query)), failure(() => new URLSearchParams([[1]])))`,
    URL: `const url = new URL('../b?x=1#top', 'https://me@example.com/a/c');
      url.searchParams.set('y', 'a b'); url.pathname = '/é'; url.port = 8080; see(url.href, url.origin, url.username);
      url.search = 'z=2'; see([...url.searchParams], url, URL.canParse('no'), failure(() => new URL('no')))`,
    'text and bytes': `const bytes = new TextEncoder().encode('aسلام😀\\ud800');
      see([...bytes], new TextDecoder().decode(bytes.subarray(1, 4)), new TextDecoder().decode(bytes.buffer));
      see(failure(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes.subarray(1, 2))));
      see(atob(btoa('a\\0é')), failure(() => btoa('س')), failure(() => atob('*')))`,
    'copies and errors': `see(structuredClone(new RangeError('far')).name, structuredClone([, ,]).length, failure(() => structuredClone(() => {})));
      class Own extends Error { constructor() { super('own'); Error.captureStackTrace(this, Own); } } see(new Own().message);
      see(crypto.getRandomValues(new Uint32Array(8)).some((word) => word > 255))`,
    'a timer’s handle': `await new Promise((go) => {
      let runs = 0; const timer = setTimeout(() => (++runs < 2 ? timer.refresh() : go()), 1);
      see(timer.hasRef(), timer.unref().hasRef(), timer.ref().hasRef()); })`,
  }),
)('%s: the same as in Node', async (_, body) => {
  expect(await inSandbox(body)).toEqual({ ok: true, value: JSON.parse(JSON.stringify(await inNode(body))) });
});

test('a listener that throws keeps no other from running, and its error comes up afterwards', async () => {
  const source = `const target = new EventTarget();
    target.addEventListener('hit', () => { throw new Error('first'); });
    target.addEventListener('hit', () => console.log('second'));
    target.dispatchEvent(new Event('hit'));`;
  const box = await openSandbox({ modules: { 'main.js': source }, limits });
  expect([box.load('main.js').ok, box.takeLogs()[0].text]).toEqual([true, 'second']);
  expect(box.advance(1).error).toMatchObject({ message: 'first', line: 2 });
});

test.each([
  ['fetch', "fetch('/')"],
  ['Buffer', "Buffer.from('a')"],
  ['ReadableStream', 'new ReadableStream()'],
  ['node:events', "await import('node:events')"],
  ['fs', "await import('fs')"],
  ['module', 'module.exports = {}'],
  ['Intl.RelativeTimeFormat', 'new Intl.RelativeTimeFormat()'],
])('it says that it lacks %s', async (name, body) => {
  const { error } = await inSandbox(body);
  expect([error.lacks, error.message]).toEqual([name, expect.stringContaining(`The sandbox lacks ${name}`)]);
});

test('a name that was never declared is not put down to the sandbox', async () => {
  for (const name of ['location', 'myStream', 'coins'])
    expect((await inSandbox(name)).error.lacks).toBeUndefined();
});

test('each global of Node 20 is there, or is said to be lacking', async () => {
  const names = `AbortController AbortSignal Atomics Blob BroadcastChannel Buffer ByteLengthQueuingStrategy
    CompressionStream CountQueuingStrategy Crypto CryptoKey CustomEvent DOMException DecompressionStream Event EventTarget
    File FinalizationRegistry FormData Headers Intl MessageChannel MessageEvent MessagePort Performance PerformanceEntry
    PerformanceObserver ReadableByteStreamController ReadableStream ReadableStreamDefaultReader Request Response
    SharedArrayBuffer SubtleCrypto TextDecoder TextDecoderStream TextEncoder TextEncoderStream TransformStream URL
    URLSearchParams WeakRef WebAssembly WritableStream atob btoa clearImmediate crypto fetch global performance process
    queueMicrotask setImmediate structuredClone`.split(/\s+/);
  const modules = Object.fromEntries(names.map((name) => [name, name]));
  const box = await openSandbox({ modules, limits });
  const unexplained = names.filter((name) => {
    const { error } = box.load(name);
    return error && error.lacks !== name;
  });
  expect(unexplained).toEqual([]);
});

test('in a watched thread, recursion goes 10,000 calls deep, and an endless one is an ordinary error', async () => {
  const thread = new URL('./thread.js', import.meta.url);
  const sum = 'const sum = (n) => n && n + sum(n - 1);';
  expect((await runWatched(thread, `${sum} sum(10_000);`)).value.ok).toBe(true);
  expect((await runWatched(thread, `${sum}\nsum(-1);`)).value.error).toMatchObject({
    kind: 'stack',
    file: 'main.js',
  });
});
