import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { issueCodes } from '@manyhands/class-server';
import { createPackage } from '@manyhands/scaffold';
import { useBrowser } from '@manyhands/testing';
import { zipSync } from 'fflate';
import { afterAll, beforeAll } from 'vitest';
import { classFolder, client, PASSWORD, scratch } from '../../../apps/class-server/test/support/class.ts';
import { computer } from '../../../apps/class-server/test/support/computer.ts';

/**
 * Serves a sample class as a real process for the suite. Its roster has sara, omid, and the pair noam and tal
 * (`owls`), unless `files` gives another. Work follows its student, so a test that wants none needs a student of its own.
 */
export function useWorkshop(files = {}, upstream = async () => 'none') {
  const newPage = useBrowser();
  const folder = classFolder(files);
  let codes = [];
  const codeOf = (id) => codes.find((one) => one.id === id).code;
  const school = {
    folder,
    newPage,
    server: undefined,
    /** Starts the server, at the same address if it has run before. */
    async start() {
      const port = school.server ? ['--port', new URL(school.server.url).port] : [];
      school.server = await computer('').serve(folder, '--upstream', await upstream(), ...port);
    },
    signIn: (page, id) =>
      page.request.post(`${school.server.url}api/sign-in`, {
        data: { id, code: codeOf(id), password: PASSWORD },
      }),
    /** A student at a computer of their own, on the workshop's first page. */
    async sitDown(id, options = {}) {
      const page = await newPage({ viewport: { width: 1366, height: 640 }, ...options });
      page.setDefaultTimeout(60_000);
      await school.signIn(page, id);
      await page.goto(`${school.server.url}workshop`);
      return page;
    },
    /** A student's npm. */
    async as(id) {
      const { token } = (await client(school.server.url).login(id, PASSWORD, codeOf(id))).json;
      return client(school.server.url, { authorization: `Bearer ${token}` });
    },
  };
  beforeAll(async () => {
    ({ codes } = await issueCodes(folder));
    await school.start();
  });
  afterAll(async () => {
    await school.server?.stop();
    rmSync(folder, { recursive: true, maxRetries: 3 });
  });
  return school;
}

/** By path, without what a package manager or git keeps. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (path) => !/^(\.kit|\.git|node_modules)\//.test(path) && statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

/** What `manyhands new` writes, as the workshop keeps it: the kit is named by its version. */
export async function templateFiles(template, name, settings = {}) {
  const folder = scratch();
  await createPackage(folder, { template, name, ...settings });
  const files = filesIn(folder);
  rmSync(folder, { recursive: true });
  return { ...files, 'package.json': `${files['package.json']}`.replace(/"file:\.kit\/[^"]+"/g, '"^1.0.0"') };
}

/** Uploads these files as a new project, from the workshop's first page, beside any that has the same name. */
export async function openProject(page, files) {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(entries)));
  await page
    .locator('#upload-zip')
    .setInputFiles({ name: 'project.zip', mimeType: 'application/zip', buffer });
  const [tabs, keepBoth] = [page.locator('.bench'), page.locator('dialog [data-git="answer"]')];
  await tabs.or(keepBoth).waitFor();
  if (await keepBoth.isVisible()) await keepBoth.click();
  await tabs.waitFor();
}

export const showPanel = (page, name) => page.getByRole('tab', { name, exact: true }).click();
