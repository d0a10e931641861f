import type { AppConfig } from '@manyhands/app-shell';
import { underContract } from '@manyhands/arena';

/** The games with the numbers that the teacher has announced. Whoever is not signed in gets the standard ones. */
export async function gamesOfClass({ games }: AppConfig, api: URL): Promise<AppConfig['games']> {
  const response = await fetch(new URL('contract', api)).catch(() => undefined);
  const contract = response?.ok ? await response.json() : undefined;
  return games.map((game) => underContract(game, contract));
}
