import type { AppConfig, GameEntry } from '@manyhands/app-shell';
import type { Contract } from '@manyhands/core';

/** Each engine has a worker of its own, whose contract becomes the one that this engine keeps. */
export function withKeptContracts(config: AppConfig, kept: Readonly<Record<string, Contract>>): AppConfig {
  if (Object.keys(kept).length === 0) return config;
  function follow({ classic, ...entry }: GameEntry): GameEntry {
    const engines = Object.entries(classic?.engines ?? {}).map(([name, load]) => [
      name,
      () => {
        if (kept[name]) Object.assign(globalThis, { MANYHANDS_CONTRACT: kept[name] });
        return load();
      },
    ]);
    return { ...entry, classic: classic && { ...classic, engines: Object.fromEntries(engines) } };
  }
  return { ...config, games: config.games.map(follow) };
}
