// Prints what `npm test` found: the steps that are done, and the one thing to do next.
// To see Node's own long report, run: node --test

const MOST_LINES = 20;
// Node's warnings, and its own lines of a stack, say nothing about your code.
const FROM_NODE = /Warning: |--trace-|^\s+at .*node:|^Node\.js v/;
const isFile = (name) => /\.[cm]?js$/.test(name);
const isStep = (name) => name.startsWith('Step ');
const wrap = (text) => `${text}`.replace(/(\S.{0,88}|\S+)(\s+|$)/g, '    $1\n');

function explain({ cause, failureType, message }) {
  if (failureType === 'testTimeoutFailure')
    return 'The tests never finished. Look for an endless loop, or run "manyhands check" to find its line.';
  if (cause?.code === 'ERR_ASSERTION') return cause.message;
  if (!cause?.stack) return `The tests could not run (${message}). Run "manyhands check" to learn why.`;
  const frames = [...cause.stack.matchAll(/file:\S*\/([^/\s?]+)(?:\?\S*?)?:(\d+):\d+/g)];
  const [, file, line] = frames.find(([path]) => !/\/(test\/[^/]+$|node_modules\/)/.test(path)) ?? [];
  const place = file
    ? `Look at line ${line} of ${decodeURI(file)}.`
    : 'Run "manyhands check" to find the line.';
  return `Your code stopped with an error. ${cause.name}: ${cause.message}. ${place}`;
}

export default async function* report(events) {
  const results = [];
  let printed = 0;
  for await (const { type, data } of events) {
    if (type === 'test:stdout' || type === 'test:stderr') {
      for (const line of data.message.split(/(?<=\n)/)) {
        if (type === 'test:stderr' && FROM_NODE.test(line)) continue;
        if (printed < MOST_LINES) yield line;
        if (line.endsWith('\n')) printed++;
      }
    }
    if (type === 'test:pass' && !data.skip && !isFile(data.name)) results.push({ name: data.name });
    if (type === 'test:fail') results.push({ name: data.name, error: data.details.error });
  }
  // The tests play many games, so one console.log in a timer prints thousands of lines.
  if (printed > MOST_LINES)
    yield `… Your code printed ${printed} lines. To see them all, run: node --test\n\n`;

  for (const { name, error } of results) if (!error) yield `✓ ${name}\n`;
  const failed = results.filter(({ error }) => error);
  const next = failed.find(({ name }) => isStep(name)) ?? failed[0];
  if (!next)
    return yield `\nAll the steps are done, but these tests do not know what your teacher has announced.\nRun "manyhands check" now. It knows your class's contract, and it tries harder cases.\n`;
  yield `→ ${isFile(next.name) ? 'Fix this first' : next.name}\n\n${wrap(explain(next.error))}`;
  if (isStep(next.name))
    yield '\nREADME.md explains this step. When you have done it, run "npm test" again.\n';
}
