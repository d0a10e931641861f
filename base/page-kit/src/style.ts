import controls from '../styles/controls.css';
import theme from '../styles/theme.css';

/** Both style sheets as text, for a page or a component that carries its own. */
export const PAGE_STYLE: string = /* @__PURE__ */ [theme, controls].join('\n');
