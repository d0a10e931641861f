// What node-tar takes for granted, for its build for pages.
export { Buffer } from 'buffer/';
