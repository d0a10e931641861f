export interface ClassroomOptions {
  /** The class folder. */
  folder: string;
  /** The kit's packages, as `packKit()` gives them. */
  kit?: { tarball: Buffer }[];
  /** The kit's own code and art, which are nobody's, as `scoreClass` takes them. */
  starterPrints?: string;
  /** Of roster.csv. */
  encoding?: string;
  /** Gets a line for each package received, and for each fault that the teacher should fix. */
  log?: (message: string) => void;
  /** Of the log. English by default. */
  language?: string;
}
