// What the host works out for the code inside. Everything crosses as JSON, which can carry any character.
import { type Host, URL_PARTS } from './bridge.ts';

/** An empty answer stands for a refusal. */
const answering =
  <Asked>(work: (asked: Asked) => unknown) =>
  (json: string) => {
    try {
      return JSON.stringify(work(JSON.parse(json)));
    } catch {
      return '';
    }
  };

export const services: Omit<Host, 'print' | 'ask'> = {
  atob: answering((text: string) => atob(text)),
  btoa: answering((text: string) => btoa(text)),
  encode: answering((text: string) => [...new TextEncoder().encode(text)]),
  decode: answering(({ bytes, label, fatal }: { bytes: number[]; label: string; fatal: boolean }) =>
    new TextDecoder(label, { fatal }).decode(Uint8Array.from(bytes)),
  ),
  query: answering((given: string | string[][]) =>
    typeof given === 'string' ? [...new URLSearchParams(given)] : `${new URLSearchParams(given)}`,
  ),
  url: answering(({ url, base, change }: { url: string; base?: string; change: Record<string, string> }) => {
    const parsed = new URL(url, base);
    for (const part of URL_PARTS)
      if (Object.hasOwn(change, part)) Object.assign(parsed, { [part]: change[part] });
    return Object.fromEntries(URL_PARTS.map((part) => [part, parsed[part]]));
  }),
};
