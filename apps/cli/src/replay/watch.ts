import { searchBot } from '@manyhands/arena';
import {
  type Catalogues,
  latinDigits,
  type Renderer,
  type Replay,
  type Reply,
  type Seat,
  seededChance,
  type Text,
  type Viewer,
} from '@manyhands/core';
import type { Terminal } from '@manyhands/renderer-terminal';
import { isSealed, projectReplay, timelineOf, withFreshLuck } from '@manyhands/replays';
import { messages } from '../messages/index.ts';
import type { Playable } from '../play/games.ts';
import { chancesChart } from './chances.ts';

export type Branch = { save: Replay; person: Seat };

/** A sealed match can only be resumed: from its end, with the players that it has. */
type PlayOn = Branch | 'resume';

/** Shows the replay until the viewer leaves, or chooses to play on. */
export function watch(terminal: Terminal, playable: Playable, replay: Replay, language: string) {
  const { game, presenter, bots } = playable;
  const timeline = timelineOf(game, replay);
  const { length, stride } = timeline;
  const names = Array.from(
    { length: replay.players },
    (_, seat): Text => replay.names?.[seat] || { key: `seat ${seat}` },
  );
  const sealed = isSealed(game, replay);
  // Only a saved game says who is a person. In a bare replay, the viewer would be handed every seat.
  const mayResume = sealed && 'bots' in replay;
  const commands = {
    key: mayResume ? 'watch.saved commands' : sealed ? 'watch.sealed commands' : 'watch.commands',
  };
  const chart = chancesChart(playable, timeline, names);
  let viewer: Viewer = null;
  let advice: Text | undefined;
  let playOn: (chosen: PlayOn) => void;

  function suggest(turn: NonNullable<ReturnType<typeof timeline.turnAt>>) {
    const action = (bots.strong ?? searchBot(game)).choose({ ...turn, chance: seededChance(0) });
    const name = names[turn.seat] ?? '';
    // The first sentence is the move. Any others are what would come of it.
    const [move] = action === undefined ? [] : projector.preview(turn.seat, action);
    advice = move
      ? { key: 'watch.would play', params: { name, move } }
      : { key: 'watch.would wait', params: { name } };
  }

  /** Asking must change nothing, so what a line does waits in its target. */
  function replyTo(typed: string): Reply<unknown, () => void> {
    const doing = (ui: () => void) => ({ press: { id: 'replay', label: '', ui } });
    const line = latinDigits(typed.trim().toLowerCase());
    const at = projector.position();
    const seat = Number(/^(?:as|a) ?(\d)$/.exec(line)?.[1]);
    if (/^(|n|next)$/.test(line)) return doing(() => projector.playTo(at + stride));
    if (/^(b|back)$/.test(line)) return doing(() => projector.seek(at - stride));
    if (/^(e|end)$/.test(line)) return doing(() => projector.seek(length));
    if (/^[+-]?\d+$/.test(line))
      return doing(() => projector.seek(Number(line) * stride + (/^\d/.test(line) ? 0 : at)));
    if (line === 'board') return { showBoard: true };
    if (mayResume && /^(p|play)$/.test(line)) return doing(() => playOn('resume'));
    if (sealed)
      return {
        refusal:
          seat >= 0 || /^(c|chances|s|suggest|p|play)$/.test(line) ? { key: 'watch.sealed' } : commands,
      };
    if (/^(c|chances)$/.test(line)) return { page: chart(at) };
    if (seat <= replay.players) {
      return doing(() => {
        viewer = seat ? seat - 1 : null;
        projector.setViewer(viewer);
      });
    }
    if (!/^(s|suggest|p|play)$/.test(line)) return { refusal: commands };
    const turn = timeline.turnAt(at, viewer);
    if (!turn) return { refusal: { key: 'watch.match over' } };
    return doing(() =>
      line[0] === 's'
        ? suggest(turn)
        : playOn({ save: withFreshLuck(game, timeline.cut(at)), person: viewer ?? turn.seat }),
    );
  }

  const scene: typeof presenter.scene = (view, presenting) => {
    const { typed, ...display } = presenting.display;
    const shown = presenter.scene(view, { ...presenting, display });
    const params = { at: Math.ceil(projector.position() / stride), all: Math.ceil(length / stride) };
    return {
      ...shown,
      log: shown.log ?? presenting.log,
      status: advice ?? shown.status,
      prompt: {
        label: [{ key: stride === 1 ? 'watch.move of' : 'watch.second of', params }],
        hint: commands,
        reply: typed === undefined ? undefined : replyTo(typed),
      },
    };
  };
  const renderer: Renderer = {
    artless: true,
    open: (stage) =>
      terminal.open({
        ...stage,
        press({ ui }) {
          advice = undefined;
          (ui as () => void)();
        },
      }),
  };
  // Only these of the CLI's words, since a game may use any other key.
  const books = Object.keys({ ...messages, ...presenter.messages }).map((tag) => {
    const own = Object.entries((messages as Catalogues)[tag] ?? {}).filter(([key]) =>
      key.startsWith('watch.'),
    );
    return [tag, { ...presenter.messages?.[tag], ...Object.fromEntries(own) }];
  });
  const projector = projectReplay(
    { game, renderer, language, presenter: { ...presenter, scene, messages: Object.fromEntries(books) } },
    replay,
  );

  return new Promise<PlayOn | undefined>((resolve) => {
    playOn = (chosen) => {
      projector.stop();
      resolve(chosen);
    };
    // The end of the match is not the end of the viewing.
    const table = { outcome: () => undefined };
    terminal.attend({ table, setPaused() {}, stop: projector.stop }).then(() => resolve(undefined));
  });
}
