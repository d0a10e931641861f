/** The report is printed, so it has light colours of its own and not the kit's theme. */
export const STYLE = `
:root { --ink: #1d2433; --soft: #5b6477; --line: #dde1ea; --paper: #f5f6fa; --accent: #2f55c8; --edit: #b45309; --hold: #b42318; }
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.55 system-ui, Vazirmatn, 'Segoe UI', Tahoma, 'Noto Sans Arabic', 'Noto Sans Hebrew', sans-serif; }
header, main { max-width: 1180px; margin: auto; padding: 0 20px; }
h1 { margin: 32px 0 12px; font-size: 2rem; }
h2 { margin: 0 0 12px; font-size: 1.3rem; }
h3 { margin: 0 0 6px; font-size: 1rem; }
p { margin: 4px 0; overflow-wrap: anywhere; }
a, .link { color: var(--accent); text-decoration: none; }
a:hover, summary:hover .link { text-decoration: underline; }
nav { display: flex; flex-wrap: wrap; gap: 4px 22px; margin: 16px 0; }
section, .figures div { background: white; border: 1px solid var(--line); border-radius: 10px; }
section { margin: 20px 0; padding: 20px; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 12px; margin: 0; }
.figures div { padding: 10px 16px; }
.figures dd { margin: 0; font-size: 1.7rem; font-weight: 700; }
.hint, dt, th, .id { color: var(--soft); font-size: .9rem; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 5px 10px; border-bottom: 1px solid var(--line); text-align: start; vertical-align: top; }
tr:last-child td { border: 0; }
.number { width: 1%; min-width: 3.5em; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.bar { width: 20%; vertical-align: middle; }
.bar i { display: block; height: 9px; border-radius: 5px; background: var(--accent); }
.tag { padding: 1px 8px; border-radius: 9px; background: #e8ebf3; font-size: .8rem; font-weight: 600; white-space: nowrap; }
.tag.held { background: #fde8e6; color: var(--hold); }
.levels { display: grid; grid-template-columns: repeat(auto-fit, minmax(200px, 1fr)); gap: 16px; font-size: .9rem; }
.levels > div { padding: 8px 10px; border: 1px solid var(--line); border-radius: 8px; background: var(--paper); }
.levels td { padding: 3px 4px; }
.levels .number { min-width: 1.5em; }
.levels .scroll { max-height: 21.6em; }
article { padding: 12px 0; border-top: 1px solid var(--line); }
.verdict { color: #166534; font-weight: 600; }
.choices { display: grid; grid-template-columns: max-content 1fr; gap: 4px 14px; align-items: baseline; margin: 8px 0 0; }
.choices dd { margin: 0; }
code, pre { font: 13px/1.5 ui-monospace, Consolas, 'DejaVu Sans Mono', monospace; }
.choices code { display: inline-block; padding: 2px 8px; border-radius: 5px; background: var(--paper); user-select: all; overflow-wrap: anywhere; }
summary { padding: 5px 0; cursor: pointer; }
.student { border-top: 1px solid var(--line); }
.student > summary b { float: inline-end; }
.student > div { margin-bottom: 12px; padding: 4px 10px; border-radius: 8px; background: var(--paper); scroll-margin-top: 50px; }
.sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 12px; }
figure { margin: 0; overflow-wrap: anywhere; }
figure img { display: block; width: 100%; height: 220px; object-fit: contain; image-rendering: pixelated; background: var(--paper); }
pre { max-height: 36em; margin: 4px 0; overflow: auto; border: 1px solid var(--line); border-radius: 6px; font-size: 12px; tab-size: 2; }
pre span { display: block; padding-left: 4.5em; text-indent: -4.5em; white-space: pre-wrap; }
pre span::before { content: attr(data-line); display: inline-block; width: 4.5em; padding-right: 1em; box-sizing: border-box; color: var(--soft); text-align: right; text-indent: 0; }
.same { background: #eaf0ff; }
mark { background: #ffd97a; }
.graph { min-width: 900px; direction: ltr; font-size: 12px; }
.graph path { fill: none; stroke: var(--accent); stroke-width: 1.6; stroke-opacity: .7; }
.graph:where(.dense) path { stroke-opacity: .3; }
.graph .edited { stroke: var(--edit); stroke-dasharray: 6 4; }
.graph:has(a:is(:hover, :focus)) :is(path, a) { opacity: .12; }
.graph rect { stroke: #1d243340; }
.graph .held rect { stroke: var(--hold); stroke-width: 2; }
.graph text { fill: var(--ink); }
.graph .count { font-weight: 700; text-anchor: end; }
.graph .column { font-size: 15px; font-weight: 700; text-anchor: middle; }
.l0 rect { fill: #e3f4e1; } .l1 rect { fill: #dfe8ff; } .l2 rect { fill: #fde5f1; }
.l3 rect { fill: #fff1cf; } .l4 rect { fill: #ebe4ff; } .l5 rect { fill: #d9f3f3; }
.key { margin-inline-end: 18px; white-space: nowrap; }
.key::before { content: ''; display: inline-block; width: 28px; margin-inline-end: 6px; border-top: 2px solid var(--accent); vertical-align: middle; }
.key.edited::before { border-top: 2px dashed var(--edit); }
.key.held::before { height: 10px; border: 2px solid var(--hold); border-radius: 4px; }
@media (max-width: 640px) { .choices, .sides { grid-template-columns: minmax(0, 1fr); } .bar { display: none; } section { padding: 12px; } }
@media print {
  body { background: white; }
  nav, summary .link, .bar { display: none; }
  pre, .scroll, .levels .scroll { max-height: none; overflow: visible; }
  details::details-content { display: block; content-visibility: visible; }
  .graph { min-width: 0; }
  .same, mark, .tag { print-color-adjust: exact; }
}
`;
