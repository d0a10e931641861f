import { report } from './host.ts';

/** Event names, each with the arguments that its listeners get: `{ moved: [from: number, to: number] }`. */
export type EventMap<Events> = { [Name in keyof Events]: unknown[] };

/** One event as a wildcard listener gets it: the name, then the arguments. */
export type AnyEvent<Events extends EventMap<Events>> = {
  [Name in keyof Events]: [name: Name, ...args: Events[Name]];
}[keyof Events];

/** Each way of listening returns a function that stops it. */
export interface Listenable<Events extends EventMap<Events>> {
  on<Name extends keyof Events>(name: Name, listener: (...args: Events[Name]) => void): () => void;
  once<Name extends keyof Events>(name: Name, listener: (...args: Events[Name]) => void): () => void;
  /** The wildcard: hears every event. */
  onAny(listener: (...event: AnyEvent<Events>) => void): () => void;
}

export interface Bus<Events extends EventMap<Events>> extends Listenable<Events> {
  /** An event emitted by a listener waits until everyone has heard the current one. */
  emit<Name extends keyof Events>(name: Name, ...args: Events[Name]): void;
}

interface Subscription {
  /** `undefined` for the wildcard. */
  name: unknown;
  listener: (...args: never) => void;
  active: boolean;
}

/** `onError` gets what a listener throws; by default it goes to the console. */
export function createBus<Events extends EventMap<Events>>(onError = report): Bus<Events> {
  // Replaced, never changed, so that listeners can come and go during a delivery.
  let subscriptions: Subscription[] = [];
  const waiting: [unknown, unknown[]][] = [];
  let delivering = false;

  function subscribe(name: unknown, listener: Subscription['listener']) {
    const subscription = { name, listener, active: true };
    subscriptions = [...subscriptions, subscription];
    return () => {
      subscription.active = false;
      subscriptions = subscriptions.filter((other) => other.active);
    };
  }

  function deliver(name: unknown, args: unknown[]) {
    for (const subscription of subscriptions) {
      if (!subscription.active) continue;
      const listener = subscription.listener as (...args: unknown[]) => void;
      try {
        if (subscription.name === name) listener(...args);
        else if (subscription.name === undefined) listener(name, ...args);
      } catch (error) {
        onError(error);
      }
    }
  }

  return {
    on: subscribe,
    onAny: (listener) => subscribe(undefined, listener),
    once(name, listener) {
      const stop = subscribe(name, (...args: Events[typeof name]) => {
        stop();
        listener(...args);
      });
      return stop;
    },
    emit(name, ...args) {
      if (delivering) {
        waiting.push([name, args]);
        return;
      }
      if (!subscriptions.length) return;
      delivering = true;
      try {
        deliver(name, args);
        for (const event of waiting) deliver(...event);
      } finally {
        delivering = false;
        if (waiting.length) waiting.length = 0;
      }
    },
  };
}
