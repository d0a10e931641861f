// npm run pack [-- FOLDER]
import { join, resolve } from 'node:path';
import { packRelease } from './tarballs.js';
import { build, root } from './workspace.js';

const [typed] = process.argv.slice(2);
const folder = typed ? resolve(process.env.INIT_CWD ?? '.', typed) : join(root, 'dist');
build();
console.log(`Packed ${packRelease(folder).size} packages into ${folder}`);
console.log('To get the manyhands command, run there: npm install, and then npm link');
