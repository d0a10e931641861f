import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { afterAll, expect, test } from 'vitest';

const home = mkdtempSync(join(tmpdir(), 'languages-'));
afterAll(() => rmSync(home, { recursive: true }));

function run(command: string, locale = 'en_US.UTF-8') {
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [repositoryPath('apps/cli/dist/bin.js'), ...command.split(' ')],
    {
      cwd: home,
      env: { ...process.env, HOME: home, USERPROFILE: home, LC_ALL: locale },
      encoding: 'utf8',
    },
  );
  return stdout + stderr;
}

function writeClass(name: string, course: string, roster = 'id,name\nsara,Sara\n') {
  mkdirSync(join(home, name, 'submissions'), { recursive: true });
  writeFileSync(join(home, name, 'course.yaml'), course);
  writeFileSync(join(home, name, 'roster.csv'), roster);
}

test.each([
  ['--language fa --help', ['کاربرد:', 'برای معلم:', 'نمایش راهنمای فرمان']],
  ['class serve --help --language=he', ['שימוש:', 'תיקיית הכיתה (ברירת מחדל: ".")']],
  ['scor --language he', ["שגיאה: אין פקודה בשם 'scor'", 'אולי התכוונתם ל־score']],
  ['host --port x --language fa', ["خطا: مقدار 'x' برای گزینهٔ '--port <number>' درست نیست. عددی از 0"]],
  ['simulate chess --players random --language he', ['אין משחק בשם "chess"']],
  ['simulate tic-tac-toe --players random,random --games 12 --workers 1 --language fa', ['بازی‌ها: ۱۲']],
  ['new bot my-bot --name @manyhands/bot --language he', ['השם @manyhands שייך לערכה']],
  ['login http://[ --language fa', ['نشانی را از معلمت بپرس']],
])('manyhands %s', (command, parts) => {
  const output = run(command);
  for (const part of parts) expect(output).toContain(part);
  expect(output).not.toMatch(/[\u2066-\u2069]/);
});

test.skipIf(process.platform === 'win32')(
  'with no class, the language is the system’s, except for a program',
  () => {
    expect(run('logout', 'he_IL.UTF-8')).toBe('לא נכנסתם לחשבון.\n');
    expect(run('logout', 'de_DE.UTF-8')).toBe('You are not signed in.\n');
    expect(run('learn --json', 'fa_IR.UTF-8')).toBe(run('learn --json'));
  },
);

test('a fault in course.yaml itself is told in the class’s language, unless another is asked for', () => {
  writeClass('persian', 'language: fa\ntitel: x\n');
  expect(run('score persian', 'he_IL.UTF-8')).toContain(
    'course.yaml، خط 2: اینجا تنظیمی به نام "titel" نداریم.',
  );
  expect(run('score persian --language en')).toContain('course.yaml, line 2: "titel" is not a setting here.');
});

test('a file that cannot be written is told of in the class’s language', () => {
  writeClass('hebrew', 'language: he\n');
  expect(run('score hebrew --html hebrew/submissions')).toContain('יש תיקייה בשם הזה');
});
