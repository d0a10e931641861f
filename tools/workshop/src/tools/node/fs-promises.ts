import * as fs from './fs.ts';

const later =
  <Given extends unknown[], Value>(act: (...given: Given) => Value) =>
  async (...given: Given) =>
    act(...given);

export const readFile = later(fs.readFileSync);
export const readdir = later(fs.readdirSync);
export const realpath = later(fs.realpathSync);
export const stat = later(fs.statSync);
export const writeFile = later(fs.writeFileSync);
export const mkdir = later(fs.mkdirSync);
export const rm = later(fs.rmSync);
