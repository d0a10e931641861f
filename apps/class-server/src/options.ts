import type { KitChecks } from './jobs/check.ts';

export interface ClassroomOptions {
  /** The class folder. */
  folder: string;
  /** The kit's packages, as `packKit()` gives them. */
  kit?: { tarball: Buffer }[];
  /** What `checkKit(kit)` gave. Without it, the server checks the kit's plugins itself. */
  kitChecks?: KitChecks;
  /** Packs the `manyhands` command, for students to install. */
  command?: () => Promise<Buffer>;
  /** The kit's own code and art, which are nobody's, as `scoreClass` takes them. */
  starterPrints?: string;
  /** The workshop's built page, to serve at `/workshop`. */
  workshop?: string;
  /** With `pages`: a class to try out, which whoever is at this computer may enter as anyone, and no other computer at all. */
  sample?: boolean;
  /** Of roster.csv. */
  encoding?: string;
  /** Gets a line for each package received, and for each fault that the teacher should fix. */
  log?: (message: string) => void;
  /** Of the log. English by default. */
  language?: string;
}

export interface NetworkOptions {
  /** `127.0.0.1` by default, which only this computer can reach. Any other computer is answered over HTTPS. */
  host?: string;
  /** 4873 by default. 0 takes any free one. */
  port?: number;
  /** The paths of a certificate and its key, as PEM. Without them the server makes its own. */
  cert?: string;
  key?: string;
  /** Nothing is encrypted. It is refused on a public address. */
  plainHttp?: boolean;
  /** The address that students use, if it is not this computer's own, such as `https://class.example.org`. */
  origin?: string;
  /** A proxy on this computer answers at `origin`, and names each sender in `X-Forwarded-For`. */
  behindProxy?: boolean;
}
