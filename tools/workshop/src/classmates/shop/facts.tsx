// What is said of a package wherever it is shown. Its name, description and authors are a classmate's text.
import { isKind } from '@manyhands/package-format';
import type { Listing } from '@manyhands/scaffold';
import type { Gain } from '../offer.ts';
import type { Say } from '../words.ts';

export const kindName = (kind: string, say: Say): string => (isKind(kind) ? say(`kind.${kind}`) : kind);

export const authorsOf = ({ authors, team }: Listing, say: Say): string =>
  authors.map((author) => `\u2068${author}\u2069`).join(say('and')) || team;

export function gainInWords(gain: Gain, listing: Listing, say: Say): string {
  const { author, user, why, instead = '', scaled, isHeld, isEdited } = gain;
  let gives = why
    ? say(`why.${why}`, { instead })
    : say('gives', { author, user, authors: authorsOf(listing, say) });
  if (isEdited) gives = say('gives.edited', { gives });
  if (scaled) gives = say('gives.scaled', { gives, ...scaled });
  return isHeld ? say('gives.held', { gives }) : gives;
}

export const Gives = ({ gain, listing, say }: { gain: Gain; listing: Listing; say: Say }) => (
  <p class={gain.why || gain.isEdited ? 'quiet' : 'good'}>{gainInWords(gain, listing, say)}</p>
);

export function Facts({ listing, say }: { listing: Listing; say: Say }) {
  const { kind, topic, check, users } = listing;
  return (
    <p class="mates-facts quiet">
      {[kindName(kind, say), ...(topic ? [topic] : [])].map((text) => (
        <span key={text}>
          <bdi>{text}</bdi>
        </span>
      ))}
      <span>{authorsOf(listing, say)}</span>
      <span class={check?.ok === false ? 'fault' : undefined}>
        {say(check ? (check.ok ? 'check.ok' : 'check.failed') : 'check.none')}
      </span>
      <span>{users > 0 ? say('users', { count: users }) : say('users.none')}</span>
    </p>
  );
}

/** A line that takes the package's first plugin, or else all that it exports. */
export function importLine(key: string, listing?: Listing): string {
  const { entry = '.', export: exported = '*' } = listing?.provides[0] ?? {};
  const words = key.match(/[a-z\d]+/gi) ?? [];
  const name = words
    .map((word, at) => (at ? word[0]?.toUpperCase() + word.slice(1) : word.replace(/^\d/, '_$&')))
    .join('');
  const taken =
    exported === 'default' ? name : /^[a-z_$][\w$]*$/i.test(exported) ? `{ ${exported} }` : `* as ${name}`;
  return `import ${taken} from '${key}${/^\.[\w./-]*$/.test(entry) ? entry.slice(1) : ''}';`;
}

export const lessonsOf = (name: string): string => `/kit/learn.html?package=${name}`;
