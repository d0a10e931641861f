import type { Text } from '@manyhands/core';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  ask,
  type Classroom,
  followedHere,
  type Listing,
  type Me,
  nextVersion,
  publish,
} from '../classroom.ts';
import { remarksOf } from '../studio.ts';
import { packageName } from '../work.ts';
import { Icon, type In, Switch } from './controls.tsx';

function SignIn({ studio: { say }, onSubmit }: In & { onSubmit(fields: object): void }) {
  const [first, setFirst] = useState(false);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(Object.fromEntries(new FormData(event.currentTarget)));
      }}
    >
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
      <button type="submit" class="primary">
        {say('sign-in')}
      </button>
    </form>
  );
}

export function Publish({ studio, classroom, onClose }: In & { classroom: Classroom; onClose(): void }) {
  const { say, work } = studio;
  const { api, me } = classroom;
  const dialog = useRef<HTMLDialogElement>(null);
  const [listings, setListings] = useState<Listing[]>();
  const [wanted, setWanted] = useState({ ...followedHere(), ...work.tutorials });
  const [problem, setProblem] = useState<readonly Text[]>([]);
  const [receipt, setReceipt] = useState<Awaited<ReturnType<typeof publish>>>();
  const [busy, setBusy] = useState(false);
  const setMe = (me?: Me) => studio.set({ classroom: { ...classroom, me } });

  async function attempt(job: () => Promise<unknown>) {
    setBusy(true);
    setProblem([]);
    await job().catch((error) => {
      if (error.message === 'server signed-out') setMe();
      setProblem(remarksOf(error));
    });
    setBusy(false);
  }
  useEffect(() => {
    dialog.current?.showModal();
    void attempt(async () => setListings(await ask(api, 'packages')));
  }, []);

  const tutorials = (listings ?? [])
    .filter(({ kind, name }) => kind === 'tutorial' && !name.startsWith('@manyhands/'))
    .map((listing) => ({ ...listing, topic: listing.topic ?? listing.name }))
    .sort((a, b) => a.topic.localeCompare(b.topic));
  const ticked = new Map(tutorials.filter(({ name }) => name in wanted).map((one) => [one.topic, one]));
  const versions = (list: Listing[]) => Object.fromEntries(list.map(({ name, version }) => [name, version]));
  const tick = (tutorial: Listing, on: boolean) =>
    setWanted(
      versions([
        ...[...ticked.values()].filter(({ topic }) => topic !== tutorial.topic),
        ...(on ? [tutorial] : []),
      ]),
    );

  async function send(me: Me) {
    const tutorials = versions([...ticked.values()]);
    const accepted = await publish(classroom, me, { ...work, tutorials });
    // The name is settled now, so a new title does not make a second package.
    studio.change({
      ...studio.work,
      tutorials,
      scope: me.scope,
      name: accepted.name.replace(/.*\//, ''),
      version: accepted.version,
    });
    setReceipt(accepted);
  }
  const name = me && packageName(work, me.scope);

  return (
    <dialog ref={dialog} aria-labelledby="publishing" aria-busy={busy} onClose={onClose}>
      <div class="path">
        <h2 id="publishing">{say('publish-to', { name: classroom.name })}</h2>
        <button
          type="button"
          class="remove"
          aria-label={say('close')}
          onClick={() => dialog.current?.close()}
        >
          <Icon name="close" />
        </button>
      </div>
      {!me && (
        <SignIn
          studio={studio}
          onSubmit={(fields) => attempt(async () => setMe(await ask(api, 'sign-in', JSON.stringify(fields))))}
        />
      )}
      {me && name && listings && !receipt && (
        <>
          <div class="buttons">
            {say('signed-in', { name: me.name })}
            <button
              type="button"
              onClick={() => attempt(() => ask(api, 'sign-out', '{}').then(() => setMe()))}
            >
              {say('sign-out')}
            </button>
          </div>
          {tutorials.length > 0 && (
            <fieldset>
              <legend>{say('tutorials')}</legend>
              {tutorials.map((tutorial) => (
                <Switch
                  label={say('tutorial', {
                    topic: tutorial.topic,
                    authors: tutorial.authors.join(', '),
                    name: tutorial.name,
                  })}
                  value={ticked.get(tutorial.topic) === tutorial}
                  onChange={(on) => tick(tutorial, on)}
                />
              ))}
            </fieldset>
          )}
          <p>{say('will-publish', { name, version: nextVersion(listings, name) })}</p>
          <button type="button" class="primary" disabled={busy} onClick={() => attempt(() => send(me))}>
            {say('publish')}
          </button>
        </>
      )}
      <div role="status">
        {receipt && (
          <>
            <p class="done">{say('published', { name: receipt.name, version: receipt.version })}</p>
            <p class="quiet" lang="en" dir="ltr">
              {receipt.message}
            </p>
            <a href={new URL('..', api).href}>{say('gallery')}</a>
          </>
        )}
      </div>
      {problem.length > 0 && (
        <p class="problem" role="alert">
          {problem.map(studio.translate).join(' ')}
        </p>
      )}
    </dialog>
  );
}
