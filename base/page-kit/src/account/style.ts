/** It comes with the card, since each page has a style sheet of its own. Each of those has the kit's theme. */
export const STYLE = `
.manyhands-account { display: grid; place-items: center; box-sizing: border-box; min-height: 100dvh; padding: 16px; }
.manyhands-account section {
  display: grid; gap: 14px; box-sizing: border-box; width: min(28rem, 100%); padding: 24px;
  border-radius: 16px; background: var(--surface); overflow-wrap: anywhere;
}
.manyhands-account :is(h1, p, ul) { margin: 0; }
.manyhands-account h1 { font-size: 1.4rem; outline: none; }
.manyhands-account p { color: var(--quiet); }
.manyhands-account [role="alert"] { color: var(--bad); }
.manyhands-account ul { max-height: 30vh; overflow: auto; }
.manyhands-account :is(a, button) {
  padding: 10px 14px; border: 1px solid var(--line); border-radius: 11px; background: var(--raised); color: inherit;
  font: inherit; font-weight: 700; text-align: center; text-decoration: none; cursor: pointer;
}
.manyhands-account .primary { border-color: var(--gold); background: var(--gold); color: var(--on-gold); }
`;

/** Presses go through it, so that it never stands between a student and their work. */
export const NOTICE_STYLE = `
.manyhands-unsent {
  position: fixed; z-index: 1000; inset: auto 8px 8px; display: grid; gap: 6px; box-sizing: border-box;
  width: fit-content; max-width: min(40rem, 100% - 16px); margin: auto; padding: 8px 14px; border-radius: 11px;
  background: var(--gold); color: var(--on-gold); font-size: 15px; line-height: 1.4; pointer-events: none;
}
.manyhands-unsent p { margin: 0; color: inherit; }
.manyhands-unsent button {
  justify-self: end; padding: 6px 14px; border: 0; border-radius: 8px; background: var(--ground); color: var(--ink);
  font: inherit; cursor: pointer; pointer-events: auto;
}
`;
