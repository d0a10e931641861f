/// <reference path="./css.d.ts" />
// The workbench's panels, for a page that keeps a repository of its own. They do not bring isomorphic-git.
import style from './style.css';

export { conflictsIn, isWholeConflict, markerLine, undecided } from '../conflicts.ts';
export { ahead, includes, uncommitted } from '../history.ts';
export { ChangesPanel } from './changes-panel.tsx';
export { ConflictBar } from './conflict-bar.tsx';
export { HistoryPanel } from './history-panel.tsx';
export { Toolbar } from './toolbar.tsx';
export { type PanelProps, sayer } from './words.tsx';

/** For an element of the class `manyhands-git`. */
export const GIT_STYLE: string = style;
