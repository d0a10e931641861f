export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  tarball: 20 * MEGABYTE,
  unpacked: 100 * MEGABYTE,
  files: 5000,
  manifest: 64 * 1024,
  /** All the versions of all of a team's packages. */
  teamBytes: 500 * MEGABYTE,
  teamVersions: 500,
  teamPackages: 30,
  /** By one student at one moment. */
  uploads: 8,
  /** Of a team's shared repositories: one push, all of them, the branches of one, and what one request unpacks. */
  push: 100 * MEGABYTE,
  sharedBytes: 200 * MEGABYTE,
  sharedBranches: 100,
  sharedUnpacked: 1000 * MEGABYTE,
  /** Of a course site's download: its size, its files, and the files of a student's own zip in it. */
  download: 1000 * MEGABYTE,
  zipEntries: 5000,
  innerEntries: 20,
  /** Versions in a class file, which may be as large as a download. */
  classFileEntries: 50_000,
  /** Of a student's saved work: one text, one file, all of it with the projects, and how many texts and files. */
  workText: 4 * MEGABYTE,
  workFile: 30 * MEGABYTE,
  workBytes: 200 * MEGABYTE,
  workEntries: 5000,
  /** Of what one game in the gallery saves there. */
  gameText: MEGABYTE / 2,
  gameTexts: 30,
};

export const inMegabytes = (bytes: number): string => `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;
