/** A text that the class server has yet to confirm, as the browser stores it and as it is sent. */
export interface Change {
  /** The revisions that it was made from, oldest first. The server lets it replace only these. */
  over: string[];
  key: string;
  text: string;
  revision: string;
  files: string[];
}

const START = '{"over":';
const MOST_OVER = 50;

/** A short name for a text. `crypto.subtle` needs HTTPS. */
export function revisionOf(text: string): string {
  let [low, high] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x9e3779b1);
  }
  return `${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`;
}

/** The first of `over` is what the server last confirmed. It may have any of the others too, if an answer was lost. */
export const writeChange = ({ over, key, text, files }: Omit<Change, 'revision'>): string =>
  JSON.stringify({
    over: over.filter((_, at) => at === 0 || at >= over.length - MOST_OVER),
    key,
    text,
    revision: revisionOf(text),
    files,
  });

/** Any other text under an account is work that the server has never had. */
export function readChange(key: string, stored: string): Change {
  try {
    if (stored.startsWith(START)) return JSON.parse(stored);
  } catch {}
  return { over: [], key, text: stored, revision: revisionOf(stored), files: [] };
}
