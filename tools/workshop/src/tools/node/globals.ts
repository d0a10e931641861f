// The build gives these to any module that names them. They are no real globals, by which a library would think itself in Node.
export { Buffer } from './buffer.ts';

export const process = { env: {}, platform: 'browser', cwd: () => '/' };
