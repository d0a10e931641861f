export const add = (a, b) => a + b;
export let count = 0;
export const bump = () => ++count;
export const later = (value, ms) => new Promise((resolve) => setTimeout(resolve, ms, value));
export const roll = () => Math.floor(Math.random() * 6) + 1;
export const greet = (name) => console.log(`Hello, ${name}`);
export const stamp = () => new Date().toISOString();
export class NoPicture extends Error {
  constructor() {
    super('There is no picture');
    this.name = 'NoPicture';
    this.code = 404;
  }
}
export function Old() {}
Old.prototype.toString = () => 'old';
export default { title: 'Sample' };
