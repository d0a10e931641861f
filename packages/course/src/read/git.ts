import { posix } from 'node:path';
import type { TreeEntry } from 'isomorphic-git';
import { messageOf } from '../errors.ts';
import { groupBy } from '../lists.ts';
import type { Notes, Student } from '../model.ts';
import type { Submission } from './submissions.ts';
import { type Folder, lookUp } from './tree.ts';
import type { Upload } from './uploads.ts';

/** Git's own program obeys a repository's config, which can name programs to run. So a library reads it instead. */
function readOnlyFileSystem(root: Folder) {
  const missing = () => Promise.reject(Object.assign(new Error('No such file'), { code: 'ENOENT' }));
  const stat = async (path: string) => {
    const type = lookUp(root, path)?.type;
    return type ? { isDirectory: () => type === 'folder', isFile: () => type === 'file' } : missing();
  };
  const refused = ['writeFile', 'unlink', 'mkdir', 'rmdir', 'readlink', 'symlink'].map((name) => [
    name,
    missing,
  ]);
  const promises = {
    ...Object.fromEntries(refused),
    stat,
    lstat: stat,
    async readFile(path = '', options?: string | { encoding?: string }) {
      const node = lookUp(root, path);
      if (node?.type !== 'file') return missing();
      return typeof options === 'string' || options?.encoding ? node.read().toString() : node.read();
    },
    async readdir(path: string) {
      const node = lookUp(root, path);
      return node?.type === 'folder' ? [...node.entries().keys()] : missing();
    },
  };
  return { promises };
}

/** The authors of the commits that touch a package's files, under their present names or earlier ones. */
async function authorsOf(
  upload: Upload,
  { place, git: folder }: NonNullable<Upload['repository']>,
): Promise<Set<string>> {
  const git = await import('isomorphic-git');
  const repository = { fs: readOnlyFileSystem(folder), gitdir: '/', cache: {} };
  const entriesOf = async (oid?: string) => {
    const tree = oid ? (await git.readTree({ ...repository, oid })).tree : [];
    return new Map(tree.map((entry) => [entry.path, entry]));
  };
  const subtree = (entry?: TreeEntry) => (entry?.type === 'tree' ? entry.oid : undefined);

  async function changes(before: string | undefined, after: string | undefined, prefix = '') {
    const [old, now] = [await entriesOf(before), await entriesOf(after)];
    const found: { path: string; was?: string; is?: string }[] = [];
    for (const name of new Set([...old.keys(), ...now.keys()])) {
      const [was, is] = [old.get(name), now.get(name)];
      if (was?.oid === is?.oid || name === 'node_modules') continue;
      if (subtree(was) ?? subtree(is))
        found.push(...(await changes(subtree(was), subtree(is), `${prefix}${name}/`)));
      else found.push({ path: prefix + name, was: was?.oid, is: is?.oid });
    }
    return found;
  }

  const inside = posix.relative(place, upload.place);
  const paths = new Set(upload.files.map(({ path }) => posix.join(inside, path)));
  const branches = (await git.listBranches(repository)).map((name) => `refs/heads/${name}`);
  const heads = ['HEAD', ...branches].map((ref) =>
    git.resolveRef({ ...repository, ref }).catch(() => undefined),
  );
  const queue = new Set(await Promise.all(heads));
  const shallow = lookUp(folder, 'shallow');
  const cutOff = shallow?.type === 'file' ? shallow.read().toString() : '';
  const authors = new Set<string>();
  for (const oid of queue) {
    if (!oid) continue;
    const { commit } = await git.readCommit({ ...repository, oid });
    const parents = cutOff.includes(oid) ? [] : commit.parent;
    for (const parent of parents) queue.add(parent);
    // A merge only joins work that other commits did.
    if (parents.length > 1) continue;
    const changed = await changes(parents[0], commit.tree);
    const touched = changed.filter(({ path }) => paths.has(path));
    if (touched.length > 0) authors.add(commit.author.email.trim().toLowerCase());
    const added = touched.filter(({ was }) => !was);
    for (const { path, was, is } of changed) {
      const stem = (name: string) => name.replace(/\.\w+$/, '');
      if (!is && added.some((other) => other.is === was || stem(other.path) === stem(path))) paths.add(path);
    }
  }
  return authors;
}

/** Fills in each submission's `committers`. A repository that holds several teams' work is nobody's own. */
export async function readHistories(
  submissions: Submission[],
  students: Student[],
  notes: Notes,
): Promise<void> {
  const members = groupBy(students, (student) => student.team);
  const sharers = groupBy(submissions, ({ upload }) => upload.repository?.place);
  const keepers = groupBy(
    submissions.flatMap(({ team, versions }) => versions.map(({ repository }) => ({ team, repository }))),
    ({ repository }) => repository?.place,
  );
  for (const submission of submissions) {
    const { name, version } = submission;
    const team = members.get(submission.team) ?? [];
    const authors = new Map<string, string>();
    // A folder's history goes back through the version that counts, even when the folder has moved on.
    for (const upload of submission.versions) {
      const { repository } = upload;
      if (!repository) continue;
      const teams = upload.manifest.version === version ? sharers : keepers;
      if (teams.get(repository.place)?.some(({ team }) => team !== submission.team)) continue;
      try {
        for (const email of await authorsOf(upload, repository)) {
          if (authors.get(email) !== version) authors.set(email, upload.manifest.version);
        }
      } catch (error) {
        notes.warnings.push({ code: 'unreadable-git', params: { package: name, reason: messageOf(error) } });
      }
    }
    const committers = team.filter(({ email }) => email && authors.has(email));
    submission.committers = committers.map(({ id }) => id);
    const other = committers.map(({ email }) => authors.get(email)).find((found) => found !== version);
    if (other) notes.warnings.push({ code: 'other-history', params: { package: name, version, other } });
    const strangers = [...authors.keys()].filter((author) => !team.some(({ email }) => email === author));
    if (strangers.length > 0 && committers.length < team.length) {
      const emails = strangers.sort().join(', ');
      notes.warnings.push({ code: 'unknown-committer', params: { package: name, emails } });
    }
  }
}
