import { posix } from 'node:path';
import { isPicture, type Source } from './sources.ts';

const isReadOnly = ({ medium, path, loaded }: Source) =>
  !loaded && (medium === 'prose' || /(^|\/)(readme|credits|authors)[^/]*$/i.test(path));

/** The ending of a name that is put together at run time, as in `name + '.png'`. */
const endingAlone = (ending: string) => RegExp(`["'\`}*]\\.?${ending}["'\`?]`);

/** Marks the pictures that a package's code and pages cannot load. Where that cannot be told, a picture has no mark. */
export function markIllustrations(sources: Source[], buildOnly: boolean): void {
  const pictures = sources.filter(({ path, loaded, role }) => isPicture(path) && !loaded && role !== 'built');
  if (pictures.length === 0) return;
  const textOf = (some: Source[]) => some.map(({ text = '' }) => text.toLowerCase()).join('\n');
  const prose = textOf(sources.filter(isReadOnly));
  const code = textOf(
    sources.filter(
      (source) => !isReadOnly(source) && source.role !== 'test' && (buildOnly || source.role !== 'built'),
    ),
  );
  for (const picture of pictures) {
    const { base, ext } = posix.parse(picture.path.toLowerCase());
    const isIn = (text: string) => text.includes(base) || text.includes(base.replaceAll(' ', '%20'));
    if (isIn(code) || endingAlone(ext.slice(1)).test(code)) continue;
    picture.illustration = isIn(prose) ? 'in-prose' : 'unnamed';
  }
}
