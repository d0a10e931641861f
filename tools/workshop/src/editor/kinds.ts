const MEDIA: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  avif: 'image/avif',
  ico: 'image/x-icon',
  svg: 'image/svg+xml',
  mp3: 'audio/mpeg',
  wav: 'audio/wav',
  ogg: 'audio/ogg',
  opus: 'audio/ogg',
  m4a: 'audio/mp4',
  flac: 'audio/flac',
};

export const endingOf = (path: string): string => /\.([a-z\d]+)$/i.exec(path)?.[1]?.toLowerCase() ?? '';

/** The type of a picture or a sound. */
export const mediaTypeOf = (path: string): string | undefined =>
  Object.hasOwn(MEDIA, endingOf(path)) ? MEDIA[endingOf(path)] : undefined;

export const isScript = (path: string): boolean => /\.[cm]?[jt]sx?$/.test(path);
export const isInstalled = (path: string): boolean => path.startsWith('node_modules/');
/** What git and the command keep in a project. */
export const isHidden = (path: string): boolean => /^\.(git|kit)\//.test(path);

export const UPLOADED_ENDINGS = [...Object.keys(MEDIA), ...'js mjs ts json md txt css html'.split(' ')];
