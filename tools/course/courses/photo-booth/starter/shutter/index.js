export const title = 'My shutter';

/** `show(text)` writes on the screen, and `shoot()` takes a photo. Returns a function that cancels the rest. */
export function start(show, shoot) {
  // Your work goes here: give people time to get ready, with setTimeout or setInterval.
  show('Smile!');
  shoot();
}
