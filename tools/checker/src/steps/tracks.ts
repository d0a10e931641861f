// The steps from a template to a whole package. The templates' READMEs and tests have the same, in the same order.
import type { Code, StepTitle } from '../messages/en.ts';

/** The findings that belong to each step, with the one to tell first at the front. */
export type Track = Partial<Record<StepTitle, readonly Code[]>>;

export const ENGINE: Track = {
  'step.train': [
    'never-trains',
    'trains-only-some',
    'id-number',
    'teach-result',
    'soldier-not-listed',
    'soldier-unordered',
    'soldier-shape',
    'pair-swapped',
    'power-string',
    'wrong-power',
    'soldier-order',
    'live-state',
    'unknown-id-throws',
    'unknown-id-accepted',
  ],
  'step.walk': ['never-move', 'distance-origin', 'wrong-distance'],
  'step.hit': ['never-arrive', 'stays-after-arrival', 'arrival-skipped', 'wrong-damage'],
  'step.fight': [
    'never-meet',
    'winner-dies',
    'equals-pass',
    'equals-survive',
    'power-lost',
    'fight-skipped',
    'wrong-soldier-gone',
    'gone-early',
    'overtaking',
  ],
  'step.pay': ['coins-unchecked', 'coins-not-spent', 'order-refused', 'exact-coins-refused'],
  'step.end': ['health-negative', 'teach-after-end', 'not-frozen'],
  'step.deaths': [
    'no-events',
    'callback-called',
    'add-event-returns',
    'event-silent',
    'event-too-soon',
    'callback-replaced',
    'callback-dropped',
    'event-on-arrival',
    'event-count',
    'event-argument',
    'event-place-mirrored',
    'event-place',
    'event-late',
    'event-id-ignored',
  ],
};

export const RENDERER: Track = {
  'step.status': ['status-not-shown', 'banner-not-shown'],
  'step.buttons': ['target-not-offered', 'press-changed', 'press-unchecked', 'buttons-remade'],
  'step.panels': ['panel-not-shown'],
  'step.news': ['say-not-shown', 'refusal-not-shown'],
  'step.shapes': ['board-blank', 'shape-not-drawn'],
  'step.labels': ['label-not-drawn'],
  'step.pictures': ['sprite-not-drawn'],
};

const MOVING: Code[] = ['bot-idle', 'bot-stalls', 'bot-illegal'];

export const DUEL_BOT: Track = {
  'step.train': [...MOVING, 'bot-hoards'],
  'step.save': ['bot-no-giant'],
  'step.defend': ['bot-no-defence'],
  'step.thrift': ['bot-too-weak', 'bot-defends-twice'],
  'step.finish': ['bot-no-finish'],
};

export const BOT: Track = { 'step.move': MOVING, 'step.look': ['bot-blind'], 'step.win': ['bot-loses'] };
