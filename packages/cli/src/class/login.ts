import { text as readAll } from 'node:stream/consumers';
import * as prompts from '@clack/prompts';
import { connect, forgetClass, rememberClass, savedToken } from '@manyhands/class-server/student';
import { readAccount, removeAccount, saveAccount } from '../account.ts';
import { InputError } from '../errors.ts';

interface Flags {
  id?: string;
  code?: string;
  allPackages?: boolean;
}

/** `instead` tells a script how to give the answer. */
async function ask<T>(instead: string, prompt: () => Promise<T>): Promise<Exclude<T, symbol>> {
  if (!process.stdin.isTTY) throw new InputError(`There is no terminal to ask in. ${instead}`);
  const answer = await prompt();
  if (prompts.isCancel(answer)) throw new InputError('Nothing was changed.');
  return answer as Exclude<T, symbol>;
}

const filled = (value = '') => (value.trim() ? undefined : 'Type something, or press Esc to stop.');
const askText = (instead: string, message: string, initialValue?: string) =>
  ask(instead, () => prompts.text({ message, initialValue, validate: filled }));

async function askSecrets(
  hasPassword: () => Promise<boolean>,
  given?: string,
): Promise<{ code?: string; password: string }> {
  if (!process.stdin.isTTY)
    return { code: given, password: (await readAll(process.stdin)).replace(/\r?\n$/, '') };
  // A new code ends the password, so only one of the two can work.
  if ((await hasPassword()) && given === undefined)
    return {
      password: await ask('', () => prompts.password({ message: 'Your password', validate: filled })),
    };

  const code = given ?? (await askText('', 'The code from your teacher'));
  const password = await ask('', () =>
    prompts.password({
      message: 'Choose a password that you use nowhere else',
      validate: (value = '') => ([...value].length < 8 ? 'It needs 8 characters or more.' : undefined),
    }),
  );
  const validate = (value = '') =>
    value === password ? undefined : 'That is not the same. Type it again, or press Esc.';
  await ask('', () => prompts.password({ message: 'The same password again', validate, clearOnError: true }));
  return { code, password };
}

export async function login(address: string | undefined, flags: Flags): Promise<void> {
  const last = readAccount();
  const server = connect(
    address ??
      last?.url ??
      (await askText('Give the address: manyhands login ADDRESS', 'The class server’s address')),
  );
  const { name: title, scopes } = await server.describe();
  const id = flags.id ?? (await askText('Give your id with --id.', `Your id in ${title}`, last?.id));
  const token = await server.signIn({ id, ...(await askSecrets(() => server.hasPassword(id), flags.code)) });
  const me = await connect(server.url, token).me();

  if (last) forgetClass(last.url);
  const settings = rememberClass(server.url, token, scopes, flags.allPackages);
  saveAccount({ url: server.url, ...me, scopes });
  console.log(`You are signed in to ${title} as ${me.id}. Your packages’ names start with @${me.scope}/`);
  console.log(`npm and pnpm now find the class too (${settings}). The gallery is at ${server.url}`);
}

export async function logout(): Promise<void> {
  const account = readAccount();
  if (!account) return console.log('You are not signed in.');
  // Without the server the token cannot be ended, but it can still leave this computer.
  await connect(account.url, savedToken(account.url))
    .signOut()
    .catch(() => {});
  forgetClass(account.url);
  removeAccount();
  console.log(`${account.id} is signed out.`);
}
