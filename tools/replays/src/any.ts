import type { AppParts } from '@manyhands/core';

/** A replay's game is known only once its file is read. */
// biome-ignore lint/suspicious/noExplicitAny: nothing narrower is both given and taken by every game
type Any = any;

export type AnyParts = AppParts<Any, Any, Any, Any, Any, Any>;
