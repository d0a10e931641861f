import type { Slots } from '@manyhands/core';
import { builtInGames } from '@manyhands/games';
import { isKit, KINDS } from '@manyhands/package-format';
import { type Bundle, bundle } from '../bundle/build.ts';
import { createLab } from '../bundle/lab.ts';
import { findEntries } from '../bundle/resolve.ts';
import { checkUnderContracts } from '../classic/history.ts';
import { Breach, finding } from '../finding.ts';
import { type Lab, stepsFor } from '../lab.ts';
import type { Sighting, Survey } from '../probes/plugins.ts';
import { coachBot } from '../steps/coach.ts';
import { watchTraining } from '../steps/training.ts';
import type { Subject } from '../subject.ts';
import { staleBuild } from './freshness.ts';
import { bundleOtherGames } from './games.ts';
import { checkRenderers } from './renderer.ts';
import { MOVE_STEPS, runTrials } from './trials.ts';

const MOST_PLUGINS = 40;
const ANY_GAME = builtInGames.find(({ isSimplest }) => isSimplest)?.id ?? builtInGames[0].id;

/** Tries each presenter, bot and art pack with its game, wherever that is. */
async function checkGuests(
  subject: Subject,
  source: Bundle,
  own: Lab,
  sightings: Sighting[],
  sound: Set<Sighting>,
) {
  const { checkPack, checkSlots } = await import('./art.ts');
  const guests = sightings.filter(({ role }) => role === 'presenter' || role === 'bot');
  const packs = sightings
    .filter(({ role }) => role === 'art')
    .flatMap((sighting) => checkPack(subject, sighting) ?? []);
  const slots = packs.flatMap((pack) => Object.keys({ ...pack.pictures, ...pack.sounds, ...pack.effects }));
  const ids = new Set([
    ...guests.map(({ game = ANY_GAME }) => game),
    ...slots.map((slot) => slot.split('/')[0] ?? ''),
  ]);
  for (const { role, game = '' } of sightings) if (role === 'game') ids.delete(game);

  const others = await bundleOtherGames(subject, [...ids], packs.length > 0 ? /^\.(\/presenter)?$/ : /^\.$/);
  const lab = others.code ? createLab(subject, source, 'plugins', others.code) : own;
  const known = [...sightings];
  if (others.code) await lab.restart(MOVE_STEPS);
  for (const entry of others.entries) {
    const survey = lab.run<Survey>('survey', entry, true);
    if (survey.ok) known.push(...survey.value.sightings.filter(({ lacks }) => lacks.length === 0));
  }

  for (const guest of guests.filter(({ lacks }) => lacks.length === 0)) {
    const game = known.find(({ role, game: id }) => role === 'game' && id === (guest.game ?? ANY_GAME));
    if (!game) subject.problem(finding('unknown-game', { name: guest.export, game: guest.game ?? ANY_GAME }));
    else if (game.foreign || sound.has(game)) {
      const isWell = await runTrials(subject, lab, game, guest);
      if (isWell && subject.kind === 'bot' && guests.length === 1) await coachBot(subject, lab, game, guest);
    }
  }
  const presenters = known.filter(({ role, data }) => role === 'presenter' && data);
  for (const pack of packs)
    checkSlots(
      subject,
      pack,
      presenters.map(({ game = '', data }) => [game, data as Slots]),
    );
}

/** Checks a package whose exports are plugins. */
export async function checkPlugins(subject: Subject): Promise<void> {
  const { root, shelf, kind } = subject;
  const { roles } = KINDS[kind];
  const entries = findEntries(root);
  const stale = [...entries.values()].map(staleBuild).find(Boolean);
  if (stale) subject.note(stale);
  const source = await bundle({
    root,
    shelf,
    entries,
    node: roles.includes('renderer'),
    contract: subject.contracts.at(-1),
  });
  for (const [name, file] of source.unlisted) {
    subject[isKit(name) ? 'note' : 'problem'](finding('unlisted-dependency', { name }, { file }));
  }
  if (roles.includes('renderer')) return checkRenderers(subject, source, [...entries.keys()]);

  const lab = createLab(subject, source, 'plugins');
  await lab.restart(stepsFor(source.code));
  const surveys = [...entries.keys()].map((entry) => {
    const survey = lab.run<Survey>('survey', entry);
    if (!survey.ok) throw new Breach(lab.explain(survey.error, 'import'));
    return { entry, ...survey.value };
  });
  const sightings = surveys.flatMap((survey) => survey.sightings);
  if (sightings.length > MOST_PLUGINS) throw new Breach(finding('too-many', { most: MOST_PLUGINS }));
  const has = (role: string) => sightings.some((sighting) => sighting.role === role);
  if (!roles.includes('engine') && !roles.some(has)) {
    const [role] = roles;
    throw new Breach(
      role === 'art' || role === 'bot'
        ? finding(`no-${role}`)
        : finding('no-plugin', { roles: roles.join(', ') }),
    );
  }

  const sound = new Set<Sighting>();
  for (const sighting of sightings) {
    const { role, entry, export: name, game, lacks } = sighting;
    if (lacks.length > 0) subject.problem(finding('members-missing', { name, names: lacks.join(', ') }));
    else if (role !== 'art') subject.provide({ role, entry, export: name, game });
    if (role === 'game' && lacks.length === 0 && (await runTrials(subject, lab, sighting)))
      sound.add(sighting);
  }
  if (sightings.length > 0) await checkGuests(subject, source, lab, sightings, sound);

  const engines = surveys.filter(({ engine }) => engine === 'yes');
  // With nothing else to go by, the main entry is taken for an engine, so that a misspelt one is told why it is none.
  if (engines.length === 0 && !has('game'))
    engines.push(...surveys.filter(({ engine }) => engine || !has('presenter')).slice(0, 1));
  if (roles.includes('engine'))
    for (const { entry } of engines) {
      const [watched, lab] = watchTraining(subject, createLab(subject, source, 'engine'));
      await checkUnderContracts(watched, {
        lab,
        entry,
        steps: stepsFor(source.code),
        doubledKeys: source.doubledKeys,
      });
    }
}
