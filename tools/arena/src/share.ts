/** All three are from 0 to 1. */
export interface WinShare {
  share: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** A share of wins with its 95% interval. It is Wilson's, which stays sound at no wins and at all. */
export function winShare(wins: number, games: number): WinShare {
  if (!games) return { share: 0, low: 0, high: 1 };
  const middle = (wins + (Z * Z) / 2) / (games + Z * Z);
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4)) / (games + Z * Z);
  return { share: wins / games, low: wins ? middle - reach : 0, high: wins < games ? middle + reach : 1 };
}
