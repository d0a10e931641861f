import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { InputError } from '@manyhands/languages';
import { Redis } from 'ioredis';
import { phrase } from './phrase.ts';

/** Colyseus's own presence and driver, once Redis has answered. They would wait for it for ever. */
export async function connectRedis(url: string, onError: (error: unknown) => void) {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) throw new InputError(phrase('redis-address'));
  // The address may hold a password, so messages give only its host.
  const { host } = new URL(url);
  const trial = new Redis(url, { lazyConnect: true, retryStrategy: () => null, connectTimeout: 5000 });
  let reason = '';
  trial.on('error', (error) => {
    reason ||= error.message;
  });
  try {
    await trial.connect();
    await trial.ping();
  } catch (error) {
    reason ||= (error as Error).message;
    throw new InputError(phrase('redis-silent', { host, reason }));
  } finally {
    trial.disconnect();
  }

  // Colyseus does not await all its commands, and one that gave up during an outage would end the process.
  const patient = { maxRetriesPerRequest: null };
  const options = { ...trial.options, ...patient, lazyConnect: false, retryStrategy: () => 500 };
  const presence = new RedisPresence(options);
  const driver = new RedisDriver(options);
  const { pub, sub } = presence as unknown as Record<'pub' | 'sub', Redis>;
  const clients = [pub, sub, (driver as unknown as { _client: Redis })._client];
  for (const client of clients) client.on('error', () => {});
  pub.on('ready', () =>
    pub.once('reconnecting', () => onError(`Lost Redis at ${host}. Nobody can join until it is back.`)),
  );
  return { presence, driver };
}
