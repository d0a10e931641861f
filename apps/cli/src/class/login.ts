import { text as readAll } from 'node:stream/consumers';
import * as prompts from '@clack/prompts';
import {
  connect,
  forgetClass,
  rememberClass,
  savedToken,
  updateLockfiles,
} from '@manyhands/class-server/student';
import { InputError } from '@manyhands/languages';
import { type Account, readAccount, removeAccount, saveAccount } from '../account.ts';
import { askClass } from '../points/known.ts';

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

async function choosePassword(): Promise<string> {
  const password = await ask('', () =>
    prompts.password({
      message: 'Choose a password that you use nowhere else',
      validate: (value = '') => ([...value].length < 8 ? 'It needs 8 characters or more.' : undefined),
    }),
  );
  const validate = (value = '') =>
    value === password ? undefined : 'That is not the same. Type it again, or press Esc.';
  await ask('', () => prompts.password({ message: 'The same password again', validate, clearOnError: true }));
  return password;
}

/** Gives the token. The server does not tell who has a password, so one question takes the code or the password. */
async function signIn(server: ReturnType<typeof connect>, id: string, code?: string): Promise<string> {
  if (!process.stdin.isTTY)
    return server.signIn({ id, code, password: (await readAll(process.stdin)).replace(/\r?\n$/, '') });
  if (code !== undefined) return server.signIn({ id, code, password: await choosePassword() });
  const message = 'Your password. The code from your teacher works if you have none yet.';
  const password = await ask('', () => prompts.password({ message, validate: filled }));
  return server.signIn({ id, password }).catch((error) => {
    if (error.code === 'needs-password') return signIn(server, id, password);
    throw error;
  });
}

/** Signing in replaces a file that is damaged. */
function lastAccount(): Account | undefined {
  try {
    return readAccount();
  } catch {
    return undefined;
  }
}

export async function login(address: string | undefined, flags: Flags): Promise<void> {
  const last = lastAccount();
  const server = connect(
    address ??
      last?.url ??
      (await askText('Give the address: manyhands login ADDRESS', 'The class server’s address')),
  );
  const title = await server.title();
  const id = flags.id ?? (await askText('Give your id with --id.', `Your id in ${title}`, last?.id));
  const token = await signIn(server, id, flags.code);
  const signedIn = connect(server.url, token);
  const { scopes } = await signedIn.describe();
  const me = await signedIn.me();

  if (last) forgetClass(last.url);
  const settings = rememberClass(server.url, token, scopes, flags.allPackages);
  saveAccount({ url: server.url, ...me, scopes });
  await askClass();
  console.log(`You are signed in to ${title} as ${me.id}. Your packages’ names start with @${me.scope}/`);
  console.log(`npm and pnpm now find the class too (${settings}). The gallery is at ${server.url}`);
  for (const file of await updateLockfiles('.', signedIn))
    console.log(`Updated ${file} for the class’s packages.`);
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
