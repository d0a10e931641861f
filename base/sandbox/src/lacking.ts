/**
 * What Node or a browser has, and the sandbox leaves out on purpose. Names such as `location` and `name` are not
 * here, since they are more often a variable that was never declared.
 */
const LACKING = new Set(
  `fetch Request Response Headers FormData WebSocket XMLHttpRequest EventSource Blob File FileReader
  document window navigator alert confirm prompt Image Audio AudioContext HTMLElement OffscreenCanvas
  localStorage sessionStorage indexedDB caches
  process require module global Buffer __dirname __filename
  Worker MessageChannel MessagePort MessageEvent BroadcastChannel postMessage importScripts Atomics WebAssembly
  Crypto CryptoKey SubtleCrypto Navigator`.split(/\s+/),
);
const FAMILIES = /^(Performance|(Readable|Writable|Transform)(Byte)?Stream)|(Stream|QueuingStrategy)$/;

/** The name of what an error's code asked for, if the sandbox lacks it on purpose. */
export function lackOf(message: string): string | undefined {
  const [, stub] = /^The sandbox lacks ([\w.]+)$/.exec(message) ?? [];
  const [, module] =
    /^There is no module '(node:[\w/]+|fs(?:\/promises)?|https?|os|readline|child_process)'/.exec(message) ??
    [];
  const [, name = ''] = /^'(\w+)' is not defined$/.exec(message) ?? [];
  return (
    stub ?? module ?? (LACKING.has(name) || (/^[A-Z]/.test(name) && FAMILIES.test(name)) ? name : undefined)
  );
}
