/** It comes with the card, since each page that shows the card has a style sheet of its own. */
export const STYLE = `
body:has(.manyhands-account) { margin: 0; background: #12152a; }
.manyhands-account {
  display: grid; place-items: center; box-sizing: border-box; min-height: 100dvh; padding: 16px;
  background: #12152a; color: #eef1ff; color-scheme: dark;
  font: 16px / 1.5 "Heebo Variable", "Vazirmatn Variable", system-ui, sans-serif;
}
.manyhands-account:lang(fa) { font-family: "Vazirmatn Variable", "Heebo Variable", system-ui, sans-serif; }
.manyhands-account section {
  display: grid; gap: 14px; box-sizing: border-box; width: min(28rem, 100%); padding: 24px;
  border-radius: 16px; background: #1c2140; overflow-wrap: anywhere;
}
.manyhands-account :is(h1, p, ul) { margin: 0; }
.manyhands-account h1 { font-size: 1.4rem; outline: none; }
.manyhands-account p { color: #b4bbe4; }
.manyhands-account [role="alert"] { color: #ff9d9d; }
.manyhands-account ul { max-height: 30vh; overflow: auto; }
.manyhands-account :is(a, button) {
  padding: 10px 14px; border: 1px solid #4a5390; border-radius: 11px; background: #2c335f; color: inherit;
  font: inherit; font-weight: 700; text-align: center; text-decoration: none; cursor: pointer;
}
.manyhands-account .primary { border-color: #ffd24d; background: #ffd24d; color: #12152a; }
`;

/** Presses go through it, so that it never stands between a student and their work. */
export const NOTICE_STYLE = `
.manyhands-unsent {
  position: fixed; z-index: 1000; inset: auto 8px 8px; display: grid; gap: 6px; box-sizing: border-box;
  width: fit-content; max-width: min(40rem, 100% - 16px); margin: auto; padding: 8px 14px; border-radius: 11px;
  background: #ffd24d; color: #12152a; font-size: 15px; line-height: 1.4; pointer-events: none;
}
.manyhands-unsent p { margin: 0; color: inherit; }
.manyhands-unsent button {
  justify-self: end; padding: 6px 14px; border: 0; border-radius: 8px; background: #12152a; color: #eef1ff;
  font: inherit; cursor: pointer; pointer-events: auto;
}
`;
