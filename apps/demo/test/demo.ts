import { spawn } from 'node:child_process';
import { repositoryPath } from '@manyhands/testing';
import { useApp } from '../../../tools/app-shell/test/app.ts';

/** Starts the server that `npm start` ends with. */
async function serveDemo() {
  const env = { ...process.env, PORT: '0', NO_COLOR: '1' };
  const vite = repositoryPath('node_modules/vite/bin/vite.js');
  const server = spawn(process.execPath, [vite, 'preview', '--bypass-lock'], {
    cwd: repositoryPath('apps/demo'),
    env,
  });
  const url = await new Promise((resolve, reject) => {
    server.on('exit', () => reject(new Error('The demo did not start.')));
    server.stdout.on('data', (text) => `${text}`.replace(/http:\/\/127\.0\.0\.1:\d+/, resolve));
  });
  return { url, close: () => server.kill() };
}

export const useDemo = () => useApp(serveDemo);
