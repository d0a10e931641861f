// What a class asks of one package, for a page. Nothing here needs Node.
export { contractsFor } from './read/terms.ts';
