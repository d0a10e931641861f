import { SHORTEST_PASSWORD } from '../accounts/accounts.ts';
import type { Refusal } from '../errors.ts';
import { SampleDoors } from '../sample/doors.tsx';
import { Frame } from './frame.tsx';
import { Install } from './install.tsx';
import { isKey, type Visit } from './visit.ts';

export function wordingOf({ say }: Visit, { code }: Refusal): string {
  const key = `refusal.${code}`;
  return say(isKey(key) ? key : 'refusal.other');
}

/** Only a path on this server, since a link to the sign-in form may come from anyone. */
export const ownPath = (path?: string | null): string | undefined =>
  path && /^\/(?!\/)[!-[\]-~]*$/.test(path) ? path : undefined;

/** `next` is where the student was going. */
export function SignInPage(props: { visit: Visit; id?: string; next?: string; refusal?: Refusal }) {
  const { visit, id, next, refusal } = props;
  const { say } = visit;
  const exact = { required: true, dir: 'ltr', autocapitalize: 'none', spellcheck: false } as const;
  const form = (isFirst: boolean) => (
    <form
      class="panel stack"
      method="post"
      action="/gallery/sign-in"
      aria-label={say(isFirst ? 'sign-in.first' : 'sign-in.again')}
    >
      <h2>{say(isFirst ? 'sign-in.first' : 'sign-in.again')}</h2>
      {next && <input type="hidden" name="next" value={next} />}
      <label>
        {say('id')}
        <input {...exact} name="id" value={id} autocomplete="username" />
      </label>
      {isFirst && (
        <label>
          {say('code')}
          <input {...exact} name="code" autocomplete="off" placeholder="XXXX-XXXX-XXXX" />
        </label>
      )}
      <label>
        {say(isFirst ? 'password.new' : 'password')}
        <input
          required
          dir="ltr"
          type="password"
          name="password"
          minLength={isFirst ? SHORTEST_PASSWORD : undefined}
          autocomplete={isFirst ? 'new-password' : 'current-password'}
        />
      </label>
      <p class="quiet">{say(isFirst ? 'password.advice' : 'password.forgot')}</p>
      <button class="primary" type="submit">
        {say('sign-in')}
      </button>
    </form>
  );
  return (
    <Frame visit={visit} title={say('sign-in')}>
      <div class="narrow stack">
        <h1>{say('sign-in')}</h1>
        {!visit.student && <p class="quiet">{say('sign-in.why')}</p>}
        {refusal && (
          <p class="alert" role="alert">
            {wordingOf(visit, refusal)}
          </p>
        )}
        {visit.room.isSample && <SampleDoors visit={visit} next={next} />}
        <div class="halves">
          {form(false)}
          {form(true)}
        </div>
        {visit.oldAddress && <a href={visit.oldAddress}>{say('moving.link')}</a>}
        <Install visit={visit} />
      </div>
    </Frame>
  );
}
