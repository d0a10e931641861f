import type { Refusal } from '../errors.ts';
import { PackageName, packageUrl } from './cards.tsx';
import { Frame } from './frame.tsx';
import { wordingOf } from './sign-in.tsx';
import type { Visit } from './visit.ts';

export const withdrawUrl = (name: string): string => `/gallery/withdraw/${name}`;

/** Asks first. It then says that it is done, or why not. */
export function WithdrawPage({ visit, name, refusal }: { visit: Visit; name: string; refusal?: Refusal }) {
  const { say } = visit;
  const isOffered = !!visit.room.shelf.latest(name);
  return (
    <Frame visit={visit} title={say('withdraw')}>
      <div class="narrow stack">
        <h1>
          <PackageName name={name} />
        </h1>
        {refusal && (
          <p class="alert" role="alert">
            {wordingOf(visit, refusal)}
          </p>
        )}
        {isOffered ? (
          <form class="panel stack" method="post" action={withdrawUrl(name)}>
            <h2>{say('withdraw.ask')}</h2>
            <p>{say('withdraw.effect')}</p>
            <p>{say('withdraw.undo')}</p>
            <div class="row">
              <button class="primary" type="submit">
                {say('withdraw')}
              </button>
              <a class="button" href={packageUrl(name)}>
                {say('withdraw.keep')}
              </a>
            </div>
          </form>
        ) : (
          <div class="panel stack" role="status">
            <h2>{say('withdraw.done')}</h2>
            <p>{say('withdraw.undo')}</p>
            <a href="/">{say('back')}</a>
          </div>
        )}
      </div>
    </Frame>
  );
}
