import { composeApp, createMatch, type Renderer, type Scene, type Session, seatBot } from '@manyhands/core';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { StudioGame } from '../config.ts';
import type { Studio } from '../studio.ts';
import { type In, Switch } from './controls.tsx';

const PACE_MS = 500;
/** Time to see the victory before the next match. */
const REMATCH_MS = 5000;

/** Leaves the panels out, so that the board has the room, unless they alone show the chosen picture. */
function boardFirst(renderer: Renderer, studio: Studio): Renderer {
  function trim(scene: Scene): Scene {
    const { kind, slot } = studio.place;
    const onBoard = scene.items.some((item) => item.kind === 'sprite' && item.slot.startsWith(slot));
    const needed = kind === 'pictures' && !onBoard && JSON.stringify(scene.panels ?? []).includes(`"${slot}`);
    return needed ? scene : { ...scene, panels: [] };
  }
  return { open: (stage) => renderer.open({ ...stage, scene: (display) => trim(stage.scene(display)) }) };
}

/** Bots play for ever, in the artist's pack. */
export function Match({ studio }: In) {
  const { say, language, pack } = studio;
  const board = useRef<HTMLDivElement>(null);
  const renderer = useRef<Renderer | null>(null);
  const session = useRef<Session<unknown, unknown, Record<string, unknown[]>> | null>(null);
  const [round, setRound] = useState(0);
  const [heard, setHeard] = useState(false);
  const [paused, setPaused] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [opened, setOpened] = useState<Awaited<ReturnType<StudioGame['open']>>>();
  const look = { art: [pack, ...(opened?.art ?? []), ...(studio.config.art ?? [])], language, muted: !heard };
  const again = () => setRound((count) => count + 1);

  useEffect(() => {
    const wanted = studio.game;
    const show = (game?: typeof opened) => wanted === studio.game && setOpened(game);
    function fail(error: Error) {
      if (wanted !== studio.game) return;
      show();
      studio.set({ notice: { problem: true, lines: [{ key: 'no preview' }, error.message] } });
    }
    wanted.open(fail).then(show, fail);
  }, [studio.game]);

  useEffect(() => {
    if (!opened) return;
    const { game, presenter, bots = {}, pace } = opened;
    renderer.current ??= boardFirst(studio.config.renderer(board.current as HTMLElement), studio);
    const bot = bots.normal ?? Object.values(bots)[0];
    // Art that shows only in a hand needs a player's view, so there the first seat counts as a person's.
    const handBot = studio.game.package ? bot : undefined;
    const players = Array.from({ length: game.players[0] ?? 0 }, (_, seat) =>
      handBot && !seat ? {} : { bot },
    );
    const wait = game.realTime ? pace : PACE_MS;
    let unseat: (() => void) | undefined;
    const playing = composeApp({ game, presenter, renderer: renderer.current, ...look }).play({
      players,
      pace: wait,
      table(clock) {
        const match = createMatch(game, { clock });
        unseat = handBot && seatBot(match, 0, handBot, { clock, pace: wait });
        return match;
      },
    });
    session.current = playing;
    let timer = 0;
    playing.table.notices.on('changed', () => {
      if (playing.table.outcome()) timer ||= setTimeout(again, REMATCH_MS);
    });
    return () => {
      clearTimeout(timer);
      unseat?.();
      playing.stop();
    };
  }, [opened, round]);
  useEffect(() => session.current?.setLook(look), [pack, language, heard, studio.place]);
  useEffect(() => session.current?.setPaused(paused), [paused, opened, round]);

  return (
    <section class="match" aria-label={say('match')}>
      {/* A screen reader would otherwise read out every move of the bots. */}
      <div class="stage" ref={board} inert />
      <div class="buttons">
        <h2>{say('match')}</h2>
        <Switch label={say('heard')} value={heard} onChange={setHeard} />
        <Switch label={say('paused')} value={paused} onChange={setPaused} />
        <button type="button" onClick={again}>
          {say('again')}
        </button>
      </div>
    </section>
  );
}
