import { zipSync } from 'fflate';

/** A zip whose clock shows `clock`, such as `2025-10-12T19:56`, whatever this computer's time zone. */
export const zip = (files: Record<string, Buffer | string>, clock = '2025-10-13T08:00'): Buffer =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, data]) => [path, Buffer.from(data)])), {
      mtime: new Date(clock),
    }),
  );

export const inMoodle = (name: string, number: number, file = 'work.tgz') =>
  `${name}_${number}_assignsubmission_file/${file}`;

/** Moodle's grading worksheet, with a row for each `[number, email, time]`. */
export const worksheet = (...rows: [number, string, string][]) => ({
  name: 'Grades.csv',
  bytes: Buffer.from(
    [
      '\ufeffIdentifier,"Full name","Email address",Status,"Due date","Last modified (submission)","Last modified (grade)"',
      ...rows.map(
        ([number, email, time]) => `"Participant ${number}",Sample,${email},Submitted,-,"${time}",-`,
      ),
    ].join('\n'),
  ),
});
