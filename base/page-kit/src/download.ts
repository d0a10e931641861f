/** Hands the reader a file. */
export function saveFile(
  name: string,
  contents: string | Uint8Array,
  type = 'application/octet-stream',
): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // A browser may read it only after it has asked where to save.
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
