/** A path as it must be typed in a command that is printed for the user to copy. */
export const asArgument = (path: string): string => (/^[\w./\\-]+$/.test(path) ? path : `"${path}"`);
