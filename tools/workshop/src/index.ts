import { fileURLToPath } from 'node:url';

/** The built page, for a class server to serve at `/workshop`. */
export const workshopFolder: string = fileURLToPath(new URL('site', import.meta.url));
