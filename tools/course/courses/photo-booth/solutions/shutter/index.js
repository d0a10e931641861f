// A sample solution. It is laid over starter/shutter, and students never get it.
export const title = 'Three, two, one';

export function start(show, shoot) {
  const timers = ['3', '2', '1'].map((text, second) => setTimeout(show, second * 1000, text));
  timers.push(setTimeout(shoot, 3000));
  return () => timers.forEach(clearTimeout);
}
