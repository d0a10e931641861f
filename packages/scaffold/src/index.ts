export { type KitPackage, packKit } from './kit/pack.ts';
