import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { happensOnce, perform, readFrame, type SafeMark } from '../canvas/marks.ts';
import { CANVAS } from '../canvas/screen.ts';
import type { Request } from '../run/protocol.ts';
import type { Failure, Report } from '../run/report.ts';
import { Pending } from './loading.tsx';
import { MOST_LINES, type PlayProps } from './play.tsx';
import { Explanation, Output } from './results.tsx';

/** While nothing is drawn, as in a hidden tab, the learner's time waits. */
const LONGEST_STEP_MS = 250;

/** What the learner's code draws, with its buttons and its sounds. */
export function Drawing({ open, program, file, show }: PlayProps) {
  const { settings, runner, say } = open.player;
  const canvas = useRef<HTMLCanvasElement>(null);
  const sound = useRef<HTMLInputElement>(null);
  const presses = useRef<number[]>([]).current;
  const [state, setState] = useState<{ isOn?: boolean; failure?: Failure; error?: unknown }>({});
  const [logs, setLogs] = useState<Report['logs']>([]);
  const [buttons, setButtons] = useState<string[]>([]);
  const [written, setWritten] = useState('');
  const [heard, setHeard] = useState('');

  useLayoutEffect(() => {
    const closing = new AbortController();
    const { signal } = closing;
    function end(reason: typeof state) {
      closing.abort();
      setState(reason);
      return undefined;
    }

    async function start() {
      const parts = await settings.duel();
      if (signal.aborted || !canvas.current) return;
      if (!parts.easel) throw new TypeError('The duel’s parts that startPlayer was given have no easel.');
      const easel = parts.easel(canvas.current, parts.art);
      signal.addEventListener('abort', easel.close);
      let picture: SafeMark[] = [];

      async function ask(request: Request & { type: 'open canvas' | 'step canvas' }) {
        const reply = await runner.ask(request).catch((error) => end({ error }));
        if (!reply || signal.aborted) return;
        if (reply.logs.length) setLogs((before) => [...before, ...reply.logs].slice(-MOST_LINES));
        if (reply.failure) return end({ failure: reply.failure });
        const { marks, buttons } = readFrame(reply.frame);
        picture = marks.filter((mark) => !happensOnce(mark));
        easel.muted = !sound.current?.checked;
        for (const mark of marks.filter(happensOnce)) {
          perform(easel, mark);
          if (mark.kind === 'play') setHeard(mark.slot);
        }
        setButtons((before) => (`${before}` === `${buttons}` ? before : buttons));
        setWritten(marks.flatMap((mark) => (mark.kind === 'write' ? mark.text : [])).join(', '));
      }

      await ask({ type: 'open canvas', program, file });
      if (signal.aborted) return;
      setState({ isOn: true });
      let steppedAt: number | undefined;
      let isAsking = false;
      easel.everyFrame((now) => {
        for (const mark of picture) perform(easel, mark);
        if (isAsking) return;
        const elapsed = Math.min(Math.floor(now) - (steppedAt ?? Math.floor(now)), LONGEST_STEP_MS);
        [steppedAt, isAsking] = [Math.floor(now), true];
        void ask({ type: 'step canvas', elapsed, presses: presses.splice(0) }).then(() => {
          isAsking = false;
        });
      });
    }

    function onKey({ code, repeat, ctrlKey, altKey, metaKey }: KeyboardEvent) {
      const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
      if (digit && !(repeat || ctrlKey || altKey || metaKey)) presses.push(Number(digit) - 1);
    }
    addEventListener('keydown', onKey, { signal });
    start().catch((error) => end({ error }));
    return () => closing.abort();
  }, []);

  const { isOn, failure, error } = state;
  return (
    <>
      <div role="alert">{failure && <Explanation {...{ open, failure, show }} />}</div>
      {!isOn && !failure && <Pending error={error} say={say} />}
      <div class="drawing" hidden={!!(failure || error)}>
        <canvas {...CANVAS} ref={canvas} role="img" aria-label={say('drawn', { written })} />
        <div class="row">
          {buttons.map((text, index) => (
            <button type="button" aria-keyshortcuts={`${index + 1}`} onClick={() => presses.push(index)}>
              <kbd>{index + 1}</kbd> <bdi>{text}</bdi>
            </button>
          ))}
        </div>
        <p class="quiet small">
          <label>
            <input type="checkbox" defaultChecked ref={sound} /> {say('sound')}
          </label>{' '}
          {heard && <code>{heard}</code>}
        </p>
      </div>
      <Output logs={logs} say={say} />
    </>
  );
}
