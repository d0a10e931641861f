import { hash, randomBytes, randomInt, scrypt } from 'node:crypto';
import { latinDigits } from '@manyhands/core';

/** Without 0, 1, I, L and O, which are mistaken for each other on paper. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const CODE_LENGTH = 12;
/** 16 MB and some 50 ms, so that a whole class signs in within seconds on a laptop. */
const COST = { N: 2 ** 14, r: 8, p: 1 };

export interface PasswordHash {
  scrypt: typeof COST;
  salt: string;
  hash: string;
}

export const asTyped = (text: string): string =>
  latinDigits(text.normalize('NFKC'))
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase();

export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)])
    .join('')
    .replace(/(.{4})(?=.)/g, '$1-');

/** Codes and tokens are random and long, so a quick hash is enough. The id salts it. */
export const hashCode = (id: string, code: string): string =>
  hash('sha256', `${id} ${asTyped(code).replace(/\p{Pd}/gu, '')}`);

/** Ends a token that was given out encrypted. */
const SEALED = '-s';

export const newToken = (id: string, isEncrypted: boolean): string =>
  `${id}.${randomBytes(24).toString('hex')}${isEncrypted ? SEALED : ''}`;
export const wasSecret = (token: string): boolean => token.endsWith(SEALED);
export const ownerOf = (token: string): string => token.slice(0, token.lastIndexOf('.'));
export const hashToken = (token: string): string => hash('sha256', token);

export function hashPassword(password: string, like?: PasswordHash): Promise<PasswordHash> {
  const { scrypt: cost = COST, salt = randomBytes(16).toString('base64') } = like ?? {};
  return new Promise((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, 32, cost, (error, key) =>
      error ? reject(error) : resolve({ scrypt: cost, salt, hash: key.toString('base64') }),
    ),
  );
}

export function isPasswordHash(value: unknown): boolean {
  const { scrypt: cost, salt, hash: key } = (value ?? {}) as Partial<PasswordHash>;
  return JSON.stringify(cost) === JSON.stringify(COST) && typeof salt === 'string' && typeof key === 'string';
}
