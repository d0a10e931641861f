import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { afterAll, describe, expect, test } from 'vitest';
import { packTarballs } from '../../scripts/tarballs.js';

const folder = mkdtempSync(join(tmpdir(), 'manyhands-packages-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** The ESM-only profile: `require` and Node 10's way of resolving are not judged. */
const isJudged = ({ resolutionKind, resolutionOption }) =>
  !['node10', 'node16-cjs'].includes(resolutionKind ?? resolutionOption);

/** A template's or a starter's manifest is nested only until it is copied out. */
const isAboutThePackage = ({ code, args }) =>
  !(code === 'NESTED_PACKAGE_JSON_FIELD_IGNORED' && /\/(templates|starter)\//.test(args.filePath));

describe.each([...packTarballs(folder)])('%s, as it is packed,', (_, file) => {
  const tarball = () => new Uint8Array(readFileSync(join(folder, file)));

  test('passes publint', async () => {
    const { messages, pkg } = await publint({ pack: { tarball: tarball().buffer }, level: 'warning' });
    expect(messages.filter(isAboutThePackage).map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test('passes Are the Types Wrong', async () => {
    const settings = { excludeEntrypoints: [/\.css$/] };
    const { problems = [] } = await checkPackage(createPackageFromTarballData(tarball()), settings);
    expect(problems.filter(isJudged)).toEqual([]);
  });
});
