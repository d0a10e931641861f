import { composeApp } from '@manyhands/core';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { followingTable } from '../duel/table.ts';
import type { Request } from '../run/protocol.ts';
import type { Failure, Report } from '../run/report.ts';
import { Pending } from './loading.tsx';
import { MOST_LINES, type PlayProps } from './play.tsx';
import { Explanation, Output } from './results.tsx';

/** The learner's engine, played through the real renderer against a bot. */
export function Match({ open, program, file, show }: PlayProps) {
  const { settings, runner, language, say } = open.player;
  const board = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<{ isOn?: boolean; failure?: Failure; error?: unknown }>({});
  const [logs, setLogs] = useState<Report['logs']>([]);

  useLayoutEffect(() => {
    let stop = () => {};
    let isClosed = false;
    function end(reason: typeof state) {
      stop();
      setState(reason);
      return undefined;
    }

    async function ask(request: Request & { type: 'open duel' | 'step duel' }) {
      const reply = await runner.ask(request).catch((error) => end({ error }));
      if (reply?.logs.length) setLogs((before) => [...before, ...reply.logs].slice(-MOST_LINES));
      return reply?.failure ? end({ failure: reply.failure }) : reply?.frame;
    }

    async function start() {
      const { renderer, bot, ...parts } = await settings.duel();
      const opening = !isClosed && (await ask({ type: 'open duel', program, file }));
      if (!opening || isClosed || !board.current) return;
      const step = (elapsed: number, moves: [number, unknown][]) =>
        ask({ type: 'step duel', elapsed, moves });
      ({ stop } = composeApp({ ...parts, renderer: renderer(board.current), language, muted: true }).play({
        players: [{}, { bot }],
        table: (clock) => followingTable(opening, step, clock),
      }));
      setState({ isOn: true });
    }

    start().catch((error) => end({ error }));
    return () => {
      isClosed = true;
      stop();
    };
  }, []);

  const { isOn, failure, error } = state;
  return (
    <>
      <div role="alert">{failure && <Explanation {...{ open, failure, show }} />}</div>
      {!isOn && !failure && <Pending error={error} say={say} />}
      <div class="stage" hidden={!!(failure || error)} ref={board} />
      <Output logs={logs} say={say} />
    </>
  );
}
