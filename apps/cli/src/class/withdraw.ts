import * as prompts from '@clack/prompts';
import { connect, savedToken } from '@manyhands/class-server/student';
import { InputError } from '@manyhands/languages';
import { readAccount } from '../account.ts';

export async function withdraw(typed: string, { yes }: { yes?: boolean }): Promise<void> {
  const account = readAccount();
  if (!account) throw new InputError('You are not signed in. Run "manyhands login ADDRESS" first.');
  const name = typed.includes('/') ? typed.replace(/^@?/, '@') : `@${account.scope}/${typed}`;
  // A script has named the package on purpose, and has nobody to ask.
  if (!yes && process.stdin.isTTY) {
    const message = `Withdraw ${name}? It will earn no points, and classmates will not see it.`;
    if ((await prompts.confirm({ message, initialValue: false })) !== true)
      throw new InputError('Nothing was changed.');
  }
  console.log((await connect(account.url, savedToken(account.url)).withdraw(name)).message);
}
