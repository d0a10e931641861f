/** `ID/PASS` when the teacher has opened a student's projects from the desk. */
export const looking: string | undefined = /^\/gallery\/looking\/(.+)/.exec(
  globalThis.location?.pathname ?? '',
)?.[1];

/** The headers that then take the place of a sign-in. */
export const PASS: Record<string, string> = looking ? { 'x-manyhands-looking': looking } : {};
