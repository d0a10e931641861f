// Prints what `npm test` found: the steps that are done, and the one thing to do next.
// To see Node's own long report, run: node --test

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
  let errors = '';
  for await (const { type, data } of events) {
    if (type === 'test:stdout') yield data.message;
    if (type === 'test:stderr' && !/Warning: |--trace-/.test(data.message)) errors += data.message;
    if (type === 'test:pass' && !data.skip && !isFile(data.name)) results.push({ name: data.name });
    if (type === 'test:fail') results.push({ name: data.name, error: data.details.error });
  }
  // Node's own lines of a stack say nothing about your code.
  yield errors.replace(/^(\s+at .*node:.*|Node\.js v.*)\n/gm, '');

  for (const { name, error } of results) if (!error) yield `✓ ${name}\n`;
  const failed = results.filter(({ error }) => error);
  const next = failed.find(({ name }) => isStep(name)) ?? failed[0];
  if (!next) return yield '\nAll the steps are done. Run "manyhands check" next.\n';
  yield `→ ${isFile(next.name) ? 'Fix this first' : next.name}\n\n${wrap(explain(next.error))}`;
  if (isStep(next.name))
    yield '\nREADME.md explains this step. When you have done it, run "npm test" again.\n';
}
