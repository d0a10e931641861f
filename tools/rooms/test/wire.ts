import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to a server on loopback that can stall, as a bad network does: nothing closes, and nothing gets through. */
export async function wireTo(address) {
  const url = new URL(address);
  const { port } = url;
  const sockets = new Set();
  let held: (() => void)[] | undefined;
  const pass = (deed) => (held ? held.push(deed) : deed());
  function carry(from, to) {
    sockets.add(from);
    from.on('data', (bytes) => pass(() => to.write(bytes)));
    from.on('close', () => pass(() => to.end()));
    from.on('error', () => {});
  }
  const relay = createServer((near) => {
    const far = connect(Number(port), '127.0.0.1');
    carry(near, far);
    carry(far, near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = `${relay.address().port}`;
  return {
    url: url.href,
    stall() {
      held = [];
    },
    mend() {
      const deeds = held;
      held = undefined;
      for (const deed of deeds) deed();
    },
  };
}
