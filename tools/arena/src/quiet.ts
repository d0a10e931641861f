import type { Chance, EventMap, RuleTools } from '@manyhands/core';

const ignore = () => {};

/** For rules that nobody listens to. */
export function quietTools<Events extends EventMap<Events>>(chance: Chance): RuleTools<Events> {
  return { chance, quiet: true, emit: ignore, whisper: ignore };
}
