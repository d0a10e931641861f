export const title = 'Count';

/** `show(text)` writes on the screen, and `shoot()` takes a photo. Returns a function that cancels the rest. */
export function start(show, shoot) {
  // Your work goes here: give people time to get ready, with setTimeout or setInterval.
  let left = 3;
  show(String(left));
  const timer = setInterval(() => {
    left--;
    if (left > 0) {
      show(String(left));
    } else {
      clearInterval(timer);
      shoot();
    }
  }, 1000);
  return () => clearInterval(timer);
}
