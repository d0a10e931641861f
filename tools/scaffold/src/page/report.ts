// Catches errors in a preview's page and in its workers, and passes them to the page at once, since a worker
// that fails is ended.
const errors = new BroadcastChannel('manyhands-preview');

function report(error: unknown, place = '') {
  const stack = error instanceof Error ? `${error.stack}` : '';
  errors.postMessage(JSON.stringify({ message: `${error}`, stack: `${stack}\n${place}` }));
}

addEventListener('error', ({ error, message, filename, lineno, colno }) =>
  report(error ?? message, `${filename}:${lineno}:${colno}`),
);
addEventListener('unhandledrejection', ({ reason }) => report(reason));

// The kit catches what a presenter or a listener throws, and only logs it.
const logError = console.error;
console.error = (...values) => {
  logError(...values);
  const error = values.find((value) => value instanceof Error);
  if (error) report(error);
};

export {};
