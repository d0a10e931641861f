import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { move, openLog, WriteError, writeTogetherSync, writeWhole, writeWholeSync } from '@manyhands/files';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

function place() {
  const folder = fs.mkdtempSync(join(tmpdir(), 'files-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const file = join(folder, 'report.html');
  fs.writeFileSync(file, 'before');
  const contents = () =>
    Object.fromEntries(
      fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]),
    );
  return { folder, file, contents };
}

/** As Windows does while a virus scanner has the file open. */
function refuseRenames(codes) {
  const { renameSync } = fs;
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    const code = codes.shift();
    if (code) throw Object.assign(new Error(code), { code });
    renameSync(from, to);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

describe.each([
  ['writeWhole', writeWhole],
  ['writeWholeSync', async (...args) => writeWholeSync(...args)],
])('%s', (_, write) => {
  test('makes and replaces files, of text or bytes, and leaves nothing else', async () => {
    const { folder, file, contents } = place();
    const long = `${'n'.repeat(250)}.txt`;
    await write(file, 'سلام');
    await write(join(folder, long), new Uint8Array([0, 104, 105, 0]).subarray(1, 3));
    expect(contents()).toEqual({ 'report.html': 'سلام', [long]: 'hi' });
  });

  test.skipIf(process.platform === 'win32')('keeps a mode and a link, and writes to a pipe', async () => {
    const { folder, file } = place();
    const link = join(folder, 'link');
    fs.chmodSync(file, 0o766);
    fs.symlinkSync(file, link);
    await write(link, 'after');
    expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode & 0o777]).toEqual(['after', 0o766]);
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    await write(file, 'secret', { mode: 0o600 });
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);

    const pipe = join(folder, 'pipe');
    (await import('node:child_process')).execFileSync('mkfifo', [pipe]);
    const reader = fs.openSync(pipe, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    onTestFinished(() => fs.closeSync(reader));
    await write(pipe, 'through');
    expect([fs.readFileSync(reader, 'utf8'), fs.statSync(pipe).isFIFO()]).toEqual(['through', true]);
  });

  test('tries a refused rename again', async () => {
    const { file, contents } = place();
    refuseRenames(['EPERM', 'EBUSY', 'EACCES']);
    await write(file, 'after');
    expect(contents()).toEqual({ 'report.html': 'after' });
  });

  test('a rename that fails leaves what was there, and no file that was not', async () => {
    const { folder, file, contents } = place();
    refuseRenames(['EIO', 'EIO']);
    await expect(write(file, 'after')).rejects.toMatchObject({ code: 'EIO', file });
    await expect(write(join(folder, 'new'), 'after', { replace: false })).rejects.toThrow('EIO');
    expect(contents()).toEqual({ 'report.html': 'before' });
  });

  test('of several that may not replace, one wins', async () => {
    const { folder, contents } = place();
    const tries = ['a', 'b', 'c'].map((text) => write(join(folder, 'new'), text, { replace: false }));
    const results = await Promise.allSettled(tries);
    expect(results.map(({ reason }) => reason?.code).sort()).toEqual(['EEXIST', 'EEXIST', undefined]);
    expect(contents()).toEqual({
      'report.html': 'before',
      new: 'abc'[results.findIndex(({ reason }) => !reason)],
    });
  });

  test('a refusal names the file and the fix', async () => {
    const { folder } = place();
    const file = join(folder, 'missing', 'a.txt');
    const error = await write(file, '').catch((error) => error);
    expect(error).toBeInstanceOf(WriteError);
    expect(`${error}`).toBe(
      `InputError: ${file} cannot be written (ENOENT). Its folder does not exist. Make the folder, or choose another place.`,
    );
    await expect(write(folder, '')).rejects.toThrow('A folder has that name');
  });
});

test('a rename is not tried for ever', async () => {
  const { folder, file, contents } = place();
  refuseRenames(Array(100).fill('EPERM'));
  await expect(move(file, join(folder, 'other'))).rejects.toThrow(/other cannot be written .* has it open/);
  expect(contents()).toEqual({ 'report.html': 'before' });
});

test('files that belong together are all written, or none is', () => {
  const { folder, file, contents } = place();
  const withSecond = (name) =>
    writeTogetherSync([
      [file, 'after'],
      [join(folder, name), 'second'],
    ]);
  expect(() => withSecond('missing/b')).toThrow(join('missing', 'b'));
  expect(contents()).toEqual({ 'report.html': 'before' });
  withSecond('b');
  expect(contents()).toEqual({ 'report.html': 'after', b: 'second' });
});

test('a log grows', () => {
  const { folder, file, contents } = place();
  const log = openLog(file);
  log.append(', and');
  log.append(Buffer.from(' after'));
  expect(log.size()).toBe(17);
  log.close();
  expect(contents()).toEqual({ 'report.html': 'before, and after' });
  expect(() => openLog(join(folder, 'missing', 'log'))).toThrow(WriteError);
});
