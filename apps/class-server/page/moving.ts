// At a class's old http:// address, this hands the browser's work to a window at the new one, where it runs too.
import { type BrowserWork, dropWork, findWork, isAny, takeWork } from './browser-work.ts';

const MOVING = '/gallery/moving';
const show = (id: string) => document.getElementById(id)?.removeAttribute('hidden');

async function send(link: HTMLAnchorElement) {
  const target = link.href + location.hash;
  const { origin } = link;
  link.href = target;
  // A browser that refuses storage has kept nothing.
  let work: BrowserWork = await findWork().catch(() => ({ texts: {}, databases: {} }));
  if (!isAny(work)) return location.pathname === MOVING ? show('none') : location.replace(target);

  let other: Window | null = null;
  show('found');
  document.querySelector('button')?.addEventListener('click', () => {
    other = open(origin + MOVING);
  });
  addEventListener('message', async ({ source, origin: from, data }) => {
    if (!other || source !== other || from !== origin) return;
    if (data === 'ready') {
      work = await findWork();
      return other.postMessage(work, origin);
    }
    await dropWork(work, data);
    if (isAny(await findWork())) show('left');
    else location.replace(target);
  });
}

/** Nothing that the new address holds is ever sent to the old one. */
function receive(origins: string[]) {
  addEventListener('message', async ({ source, origin, data }) => {
    if (source !== opener || !origins.includes(origin)) return;
    opener.postMessage(await takeWork(data), origin);
    close();
  });
  opener?.postMessage('ready', '*');
}

const from = document.querySelector('main')?.dataset.from;
if (from) receive(from.split(' '));
else void send(document.querySelector('a') as HTMLAnchorElement);
