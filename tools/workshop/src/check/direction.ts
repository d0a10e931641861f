/**
 * A sentence inside a message is isolated, and takes the direction of its first letter. That scrambles a Persian or
 * Hebrew one that starts with a file's name, so it gets a right-to-left mark before it.
 */
export const directed = (message: string): string =>
  message.replace(
    /\u2068(?=(?:[^\u2068\u2069]|\u2068[^\u2068\u2069]*\u2069)*?[\u0590-\u06ff])(?![\u0590-\u06ff])/g,
    '\u2068\u200f',
  );
