// The first script of a frame. It has no origin, and all that it runs comes from the page through one port.
import { type Game, type Kit, type Lesson, type News, type Order, RUN } from '../protocol.ts';
import { guardsFor } from './guard.ts';
import { answerDialogs, hearWorkers, keepLinks, leaveFocusAlone } from './manners.ts';
import { remember } from './memory.ts';
import { wholePage } from './page.ts';
import { reportTo } from './reports.ts';

/** In some browsers the editor stands still for this long. */
const MOST_MS = 1500;
const LONGEST_LOAD_MS = 1000;
/** In a small panel, the shell's words and buttons would leave little room for the board. */
const COMPACT = '@media (max-width: 40rem) and (max-height: 40rem) { html:root { font-size: 13px } }';

const { port1: port, port2 } = new MessageChannel();
const tell = (news: News) => port.postMessage(news);
const listenForErrors = reportTo(tell);
let kit: Kit;
let kitForWorkers = '';
let named: Game['named'] = {};

const run = {
  ...guardsFor(MOST_MS, (spot) => tell({ type: 'endless', spot })),
  file: (path: string) => named[path] ?? kit.named[path],
  workerScript: (): string => kit.worker,
  /** The lessons' kit sets this. */
  teach: undefined as ((lesson: Lesson) => void) | undefined,
};

/** As part of a longer script, in which it keeps its own name and line numbers. */
const apart = (script: string) => `(0, eval)(${JSON.stringify(script)});\n`;

function runScript(textContent: string) {
  document.documentElement
    .appendChild(Object.assign(document.createElement('script'), { textContent }))
    .remove();
}

function open(html: string, then: () => void) {
  document.open();
  listenForErrors();
  keepLinks(tell);
  addEventListener('pagehide', () => tell({ type: 'leaving' }));
  document.addEventListener('readystatechange', then, { once: true });
  addEventListener('load', () => setTimeout(() => tell({ type: 'shown' })));
  // A page may never finish loading, as when its script calls `document.write`.
  setTimeout(tell, LONGEST_LOAD_MS, { type: 'shown' });
  document.write(html);
  document.close();
}

function speak(language: string) {
  localStorage.setItem('manyhands:language', language);
  Object.defineProperties(navigator, {
    language: { value: language, configurable: true },
    languages: { value: [language], configurable: true },
  });
}

function play({ game, played, memory, language }: Extract<Order, { game: Game }>) {
  const { contract, engines = {} } = played ?? {};
  // A page of one's own is an interface over one engine.
  const [kept = contract] = game.hasShell ? [] : Object.values(engines);
  const announce = `${RUN}.engines = ${JSON.stringify(engines)}; globalThis.MANYHANDS_CONTRACT = ${JSON.stringify(kept)};`;
  named = game.named;
  run.workerScript = () => kitForWorkers + announce + apart(game.script);
  remember(memory, (text) => tell({ type: 'memory', text }));
  speak(language);
  runScript(announce);
  open(wholePage(game, (game.hasShell ? kit.style + COMPACT : '') + game.style, language), () =>
    runScript(game.script),
  );
}

let isTeaching = false;

function teach({ lesson, language }: Extract<Order, { lesson: Lesson }>) {
  if (!isTeaching) remember({}, () => {});
  // A draft in the player would hide the starter code that the author has just changed.
  localStorage.clear();
  speak(language);
  if (isTeaching) run.teach?.(lesson);
  else
    open(`<!doctype html><title>Manyhands</title><style>${kit.style}</style><body>`, () =>
      run.teach?.(lesson),
    );
  isTeaching = true;
}

port.onmessage = ({ data: order }: MessageEvent<Order>) => {
  if ('ping' in order) tell({ type: 'alive' });
  else if ('game' in order) play(order);
  else if ('lesson' in order) teach(order);
  else {
    kit = order.kit;
    runScript(kit.script);
    if (!run.teach) kitForWorkers = apart(kit.worker) + apart(kit.script);
  }
};

// No policy of a page's covers these.
for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) Reflect.deleteProperty(window, name);
Object.assign(globalThis, { [RUN]: run });
leaveFocusAlone();
hearWorkers(tell);
answerDialogs(tell);
parent.postMessage(RUN, '*', [port2]);
