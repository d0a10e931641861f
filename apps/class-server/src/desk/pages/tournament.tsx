import { latinDigits } from '@manyhands/core';
import { builtInGames } from '@manyhands/games';
import { classGames } from '../../games.ts';
import { AS_NUMBER, Field, Form, type Options, Select, Tick } from '../parts/fields.tsx';
import { Frame } from '../parts/frame.tsx';
import { slip } from '../phrase.ts';
import { shownUrl } from '../shown.ts';
import type { DeskVisit, Section } from '../visit.ts';
import { Board } from './projector.tsx';

const MOST_GAMES = 1000;

/** Each value is a game, and then one of its variants if it has several. */
async function gamesFor({ room, language }: DeskVisit): Promise<Options> {
  const { titleOf } = await import('@manyhands/tournament');
  const builtIn = builtInGames.map(async ({ id, load }): Promise<Options> => {
    const { description } = await load();
    const title = (await titleOf(description))[language] ?? id;
    const variants = Object.keys(description.variants ?? {});
    return variants.length > 1
      ? variants.map((rules) => [`${id} ${rules}`, `${title} (${rules})`])
      : [[id, title]];
  });
  const own = classGames(room).flatMap(({ about: { key, hasEngine } }) =>
    hasEngine || !key.startsWith('@') ? [] : [[key, key] as const],
  );
  return [...(await Promise.all(builtIn)).flat(), ...own];
}

function TournamentPage({ visit, games }: { visit: DeskVisit; games: Options }) {
  const { say, desk, language } = visit;
  const [running, last, fault] = [
    desk.tournaments.running(),
    desk.tournaments.last(),
    desk.tournaments.fault(),
  ];
  const link = (href: string, text: string) => (
    <a class="button" href={href} target="_blank" rel="noopener">
      {text}
    </a>
  );
  const tools = [
    link('/desk/projector', say('tournament.projector')),
    last && !running && link(`${shownUrl(desk, 'tournament')}${language}.html`, say('tournament.replays')),
  ];
  return (
    <Frame visit={visit} title={say('place.tournament')} tools={tools} refreshSeconds={running && 2}>
      {fault !== undefined && <p class="alert typed">{visit.tell(fault)}</p>}
      {running ? (
        <Form visit={visit} action="/stop-tournament">
          <button type="submit">{say('tournament.stop')}</button>
        </Form>
      ) : (
        <Form visit={visit} action="/tournament" hidden={{ after: last?.seed ?? '' }} class="panel stack">
          <p>{say('tournament.about')}</p>
          <div class="fields">
            <Select name="game" label={say('tournament.game')} options={games} />
            <Field name="games" label={say('tournament.games')} value="40" required {...AS_NUMBER} />
            <Tick name="kit" label={say('tournament.kit')} isOn />
          </div>
          <button type="submit" class="primary">
            {say('tournament.start')}
          </button>
        </Form>
      )}
      {(running || last) && (
        <section class="panel stack">
          <Board visit={visit} most={100} />
          {!running &&
            last?.leftOut.slice(0, 100).map(({ name, reason }) => (
              <p key={name} class="quiet">
                {say('tournament.left-out', { name, reason })}
              </p>
            ))}
        </section>
      )}
    </Frame>
  );
}

export const tournament: Section = {
  pages: { '/tournament': async (visit) => <TournamentPage visit={visit} games={await gamesFor(visit)} /> },
  actions: {
    '/tournament': async (visit, { fields }) => {
      const { tournaments } = visit.desk;
      // A module's address would be run outside the sandbox, so only what the page offers is taken.
      const [chosen] = (await gamesFor(visit)).find(([value]) => value === fields.game) ?? [];
      if (!chosen) throw slip('form.broken');
      const games = Number(latinDigits(fields.games ?? ''));
      if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES)
        throw slip('tournament.bad-games', { most: MOST_GAMES });
      if ((fields.after ?? '') !== (tournaments.last()?.seed ?? '')) throw slip('decided-meanwhile');
      const isOwn = chosen.startsWith('@');
      const [game = '', rules] = isOwn ? [chosen] : chosen.split(' ');
      const yardsticks = fields.kit ? ['random', ...(isOwn ? [] : ['greedy'])] : [];
      tournaments.start({ game, rules, games, yardsticks }, visit.language);
      return {};
    },
    '/stop-tournament': async ({ desk }) => {
      await desk.tournaments.stop();
      return {};
    },
  },
};
