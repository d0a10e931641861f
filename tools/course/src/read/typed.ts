import { readFileSync } from 'node:fs';
import { latinDigits } from '@manyhands/core';
import { InputError, messageOf } from '@manyhands/languages';
import { Refusal } from '../errors.ts';
import { phrase, type Reason } from '../phrase.ts';

/** Text as it was meant: without direction marks, doubled spaces or spaces around it. */
export const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

export const persianLetters = (text: string): string => text.replace(/[يى]/g, 'ی').replace(/ك/g, 'ک');

export const asId = (text: string): string => latinDigits(tidy(text)).normalize('NFKC').toLowerCase();

/** `Rest args` and `rest_args` are the topic `rest-args`. */
export const asTopic = (text: string): string => persianLetters(asId(text)).replace(/[\s_]+/g, '-');

/** A setting's or a column's name, however it is spaced or capitalised. */
export const asKey = (text: string): string => persianLetters(asId(text)).replace(/[^\p{L}\p{N}]/gu, '');

export function readNumber(text: string): number {
  const plain = latinDigits(tidy(text)).replace(/٫|,(?=\d{1,2}$)/, '.');
  if (/^[+-]?(\d{1,6}(\.\d{0,6})?|\.\d{1,6})$/.test(plain)) return Number(plain);
  throw new Refusal(phrase('file.not-a-number', { text }));
}

export function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new InputError(phrase('file.unreadable', { reason: messageOf(error) }), { file });
  }
}

export function readText(file: string, fix: Reason, encoding = 'utf-8'): string {
  const bytes = readBytes(file);
  try {
    // The desk writes UTF-8 with its mark, also for a class whose first roster had another encoding.
    const named = new TextDecoder(encoding, { fatal: true });
    const isMarked = bytes.subarray(0, 3).toString() === '\ufeff';
    const text = (isMarked ? new TextDecoder('utf-8', { fatal: true }) : named).decode(bytes);
    if (!text.includes('\0')) return text.replace(/\r\n?/g, '\n');
  } catch (error) {
    if (error instanceof RangeError) {
      throw new InputError(phrase('file.no-encoding', { encoding, fix }), { file });
    }
  }
  throw new InputError(phrase('file.wrong-encoding', { encoding: encoding.toUpperCase(), fix }), { file });
}
