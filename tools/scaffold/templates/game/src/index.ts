export { bot } from './bot.js';
export { game } from './game.js';
export { presenter } from './presenter.js';
