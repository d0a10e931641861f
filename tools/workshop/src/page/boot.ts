import { scriptOf } from '../parts.ts';

const TRY_AGAIN_MS = 3000;

function start(): void {
  scriptOf('page').then(
    (src) => document.head.append(Object.assign(document.createElement('script'), { src })),
    () => setTimeout(start, TRY_AGAIN_MS),
  );
}
start();
