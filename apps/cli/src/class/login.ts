import { text as readAll } from 'node:stream/consumers';
import * as prompts from '@clack/prompts';
import {
  connect,
  fingerprintFrom,
  forgetClass,
  getsEverything,
  type Met,
  meetClass,
  pinClass,
  rememberClass,
  savedToken,
  updateLockfiles,
} from '@manyhands/class-server/student';
import { InputError } from '@manyhands/languages';
import { type Account, readAccount, removeAccount, saveAccount } from '../account.ts';
import { language, phrase, say } from '../language.ts';
import { askClass } from '../points/known.ts';
import { npmAuthorities } from './npm.ts';

interface Flags {
  id?: string;
  code?: string;
  fingerprint?: string;
  allPackages?: boolean;
}

/** `instead` tells a script how to give the answer. */
async function ask<T>(instead: string, prompt: () => Promise<T>): Promise<Exclude<T, symbol>> {
  if (!process.stdin.isTTY) throw new InputError(phrase('login.no-terminal', { instead }));
  const answer = await prompt();
  if (prompts.isCancel(answer)) throw new InputError(phrase('unchanged'));
  return answer as Exclude<T, symbol>;
}

const filled = (value = '') => (value.trim() ? undefined : say('login.empty'));
const askText = (instead: string, message: string, initialValue?: string) =>
  ask(instead, () => prompts.text({ message, initialValue, validate: filled }));

async function choosePassword(): Promise<string> {
  const password = await ask('', () =>
    prompts.password({
      message: say('login.choose'),
      validate: (value = '') => ([...value].length < 8 ? say('login.short') : undefined),
    }),
  );
  const validate = (value = '') => (value === password ? undefined : say('login.differs'));
  await ask('', () => prompts.password({ message: say('login.again'), validate, clearOnError: true }));
  return password;
}

/** Gives the token. The server does not tell who has a password, so one question takes the code or the password. */
async function signIn(server: ReturnType<typeof connect>, id: string, code?: string): Promise<string> {
  if (!process.stdin.isTTY)
    return server.signIn({ id, code, password: (await readAll(process.stdin)).replace(/\r?\n$/, '') });
  if (code !== undefined) return server.signIn({ id, code, password: await choosePassword() });
  const message = say('login.password');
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

/** The student types it, and is not shown the server's, so that it cannot be waved through unread. */
const askFingerprint = () =>
  ask(say('login.give-fingerprint'), () =>
    prompts.text({
      message: say('login.fingerprint'),
      validate: (value = '') => (fingerprintFrom(value) ? undefined : say('login.short-fingerprint')),
    }),
  );

/** Whether the same class has gone from HTTP to HTTPS, or has taken its key to another address. */
const hasMoved = (last: Account, { url, isKnown }: Met) =>
  last.url !== url && (isKnown || last.url.replace(/^http:/, 'https:') === url);

/** The sign-in from before a move, if it still holds. */
async function keptToken(last: Account, { url, pem }: Met): Promise<string | undefined> {
  const token = savedToken(last.url);
  const me = await connect(url, token, language, pem ?? null)
    .me()
    .catch(() => undefined);
  return me?.id === last.id ? token : undefined;
}

export async function login(address: string | undefined, flags: Flags): Promise<void> {
  const last = lastAccount();
  const met = await meetClass(
    address ?? last?.url ?? (await askText(say('login.give-address'), say('login.address'))),
    {
      fingerprint: flags.fingerprint,
      ask: askFingerprint,
    },
  );
  const { url, pem = null } = met;
  const server = connect(url, undefined, language, pem);
  const title = await server.title();
  const id = flags.id ?? (await askText(say('login.give-id'), say('login.id', { title }), last?.id));
  const moved = last && hasMoved(last, met) ? last : undefined;
  const kept = moved?.id === id && flags.code === undefined ? await keptToken(moved, met) : undefined;
  const token = kept ?? (await signIn(server, id, flags.code));
  const signedIn = connect(url, token, language, pem);
  const { scopes } = await signedIn.describe();
  const me = await signedIn.me();

  const everything = flags.allPackages ?? (moved && getsEverything(moved.url));
  forgetClass(last?.url ?? url);
  if (pem) pinClass(url, pem, npmAuthorities());
  const settings = rememberClass(url, token, scopes, everything);
  saveAccount({ url: server.url, ...me, scopes });
  await askClass();
  console.log(say('login.done', { title, id: me.id, scope: me.scope }));
  console.log(say('login.npm', { settings, url: server.url }));
  for (const file of await updateLockfiles('.', signedIn, moved?.url))
    console.log(say('login.lockfile', { file }));
}

export async function logout(): Promise<void> {
  const account = readAccount();
  // A class file that was remembered goes too.
  if (!account) {
    removeAccount();
    return console.log(say('logout.not-in'));
  }
  // Without the server the token cannot be ended, but it can still leave this computer.
  await connect(account.url, savedToken(account.url))
    .signOut()
    .catch(() => {});
  forgetClass(account.url);
  removeAccount();
  console.log(say('logout.done', { id: account.id }));
}
