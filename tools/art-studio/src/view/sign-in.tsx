import { useState } from 'preact/hooks';
import { signIn } from '../account.ts';
import { type In, Switch } from './controls.tsx';
import { Alert, useJob } from './dialog.tsx';

export function SignIn({ studio, api }: In & { api: URL }) {
  const { say, className, notice } = studio;
  const [first, setFirst] = useState(false);
  const { busy, problem, run } = useJob();
  return (
    <main class="door" data-busy={busy}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const fields = Object.fromEntries(new FormData(event.currentTarget));
          studio.set({ notice: undefined });
          void run(() => signIn(studio, api, fields));
        }}
      >
        {className && <h2 dir="auto">{className}</h2>}
        <p class="quiet">{say('why-sign-in')}</p>
        <label class="field">
          <span>{say('id')}</span>
          <input type="text" name="id" dir="ltr" autocomplete="username" autocapitalize="none" required />
        </label>
        <Switch label={say('first-time')} value={first} onChange={setFirst} />
        {first && (
          <label class="field">
            <span>{say('code')}</span>
            <input type="text" name="code" dir="ltr" autocomplete="off" required />
          </label>
        )}
        <label class="field">
          <span>{say(first ? 'new-password' : 'password')}</span>
          <input
            type="password"
            name="password"
            dir="ltr"
            autocomplete={first ? 'new-password' : 'current-password'}
            required
          />
        </label>
        <button type="submit" class="primary" disabled={busy}>
          {say('sign-in')}
        </button>
        <Alert studio={studio} lines={notice?.problem ? notice.lines : problem} />
      </form>
    </main>
  );
}
