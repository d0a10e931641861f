import { hashText } from './print.ts';

/** The names of what compilers and bundlers write into everyone's output. */
export const HELPER =
  /^(__[a-z]\w{2,}|_(interop|getRequire|class|create|define|to[A-Z]|array|iterable|non[A-Z]|object[A-Z]|async|sliced|typeof|extends|unsupported|optional|nullish)\w*)$/;

/** What their code speaks of: the language itself, and nothing of any game. */
const WORDS = `__esModule __proto__ access add addInitializer apply assign async asyncDispose asyncIterator bind call catch concat
  configurable construct constructor create decorate default defineProperties defineProperty description dispose done
  enumerable error exports for forEach freeze from function get getOwnPropertyDescriptor getOwnPropertyDescriptors
  getOwnPropertyNames getOwnPropertySymbols getPrototypeOf has hasError hasOwnProperty includes indexOf init isArray
  iterator key keys kind label length metadata name next number object ops pop private propertyIsEnumerable prototype push
  raw resolve return sent set setPrototypeOf shift slice stack static string symbol test then throw toPrimitive toString
  toStringTag trys undefined unshift v value valueOf writable`;

export const HELPERS_WORDS: ReadonlySet<number> = new Set(WORDS.split(/\s+/).map((word) => hashText(word)));
