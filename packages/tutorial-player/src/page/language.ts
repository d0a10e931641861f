const KEY = 'manyhands:language';

export function chosenLanguage(offered: string[]): string {
  let chosen = '';
  try {
    chosen = localStorage[KEY];
  } catch {}
  return (
    [chosen, ...navigator.languages]
      .map((tag) => `${tag}`.slice(0, 2))
      .find((tag) => offered.includes(tag)) ?? 'en'
  );
}

export function rememberLanguage(tag: string): void {
  try {
    localStorage[KEY] = tag;
  } catch {}
}
