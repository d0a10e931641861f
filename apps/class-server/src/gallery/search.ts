/** Text as a search compares it. An Arabic keyboard has other forms of two Persian letters. */
export const folded = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replace(/[يى]/g, 'ی').replace(/ك/g, 'ک');
