const UNSEEN =
  'position: absolute; width: 1px; height: 1px; min-width: 0; overflow: hidden; clip-path: inset(50%);';

/** Tallies, tiles, bars and buttons in columns, wherever their panel is. */
export const PANEL_KINDS = `
.mh-panel[aria-current] { box-shadow: inset 0 0 0 2px var(--_accent); }
.mh-tally { display: flex; flex-wrap: wrap; align-items: center; justify-content: inherit; gap: 0 1px; font-weight: 800; }
.mh-row > .mh-tally { gap: 0 .5em; }
.mh-mark { --_icon: 20px; display: flex; align-items: center; gap: 3px; }
.mh-mark[data-faint] { opacity: .5; }
.mh-row[data-tone=faint] :is(.mh-icon, .mh-mark > .mh-icon) { opacity: .45; }
.mh-row[data-tone=faint] :is(.mh-value, .mh-count) { font-weight: 400; opacity: .75; }
.mh-row[data-tone=strong] > * { color: var(--_focus); font-weight: 800; opacity: 1; }
[data-layout=chips] > [data-tone=strong] { box-shadow: inset 0 0 0 2px var(--_focus); }
.mh-game .mh-button > .mh-value { margin: 0; }
.mh-game .mh-button[data-primary] { color: #1d1700; background: var(--_focus); }
.mh-button[data-primary] > .mh-fill { display: none; }
.mh-game .mh-button[data-primary]:focus-visible { outline-color: var(--_text); box-shadow: inset 0 0 0 5px #000; }
.mh-game [data-tally][aria-disabled] > .mh-words { opacity: 1; filter: none; }
[data-tally][aria-disabled] .mh-label { opacity: .7; }

.mh-game [data-columns] .mh-button { flex-basis: calc(100% / var(--_columns) - var(--_gap) * .7); min-width: 0; }
.mh-game :is([data-columns=many], [data-tiles]) .mh-button,
[data-layout=tiles] > .mh-row {
  --_icon: 26px; flex-direction: column; justify-content: center; gap: 1px; padding: 4px 2px 7px; font-size: .9em;
}
:is([data-columns=many], [data-tiles]) .mh-words { flex: none; align-items: center; max-width: 100%; text-align: center; }
[data-columns=many] [data-tally] > .mh-icon { display: none; }
.mh-game :is([data-columns], [data-tiles]) .mh-key {
  position: absolute; top: 3px; right: 3px; min-width: 1.35em; padding: 0 2px; font-size: .68em; box-shadow: none;
}
.mh-game :is([data-columns], [data-tiles])[dir=rtl] .mh-key { right: auto; left: 3px; }

[data-tiles] > :is(.mh-rows, .mh-buttons) { flex-flow: row nowrap; gap: 4px; }
.mh-game [data-tiles] :is(.mh-row, .mh-button) { --_icon: 30px; flex: 1 1 0; min-width: 0; }
[data-layout=tiles] > .mh-row { padding: 4px 0 2px; border-radius: 9px; background: #8882; }
.mh-game [data-layout=tiles] .mh-value { margin: 0; font-size: 1.45em; line-height: 1.1; }
.mh-game [data-tiles] .mh-button > .mh-value {
  position: absolute; top: 2px; left: 2px; min-width: 1.35em; padding: 0 3px; border-radius: 1em; text-align: center;
  color: var(--_panel); background: var(--_text);
}
.mh-game [data-tiles][dir=rtl] .mh-button > .mh-value { left: auto; right: 2px; }
.mh-game [data-tiles] .mh-button[aria-disabled] > .mh-value { color: var(--_text); background: var(--_panel); font-weight: 400; }
[data-tiles=many] [data-shown] ~ :is(.mh-label, .mh-words) { ${UNSEEN} }
.mh-game [data-tiles=many] .mh-key { display: none; }

.mh-rows[data-layout=bars] { flex-direction: row; gap: 2px; direction: ltr; }
[data-layout=bars] > .mh-row { flex: 1; flex-direction: column; gap: 1px; font-size: .85em; text-align: center; }
[data-layout=bars] .mh-label { order: 1; font-weight: 800; }
.mh-game [data-layout=bars] .mh-value { order: -1; margin: 0; font-weight: 400; }
.mh-game [data-layout=bars] .mh-meter { display: flex; align-items: end; flex: none; width: 70%; height: 3em; border-radius: 3px; }
[data-layout=bars] .mh-meter::before { width: 100%; height: calc(var(--_full) * 100%); }`;

/** To save height: tiles to press, and on a phone all tiles. */
const TITLE_AT_START =
  ':is(.mh-desk > [data-tiles]:has(.mh-button), :not([data-shape=wide]) > .mh-desk > [data-tiles])';

/** With a desk there are three columns, or the board and one that scrolls, or a stack. */
export const DESK = `
.mh-desk { display: flex; flex: none; flex-direction: column; gap: calc(var(--_gap) * .7); }
.mh-desk .mh-button { min-width: fit-content; }
[data-desk] .mh-status { display: grid; place-content: center; }
[data-desk] > .mh-beside { gap: 6px; font-size: .92em; }
[data-desk] > .mh-beside > * { flex: none; gap: 4px var(--_gap); padding-block: 4px 7px; }
[data-desk] > .mh-beside [data-layout=chips] { flex-basis: 100%; gap: 3px; }
[data-desk] [data-layout=chips] > .mh-row { min-height: 24px; padding-inline: 6px; }
[data-desk] > .mh-beside [data-layout=list] { gap: 1px; }


[data-desk][data-across="3"] > .mh-desk { width: clamp(21em, 28%, 27em); overflow: hidden auto; }
[data-desk][data-across="3"] > .mh-beside { order: -1; width: clamp(15em, 25%, 26em); }

.mh-game[data-desk][data-across="2"] { display: grid; grid-template: auto 1fr / minmax(0, 1fr) min(24em, 54%); overflow-y: auto; }
[data-desk][data-across="2"] > .mh-main { position: sticky; top: 0; grid-row: 1 / 3; height: calc(var(--_room) - 2 * var(--_gap)); }
.mh-game[data-desk]:not([data-across="3"]) > .mh-beside { width: auto; height: max-content; overflow: visible; }

.mh-game[data-desk][data-across="1"] { flex-direction: column; overflow-y: auto; }
.mh-game[data-desk][data-across="1"] > .mh-main { flex: none; max-height: max(40%, 100% - var(--_desk, 0px) - var(--_gap)); }
.mh-game[data-desk]:not([data-across="3"]) .mh-status { min-height: 2.5em; }
[data-desk][data-across="1"][data-shape=wide] > :is(.mh-desk, .mh-beside) { flex-flow: row wrap; }
[data-desk][data-across="1"][data-shape=wide] .mh-panel { flex: 1 1 20em; }

/* On a phone a panel is little more than its buttons. */
:not([data-shape=wide]) > .mh-desk > .mh-panel { padding: 0; border: 0; background: none; }
${TITLE_AT_START} { flex-wrap: nowrap; column-gap: 6px; }
${TITLE_AT_START} > .mh-heading { flex: 0 0 3.7em; flex-direction: column; gap: 0; font-size: .9em; }
${TITLE_AT_START} .mh-title { max-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
:not([data-shape=wide]) > .mh-desk [data-tiles] [data-shown] ~ :is(.mh-label, .mh-words) { ${UNSEEN} }
:not([data-shape=wide]) > .mh-desk [data-tiles=few] .mh-row { --_icon: 26px; flex-direction: row; gap: 3px; min-height: 38px; padding: 0; }
:not([data-shape=wide]) > .mh-desk [data-tiles=many] .mh-row { --_icon: 20px; padding: 2px 0 0; font-size: .8em; }
.mh-game:not([data-shape=wide]) [data-columns=many] .mh-button { --_icon: 20px; font-size: .92em; }
.mh-game:not([data-shape=wide]) .mh-button .mh-mark { --_icon: min(16px, 4.1vw); }
[data-shape=short] > .mh-desk .mh-button { min-height: 40px; }
.mh-game[data-shape=short] .mh-button .mh-mark { --_icon: 14px; }
.mh-game[data-desk][data-shape=short][data-across] .mh-status { min-height: 1.25em; font-size: 1em; }`;
