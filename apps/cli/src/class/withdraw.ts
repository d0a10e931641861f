import { connect, savedToken } from '@manyhands/class-server/student';
import { InputError } from '@manyhands/languages';
import { readAccount } from '../account.ts';
import { language, phrase, say } from '../language.ts';
import { agrees } from '../make/terminal.ts';

export async function withdraw(typed: string, { yes }: { yes?: boolean }): Promise<void> {
  const account = readAccount();
  if (!account) throw new InputError(phrase('withdraw.signed-out'));
  const name = typed.includes('/') ? typed.replace(/^@?/, '@') : `@${account.scope}/${typed}`;
  // A script has named the package on purpose, and has nobody to ask.
  if (!yes && process.stdin.isTTY) {
    const message = say('withdraw.sure', { name });
    if (!(await agrees(message))) throw new InputError(phrase('unchanged'));
  }
  const server = connect(account.url, savedToken(account.url), language);
  // A withdrawal may rightly take minutes, so a quick question first tells whether the server is there.
  await server.me();
  console.log((await server.withdraw(name)).message);
}
