import { Castle } from './castle.js';

const castles = { first: new Castle(), second: new Castle() };

export function get_status() {
  return {
    'first castle health': castles.first.health,
    'first castle soldiers': castles.first.report(),
    'second castle health': castles.second.health,
    'second castle soldiers': castles.second.report(),
  };
}
