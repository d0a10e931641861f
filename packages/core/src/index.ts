export type {
  ArtKinds,
  ArtPack,
  Attribution,
  Burst,
  Effect,
  Frame,
  Picture,
  Slots,
  Sound,
  Spread,
} from './art.ts';
export { findArt } from './art.ts';
export { type BotSettings, chooseAtRandom, seatBot } from './bots.ts';
export { type AnyEvent, type Bus, createBus, type EventMap, type Listenable } from './bus.ts';
export { type Chance, chanceOf, type Seed, scriptedChance, seededChance } from './chance.ts';
export { type ClassicEngine, type ClassicSoldier, type ClassicStatus, findClassicEngine } from './classic.ts';
export { type Clock, type ManualClock, manualClock, realClock } from './clock.ts';
export { type App, composeApp } from './compose.ts';
export { builtContract, type Contract, STANDARD_CONTRACT } from './contract.ts';
export type { BoardTarget, Move, PadButton, Panel, Row, Tally, Target } from './controls.ts';
export { copyData } from './data.ts';
export {
  type AnyBot,
  type AnyGame,
  type AnyPresenter,
  type Cap,
  type GameDescription,
  type PresentedGame,
  USUAL_PACE,
  withPresenter,
} from './description.ts';
export type { Box, Camera, Group, Item, Label, Paint, Point, Shape, Sprite } from './drawing.ts';
export type { Bot, BotTurn, Credit, Game, Outcome, Refusal, RuleTools, Seat, Viewer } from './game.ts';
export { KEYS, keysOf, padOf } from './keys.ts';
export type { Line, Span } from './lines.ts';
export { createMatch, type Match, type MatchSettings } from './match.ts';
export { MismatchError } from './mismatch.ts';
export type { AppParts, Look } from './parts.ts';
export type { Display, Presenter, Presenting } from './presenter.ts';
export type { Prompt, Reply } from './prompt.ts';
export type { Renderer, Screen, Stage } from './renderer.ts';
export { ReplayError, type ResumeSettings, resumeMatch } from './replay.ts';
export type { Replay } from './replay-data.ts';
export type { Cue, Loop, PresentedScene, Scene } from './scene.ts';
export type { Player, PlaySettings, Session } from './session.ts';
export type { ActResult, Table, TableNotices } from './table.ts';
export {
  type Catalogues,
  createTranslator,
  latinDigits,
  type Message,
  type Params,
  type Text,
  type Translate,
  type Translation,
  textDirection,
} from './text.ts';
