import { get_status } from './engine.js';

console.log(get_status());
