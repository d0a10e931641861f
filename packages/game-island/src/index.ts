export type {
  ActionOf,
  IslandAction,
  IslandRefusal,
  IslandRefusalCode,
  IslandRefusals,
  Shortfall,
  Terms,
} from './actions.ts';
export { BEGINNER_BOARD, dots, type Layout, type Port, type Terrain, type Tile, YIELDS } from './board.ts';
export {
  CARDS,
  type Card,
  type Cards,
  countCards,
  DEVELOPMENT_CARDS,
  type DevelopmentCard,
  PIECES,
  type Piece,
  PRICES,
  type Purchase,
  RESOURCES,
  type Resource,
} from './cards.ts';
export { demonstration } from './demonstration.ts';
export type { Gain, IslandEvents } from './events.ts';
export { type IslandGame, island } from './game.ts';
export {
  EDGES,
  type Edge,
  edgeAt,
  edgeBetween,
  HEXES,
  type Hex,
  hexAt,
  VERTICES,
  type Vertex,
  vertexAt,
} from './geometry.ts';
export { type IslandOptions, RULE_SETS, type RuleSet, type Rules } from './options.ts';
export type { IslandState } from './rules/state.ts';
export type { Answer, Award, FaceDown, IslandView, Move, Offer, Phase, PlayerView } from './view.ts';
