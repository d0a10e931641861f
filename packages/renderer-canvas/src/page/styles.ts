import { DESK, PANEL_KINDS } from './desk-styles.ts';

// Properties that begin with `--_` are private. Nothing here needs more than Chrome 109, the last for Windows 7.
// Each text has a direction of its own, so its sides are named left and right, by its panel's direction.

const FRAME = `
.mh-holder { width: 100%; min-width: 0; align-self: start; }
.mh-game {
  --_text: var(--mh-text, #f5f6ff); --_panel: var(--mh-panel, #1e2340); --_accent: var(--mh-accent, #7c8cff);
  --_focus: var(--mh-highlight, #ffd75e); --_radius: var(--mh-radius, 14px); --_gap: 10px; --_icon: 22px;
  position: relative; display: flex; gap: var(--_gap); height: var(--_room, 0); padding: var(--_gap);
  overflow: hidden; outline: 0; font-size: 1rem; line-height: 1.25; text-align: start; color: var(--_text);
  background: var(--mh-background, radial-gradient(120% 90% at 50% 0, #1b2042, #0c0e1d));
  touch-action: manipulation; -webkit-tap-highlight-color: transparent; isolation: isolate;
}
.mh-game, .mh-game * { box-sizing: border-box; scrollbar-width: thin; scrollbar-color: #8888 transparent; }
.mh-main { flex: 1; display: flex; flex-direction: column; justify-content: center; gap: var(--_gap); min-width: 0; }
.mh-arena { position: relative; flex: 0 1 auto; min-height: 0; aspect-ratio: var(--_across) / var(--_down); width: 100%; }
.mh-board {
  position: absolute; inset: 0; margin: auto; width: var(--_board-width); height: var(--_board-height);
  direction: ltr; user-select: none; -webkit-user-select: none;
}
.mh-spots { position: absolute; inset: 0; overflow: clip; overflow-clip-margin: 6px; isolation: isolate; }
.mh-canvas { display: block; width: 100%; height: 100%; border-radius: var(--_radius); }
.mh-below, .mh-beside { display: flex; flex: none; gap: var(--_gap); overflow: hidden auto; }
.mh-below {
  direction: ltr; flex-wrap: wrap; justify-content: center; align-content: start;
  min-height: var(--_tallest); max-height: 45%;
}
.mh-below > * { flex: 1 1 13em; max-width: 34em; }
.mh-beside { flex-direction: column; width: clamp(15em, 26%, 22em); border-radius: var(--_radius); }
.mh-game :is(.mh-below, .mh-beside, .mh-desk, .mh-tally, .mh-count, .mh-label, .mh-rows, .mh-buttons, .mh-detail, .mh-key, .mh-value, .mh-headline):empty {
  display: none;
}
.mh-game :focus-visible { outline: 3px solid var(--_focus); outline-offset: -3px; }`;

const NOTICES = `
.mh-status { flex: none; text-align: center; font-weight: 700; font-size: 1.05em; overflow-wrap: anywhere; text-wrap: balance; }
[data-status] > * > .mh-status { min-height: 1.25em; }
.mh-game:not([data-status]) .mh-status { position: absolute; }
.mh-banner, .mh-toast { position: absolute; inset: 0; display: grid; place-items: center; pointer-events: none; }
.mh-banner { overflow: hidden; }
.mh-banner > * {
  width: 100%; padding: .4em 8%; text-align: center; overflow-wrap: anywhere; font-weight: 900; line-height: 1.15;
  font-size: max(1.3em, var(--_board-width) / 13); color: var(--_focus);
  text-shadow: 0 .06em 0 #0009, 0 0 .7em #ffae0080;
  background: linear-gradient(90deg, #0c0e1d00, #0c0e1ddd 18% 82%, #0c0e1d00);
  border-block: 3px solid; border-image: linear-gradient(90deg, #0000, currentColor, #0000) 1;
  animation: mh-pop .5s cubic-bezier(.2, 1.6, .4, 1);
}
.mh-toast { align-items: end; padding: var(--_gap); }
.mh-refusal {
  padding: .5em 1.1em; border-radius: 1.2em; font-weight: 700; text-align: center; overflow-wrap: anywhere;
  color: #fff; background: #b3233c; box-shadow: 0 3px 12px #0008; animation: mh-pop .15s;
}
.mh-spoken { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
@keyframes mh-pop { from { transform: scale(.6); opacity: 0; } }`;

const PANELS = `
.mh-panel {
  display: flex; flex-wrap: wrap; align-items: center; align-content: space-between; gap: calc(var(--_gap) * .7) var(--_gap);
  min-width: 0; padding: calc(var(--_gap) * .8) var(--_gap) var(--_gap); border-radius: var(--_radius);
  border-top: 3px solid var(--_accent); background: var(--_panel); overflow-wrap: anywhere;
}
.mh-heading:not([hidden]) { display: flex; align-items: center; gap: .35em; min-width: 0; }
.mh-title { font-weight: 800; }
.mh-rows { display: flex; flex-direction: column; flex: 1 1 100%; gap: 4px; min-width: 0; margin: 0; padding: 0; font-size: .9em; }
.mh-row { position: relative; display: flex; align-items: center; gap: .4em; min-width: 0; margin: 0; }
.mh-value { font-weight: 800; font-variant-numeric: tabular-nums; }
:where(.mh-panel[dir=ltr]) .mh-value { margin-left: auto; }
:where(.mh-panel[dir=rtl]) .mh-value { margin-right: auto; }
.mh-row > .mh-label { opacity: .85; min-width: 2ch; }
.mh-icon { display: none; flex: none; width: var(--_icon); height: var(--_icon); }
.mh-icon[data-shown] { display: block; }
.mh-meter { display: none; flex: 1 1 2em; height: .75em; border-radius: 1em; background: #0007; overflow: hidden; }
[data-meter] > .mh-meter { display: block; }
.mh-meter::before {
  content: ''; display: block; width: calc(var(--_full) * 100%); height: 100%; border-radius: inherit;
  background: linear-gradient(#fff5, #fff0 70%) var(--_accent); transition: width .25s;
}
[data-layout=list] > [data-meter] > .mh-meter { flex: 0 0 45%; margin-inline-start: auto; }
[data-layout=list] > [data-meter] > .mh-value { margin: 0; min-width: 3ch; text-align: center; }
.mh-rows[data-layout=chips] { flex: 1 1 auto; flex-flow: row wrap; }
[data-layout=chips] > .mh-row { min-height: 1.9em; padding: 0 .6em; border-radius: 1em; background: #8882; }
[data-layout=chips] > [data-meter] { flex: 1; min-width: fit-content; }
[data-layout=chips] .mh-meter { width: 2em; }
[data-layout=chips] .mh-value { min-width: 2ch; text-align: center; }`;

const BUTTONS = `
.mh-game :where(.mh-button, .mh-spot, .mh-undo) {
  all: unset; box-sizing: border-box; cursor: pointer; user-select: none; -webkit-user-select: none;
}
.mh-buttons { display: flex; flex: 1 1 100%; flex-wrap: wrap; gap: calc(var(--_gap) * .7); min-width: 0; }
.mh-game .mh-button {
  --_icon: 34px; position: relative; isolation: isolate; overflow: hidden; display: flex; flex: 1 1 auto;
  align-items: center; gap: .45em; min-height: 48px; padding: 4px .6em 7px; font-size: .95em;
  border-radius: calc(var(--_radius) * .75); background: #8882; touch-action: pan-y; transition: transform .06s;
}
.mh-game[data-live] :is(.mh-below .mh-button, .mh-spot) { touch-action: none; }
.mh-button::after, .mh-fill { content: ''; position: absolute; inset: 0; z-index: -1; }
.mh-button::after { border-radius: inherit; box-shadow: inset 0 -4px #0005, inset 0 1px #fff4; }
.mh-fill { background: var(--_accent); opacity: .45; width: calc(var(--_full, 1) * 100%); }
.mh-words { display: flex; flex: 1; flex-direction: column; align-items: center; text-align: center; }
[data-shown] + .mh-words { align-items: start; text-align: start; }
.mh-words > .mh-label { font-weight: 800; }
.mh-detail { font-size: .82em; text-wrap: balance; }
.mh-game .mh-key {
  flex: none; min-width: 1.7em; padding: .15em .3em; border: 0; border-radius: 5px; font: inherit; font-size: .78em;
  font-weight: 800; text-align: center; color: #171a30; background: #e9ebfa; box-shadow: 0 2px #8b90b5;
}
.mh-game .mh-button:is(:active, [data-down]) { transform: translateY(2px) scale(.98); }
.mh-button[aria-pressed=true]::after { box-shadow: inset 0 0 0 3px var(--_text); }
.mh-game [aria-disabled] { cursor: not-allowed; }
[aria-disabled] > .mh-fill { opacity: .25; width: calc(var(--_full, 0) * 100%); }
[aria-disabled] > :is(.mh-icon, .mh-words, .mh-key) { opacity: .7; filter: grayscale(.5); }
.mh-game .mh-spot {
  position: absolute; border-radius: min(var(--_radius), 30%);
  left: calc((var(--_x) - var(--_width) / 2) / var(--_across) * 100%); width: calc(var(--_width) / var(--_across) * 100%);
  top: calc((var(--_y) - var(--_height) / 2) / var(--_down) * 100%); height: calc(var(--_height) / var(--_down) * 100%);
}
.mh-spot > .mh-key { position: absolute; top: 6px; left: 6px; }
.mh-spot[aria-pressed=true] { box-shadow: 0 0 0 3px #fff, 0 0 0 5px #000a; }
.mh-game .mh-spot:is(:focus-visible, [data-down]) {
  z-index: 1; outline: 3px solid var(--_focus); outline-offset: 0; box-shadow: 0 0 0 5px #000c;
}
.mh-game[data-pointing] :is(.mh-button, .mh-spot, .mh-undo):focus-visible:not([data-down]) { outline: 0; box-shadow: none; }
@media (hover: hover) {
  .mh-button:hover:not([aria-disabled]) > .mh-fill { opacity: .55; }
  .mh-spot:hover:not([aria-disabled]) { background: #fff3; outline: 2px solid #fff; }
}
@media (any-hover: none) { .mh-key { display: none; } }
@media (forced-colors: active) {
  .mh-game :is(.mh-button, .mh-meter) { border: 1px solid; }
  .mh-game [aria-pressed=true] { border: 4px double; }
  .mh-game [aria-disabled] { color: GrayText; }
  .mh-meter::before { forced-color-adjust: none; background: Highlight; }
}
[data-paused] .mh-canvas { opacity: .6; }
.mh-game[data-calm] *, .mh-game[data-calm] ::before { animation: none; transition: none; }`;

/** The button that takes a move back lies over the end of the status line. A move on its way is told after a moment. */
const UNDO = `
.mh-game[data-undo] > .mh-main > .mh-status { display: grid; place-content: center; min-height: 44px; padding-inline: 8em; }
.mh-game[data-undo]:not([data-shape=wide]) > .mh-main > .mh-status { padding-inline: 0 48px; }
.mh-game .mh-undo:not([hidden]) {
  display: flex; flex: none; order: -1; place-self: end; align-items: center; justify-content: center; gap: .3em; z-index: 1;
  min-width: 44px; height: 44px; margin-bottom: calc(-44px - var(--_gap)); padding-inline: .6em;
  border-radius: calc(var(--_radius) * .75); background: #8883; font-weight: 700; font-size: .9em;
}
.mh-game .mh-undo[hidden], .mh-undo > .mh-key { display: none; }
.mh-undo::before { content: '↶' / ''; font-size: 1.6em; }
[dir=rtl] .mh-undo::before { scale: -1 1; }
.mh-undo[aria-disabled] { opacity: .45; }
:not([data-shape=wide]) > * > .mh-undo > .mh-label { position: absolute; clip-path: inset(50%); }
[data-shape=short][data-below] :is(.mh-status, .mh-undo) { grid-area: 1 / 1; }
.mh-game[data-shape=short][data-below] .mh-undo { margin: 0; }
[data-shape=short][data-flanks] .mh-undo { grid-area: 1 / 2; }
.mh-sending {
  position: absolute; top: var(--_gap); left: 50%; translate: -50%; width: max-content; max-width: 100%; padding: .5em 1.1em;
  border-radius: 1.2em; font-weight: 700; background: var(--_panel); box-shadow: 0 0 0 2px var(--_focus);
}
.mh-sending:empty { display: none; }
.mh-game[data-sending] :is(.mh-button, .mh-spot, .mh-undo) { cursor: progress; opacity: .5; transition: opacity 0s .25s; }
.mh-game .mh-board > .mh-sending { animation: mh-pop .01s .25s backwards; }`;

/** Held controls, the stick, dragging, and the mark that the arrows move over a target that has a pointer. */
const HANDS = `
.mh-game :is([data-held], [data-drags], [data-pointer], [data-stick]) { touch-action: none; -webkit-touch-callout: none; }
.mh-game [data-drags] { cursor: grab; }
.mh-game[data-dragging] [data-target] { cursor: grabbing; }
.mh-game :is(.mh-spot[data-primary], [data-drop]) { outline: 3px dashed var(--_focus); outline-offset: -3px; }
.mh-game[data-dragging] .mh-spot[data-drags] { outline: 0; background: none; box-shadow: none; }
.mh-game .mh-board .mh-spot[data-pointer][data-target] { z-index: auto; cursor: crosshair; background: none; outline: 0; box-shadow: none; }
.mh-game:not([data-pointing]) [data-pointer]:focus-visible::after {
  content: ''; position: absolute; left: var(--_left, 50%); top: var(--_top, 50%); padding: 9px; translate: -50% -50%;
  border: 3px solid var(--_focus); border-radius: 50%; box-shadow: 0 0 0 2px #000;
}
@media (pointer: coarse) {
  .mh-game .mh-buttons[data-stick] {
    display: grid; flex: none; grid-template: repeat(3, 44px) / repeat(3, 44px); gap: 0; margin: auto; direction: ltr;
    border-radius: 50%; background: #8883;
  }
  .mh-game [data-stick] > .mh-button { justify-content: center; min-height: 0; padding: 0; border-radius: 50%; }
  .mh-game [data-stick] :is(.mh-words, .mh-key, .mh-icon) { position: absolute; clip-path: inset(50%); }
  [data-stick] > ::before { content: '▲' / ''; }
  [data-stick] > [data-held=up] { grid-area: 1 / 2; }
  [data-stick] > [data-held=down] { grid-area: 3 / 2; rotate: 180deg; }
  [data-stick] > [data-held=left] { grid-area: 2 / 1; rotate: -90deg; }
  [data-stick] > [data-held=right] { grid-area: 2 / 3; rotate: 90deg; }
}
[data-held][data-down] > .mh-fill { opacity: .9; }`;

/** A phone upright (narrow) and on its side (short). */
const SMALL_SCREENS = `
.mh-game:is([data-shape=narrow], [data-shape=short]) { --_gap: 6px; --_icon: 18px; font-size: .875rem; }
:is([data-shape=narrow], [data-shape=short]) .mh-button { --_icon: 28px; min-height: 44px; }
:is([data-shape=narrow], [data-shape=short]) [data-layout=chips] > [data-value] > [data-shown] + .mh-label {
  position: absolute; width: 1px; height: 1px; min-width: 0; overflow: hidden; clip-path: inset(50%);
}
.mh-game[data-shape=narrow] { flex-direction: column; overflow-y: auto; }
[data-shape=narrow] > .mh-main { flex: 1 0 auto; max-height: 100%; }
[data-shape=narrow][data-beside] > .mh-main { flex-grow: 0; }
[data-shape=narrow] .mh-below { max-height: calc(var(--_room) * .6); }
[data-shape=narrow] .mh-below > * { flex-basis: 10em; }
[data-shape=narrow][data-flanks]:not([data-crowded]) .mh-rows { flex-basis: 100%; }
[data-shape=narrow][data-flanks]:not([data-crowded]) .mh-button { min-height: 52px; }
[data-shape=narrow] > .mh-beside { width: auto; }
[data-shape=short][data-below] > .mh-main {
  display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) var(--_side); --_side: max(34%, 15em);
}
[data-shape=short][data-below] .mh-arena { grid-area: 2 / 1; height: 100%; aspect-ratio: auto; }
[data-shape=short] .mh-below { grid-area: 1 / 2 / 3; min-height: 0; max-height: none; align-content: safe center; }
[data-shape=short] > .mh-beside { width: 24%; }`;

/** On a phone's side, several panels stand left and right of the board, under the thumbs. */
const FLANKS = `
.mh-game[data-shape=short][data-flanks] > .mh-main { --_side: 10em; grid-template-columns: var(--_side) minmax(0, 1fr) var(--_side); }
.mh-game[data-shape=short][data-flanks][data-crowded] > .mh-main { --_side: 13.5em; --_gap: 5px; }
.mh-game[data-shape=short][data-flanks] .mh-status { grid-area: 1 / 2; }
.mh-game[data-shape=short][data-flanks] .mh-arena { grid-area: 2 / 2; z-index: 1; }
[data-shape=short][data-flanks] .mh-below {
  grid-area: 1 / 1 / 3 / 4; display: grid; grid-auto-flow: column; justify-content: space-between; align-content: safe center;
  grid-template: repeat(var(--_tiers), auto) / var(--_side) var(--_side);
}`;

/** More than two panels below: two buttons to a row and, on a phone, no room for their icons. */
const CROWDED = `
.mh-game[data-crowded] .mh-below .mh-button { --_icon: 30px; flex-basis: 35%; gap: 4px; padding-inline: 5px; font-size: .86em; }
[data-crowded] .mh-below .mh-key { position: absolute; top: 4px; right: 4px; padding-block: 0; }
[data-crowded] .mh-below > [dir=rtl] .mh-key { right: auto; left: 4px; }
[data-crowded][data-shape=wide] .mh-below [aria-keyshortcuts] .mh-label { padding-inline-end: 1.3em; }
[data-crowded]:not([data-shape=wide]) .mh-below .mh-button > .mh-icon { display: none; }
[data-crowded]:not([data-shape=wide]) .mh-below .mh-words { align-items: center; text-align: center; font-size: 1.08em; }
[data-crowded]:not([data-shape=wide]) .mh-below .mh-rows { font-size: .8em; gap: 2px; }
[data-crowded]:not([data-shape=wide]) .mh-below .mh-row { --_icon: 14px; gap: 3px; padding-inline: 4px; }`;

/** Needs no `<style>` element, which a strict page would refuse. Returns the way to undo it. */
export function adoptStyles(element: HTMLElement): () => void {
  const root = element.getRootNode();
  const scope = root instanceof ShadowRoot ? root : document;
  const own = new CSSStyleSheet();
  own.replaceSync(
    FRAME + NOTICES + PANELS + BUTTONS + SMALL_SCREENS + FLANKS + CROWDED + PANEL_KINDS + DESK + UNDO + HANDS,
  );
  scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, own];
  return () => {
    scope.adoptedStyleSheets = scope.adoptedStyleSheets.filter((other) => other !== own);
  };
}
