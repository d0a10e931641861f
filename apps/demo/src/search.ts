// Downloaded only for a game that has no hard bot of its own.
export { searchBot } from '@manyhands/arena';
