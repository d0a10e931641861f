// The workshop's git with no page: a project in memory, and real git to judge it.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { scratch, writeFiles } from '../../../apps/class-server/test/support/class.ts';
import { computer } from '../../../apps/class-server/test/support/computer.ts';
import { act, look, zipProject } from '../../../tools/workshop/src/git/engine/index.ts';

export const SARA = { id: 'sara', name: 'Sara', team: 'sara', email: 'sara@example.org', members: ['Sara'] };
export const MANIFEST = { 'package.json': '{ "name": "@owls/castle" }\n' };

export function projectOf(first, classroom = { student: SARA }) {
  let files = new Map();
  const project = {
    changes: 0,
    files: () => files,
    change(changes) {
      files = new Map(files);
      for (const [path, bytes] of changes) bytes ? files.set(path, bytes) : files.delete(path);
      project.changes++;
    },
    write: (texts) =>
      project.change(
        Object.entries(texts).map(([path, text]) => [path, text === undefined ? text : Buffer.from(text)]),
      ),
    text: (path) => files.get(path) && `${Buffer.from(files.get(path))}`,
    look: () => look(project, classroom),
    /** Takes steps, and gives the key of what the last one says. */
    async does(...steps) {
      let key = '';
      for (const step of steps) ({ key } = (await act(project, classroom, step)).notice);
      return key;
    },
    commit(texts, message = 'A change') {
      project.write(texts);
      return project.does({ commit: message });
    },
    /** Gives the folder that the download unpacks to. */
    async download() {
      const home = scratch();
      const { name, bytes } = await zipProject(project, classroom);
      for (const [path, content] of Object.entries(unzipSync(bytes)))
        path.endsWith('/')
          ? mkdirSync(join(home, path), { recursive: true })
          : writeFiles(home, { [path]: content });
      return join(home, name.replace('.zip', ''));
    },
  };
  project.write(first instanceof Map ? Object.fromEntries(first) : first);
  return project;
}

const { env } = computer('');
export const git = (cwd, command) =>
  execFileSync('git', command.split(' '), { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trimEnd();

/** A folder with one commit by real git. A file that ends in `.sh` is executable. */
export function realRepository(files, flags = '') {
  const folder = scratch({ ...MANIFEST, ...files });
  for (const path of Object.keys(files)) if (path.endsWith('.sh')) chmodSync(join(folder, path), 0o755);
  for (const command of [`init -b main${flags}`, 'add .', 'commit -m First']) git(folder, command);
  return folder;
}

export function zipOf(folder, rename = (path) => path, more = {}) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  const entries = paths.map((path) => [rename(path), readFileSync(join(folder, path))]);
  return [new File([zipSync({ ...Object.fromEntries(entries), ...more })], 'castle.zip')];
}
