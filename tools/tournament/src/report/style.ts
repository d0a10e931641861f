export const STYLE = `
body { max-width: 64rem; margin: 0 auto; padding: 1rem; line-height: 1.5 }
h1 { margin: 0; color: var(--gold) }
h2 { margin: 2rem 0 .5rem }
p, small, thead, .none { color: var(--quiet) }
p { margin: .5rem 0 }
a { color: inherit }
nav { display: flex; gap: 1rem; justify-content: end }
nav [aria-current=true] { color: var(--gold); text-decoration: none }
.table { margin: 1rem 0; overflow-x: auto; border-radius: 14px; background: var(--surface) }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap }
th, td { padding: .55rem .7rem; text-align: end }
thead th { font-size: .85rem; font-weight: normal }
tbody tr { border-top: 1px solid var(--raised) }
tbody th, .name { text-align: start }
tbody th a { text-decoration-color: var(--line) }
tbody tr:first-child b { color: var(--gold) }
.range { width: 25%; min-width: 8rem }
.range i { display: block; height: 12px; min-width: 12px; border-radius: 6px; background: radial-gradient(circle, var(--gold) 5px, #7c8cff 6px) }
ul { margin: 0; padding: 0; list-style: none }
li, details { margin: .4rem 0; padding: .6rem 1rem; border-radius: 10px; background: var(--surface); overflow-wrap: anywhere }
code { display: block; color: var(--quiet); font-size: .85rem }
summary { cursor: pointer; font-weight: bold }
dl { display: grid; grid-template-columns: fit-content(45%) 1fr; gap: .5rem 1rem; align-items: center }
dd, .key, .key > span { display: flex; flex-wrap: wrap; gap: 4px; align-items: center }
dd { margin: 0 }
.key { gap: 1rem }
.wins, .draws, .losses, .unfinished { width: 28px; line-height: 28px; border-radius: 7px; color: #fff; text-align: center; text-decoration: none; background: var(--line) }
.wins { background: #1c7a48 }
.losses { background: #a83246 }
.unfinished { background: var(--raised) }
@media (max-width: 640px) { .range { display: none } }
`;
