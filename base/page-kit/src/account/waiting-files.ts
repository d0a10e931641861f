import { createStore, type UseStore } from 'idb-keyval';

/** An account's files that the server may not have yet, by name. Any of its pages can send them from here. */
export const waitingFiles = (account: string): UseStore =>
  createStore(`manyhands-unsent ${account}`, 'files');
