// 1. Import Castle from './castle.js'.

// 2. Give each team a castle of its own.
const castles = {};

export function get_status() {
  // 3. Return the four keys.
}
