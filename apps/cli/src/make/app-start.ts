import { select } from '@clack/prompts';
import type { AppStart } from '@manyhands/scaffold';
import { APP_STARTS } from '../app-starts.ts';
import { say } from '../language.ts';
import { answer } from './terminal.ts';

export const isAppStart = (start: string): start is AppStart => APP_STARTS.includes(start as AppStart);

export function askStart(): Promise<AppStart> {
  const options = APP_STARTS.map((value) => ({
    value,
    label: say(`start.${value}`),
    hint: say(`start.${value}.hint`),
  }));
  return answer(select<AppStart>({ message: say('start.ask'), options }));
}

/** What the student must write before an app of this start earns anything. */
export const aboutOwnCode = (start: AppStart = 'config'): string =>
  say(start === 'config' ? 'compose.own-code' : `compose.own-code.${start}`);
