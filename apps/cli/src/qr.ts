import { renderUnicodeCompact } from 'uqr';

/** A QR code in half blocks. With `colour` it is dark on light whatever the terminal's theme. */
export function qrText(link: string, colour: boolean): string {
  const lines = renderUnicodeCompact(link, { border: 2 }).split('\n');
  return lines.map((line) => (colour ? `\u001b[97;40m${line}\u001b[0m` : line)).join('\n');
}
