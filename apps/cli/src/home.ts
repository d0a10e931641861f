import { homedir } from 'node:os';
import { join } from 'node:path';

export const accountFile = (): string => join(homedir(), '.manyhands', 'account.json');

/** What was last heard of the class, for use with no network. */
export const memoryFolder = (): string => join(homedir(), '.manyhands', 'class');

/** What `score` remembers of each class, which may be deleted. */
export const scoringFolder = (): string => join(homedir(), '.manyhands', 'cache', 'scoring');
