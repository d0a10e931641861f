import type { Text } from '@manyhands/core';
import { useEffect, useState } from 'preact/hooks';
import { refreshOwn } from '../account.ts';
import { ask, type Classroom, followedHere, type Listing } from '../classroom.ts';
import { withoutScope } from '../names.ts';
import { nameOf } from '../packs.ts';
import { remarksOf } from '../problem.ts';
import { fetchLatest, type Latest, latestOf, planOf, publish, type Receipt } from '../publishing.ts';
import type { Studio } from '../studio.ts';
import { keyOf } from '../work.ts';
import { Entry, type In, Menu, Switch } from './controls.tsx';
import { Alert, Dialog, useJob } from './dialog.tsx';
import { hasLosses, Losses } from './losses.tsx';

const versionsByName = (list: Listing[]) =>
  Object.fromEntries(list.map(({ name, version }) => [name, version]));

/** The class's tutorials, of which one on each topic can be ticked. */
function useTutorials(studio: Studio, listings: readonly Listing[]) {
  const { work } = studio;
  const isRetry = studio.ledger[nameOf(studio)]?.unanswered;
  const [wanted, setWanted] = useState({
    ...(!isRetry && followedHere(studio.account?.locker)),
    ...work.tutorials,
  });
  const all = listings
    .filter(({ kind, name }) => kind === 'tutorial' && !name.startsWith('@manyhands/'))
    .map((listing) => ({ ...listing, topic: listing.topic ?? listing.name }))
    .sort((a, b) => a.topic.localeCompare(b.topic));
  const ticked = [
    ...new Map(all.filter(({ name }) => name in wanted).map((one) => [one.topic, one])).values(),
  ];
  const tick = (tutorial: Listing, on: boolean) =>
    setWanted(
      versionsByName([...ticked.filter(({ topic }) => topic !== tutorial.topic), ...(on ? [tutorial] : [])]),
    );
  const choices = all.length > 0 && (
    <fieldset>
      <legend>{studio.say('tutorials')}</legend>
      {all.map((tutorial) => (
        <Switch
          label={studio.say('tutorial', {
            topic: tutorial.topic,
            authors: tutorial.authors.join(', '),
            name: tutorial.name,
          })}
          value={ticked.includes(tutorial)}
          onChange={(on) => tick(tutorial, on)}
        />
      ))}
    </fieldset>
  );
  return { tutorials: versionsByName(ticked), choices };
}

/** The class's version of a package. Until it has come, nothing can be said of what a new one would drop. */
function useLatest({ own }: Studio, api: URL, name: string) {
  const wanted = latestOf(own, name)?.tarball;
  const [got, setGot] = useState<{ wanted?: string; latest?: Latest; problem?: readonly Text[] }>({});
  useEffect(() => {
    let isWanted = true;
    fetchLatest(api, own, name).then(
      (latest) => isWanted && setGot({ wanted, latest }),
      (error) => isWanted && setGot({ problem: remarksOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [wanted]);
  const isReady = !wanted || got.wanted === wanted;
  return { isReady, latest: wanted && isReady ? got.latest : undefined, problem: got.problem ?? [] };
}

function Naming({ studio, name }: In & { name: string }) {
  const { say, work } = studio;
  const packs = studio.own.filter(({ kind }) => kind === 'art').map((one) => one.name);
  const rename = (name: string) => studio.change({ ...studio.work, name }, 'name');
  return (
    <>
      {packs.length > 0 && (
        <Menu
          label={say('publish-as')}
          value={packs.includes(name) ? name : ''}
          options={[
            ['', say('as-new')],
            ...packs.map((name) => [name, say('as-version', { name })] as const),
          ]}
          onChange={(chosen) => rename(withoutScope(chosen))}
        />
      )}
      <Entry
        dir="ltr"
        label={say('package')}
        value={work.name}
        placeholder={withoutScope(name)}
        onChange={rename}
      />
    </>
  );
}

export function Publish({ studio, api, classroom }: In & { api: URL; classroom: Classroom }) {
  const { say } = studio;
  const { busy, problem, run } = useJob();
  const [listings, setListings] = useState<Listing[]>();
  const [receipt, setReceipt] = useState<Receipt>();
  const [agreed, setAgreed] = useState('');
  useEffect(() => {
    void run(async () => {
      await refreshOwn(studio, api);
      setListings(await ask<Listing[]>(api, 'packages'));
    });
  }, []);

  const name = nameOf(studio);
  const { tutorials, choices } = useTutorials(studio, listings ?? []);
  const { isReady, latest, problem: unfetched } = useLatest(studio, api, name);
  const plan = planOf(studio, classroom, name, tutorials, latest);
  const isOtherKind = studio.own.some((one) => one.name === name && one.kind !== 'art');
  // A tick is for the very losses that were shown.
  const losses = `${name} ${latest?.version} ${[...plan.dropped, ...plan.replaced].map(keyOf)}`;
  const mustAgree = !isOtherKind && hasLosses(plan);
  const isBarred = isOtherKind || !isReady || (mustAgree && agreed !== losses);
  const send = () =>
    run(async () => setReceipt(await studio.inTurn(() => publish(studio, api, classroom, plan))));

  return (
    <Dialog studio={studio} title={say('publish-to', { name: classroom.name })} busy={busy || !isReady}>
      {listings && !receipt && (
        <fieldset class="plan" disabled={busy}>
          <p>{say('signed-in', { name: classroom.me.name })}</p>
          <Naming studio={studio} name={name} />
          {choices}
          {mustAgree && (
            <>
              <Losses studio={studio} plan={plan} />
              <Switch
                label={say('publish-anyway')}
                value={agreed === losses}
                onChange={(on) => setAgreed(on ? losses : '')}
              />
            </>
          )}
          {isOtherKind && <Alert studio={studio} lines={[{ key: 'name-taken', params: { name } }]} />}
          {!isOtherKind && isReady && <p>{say('will-publish', { name, version: plan.version })}</p>}
          <button type="button" class="primary" disabled={isBarred} onClick={send}>
            {say('publish')}
          </button>
        </fieldset>
      )}
      <div role="status">
        {receipt && (
          <>
            <p class="done">{say('published', { name: receipt.name, version: receipt.version })}</p>
            <p class="quiet" dir="auto">
              {receipt.message}
            </p>
            <a href={new URL('..', api).href}>{say('gallery')}</a>
          </>
        )}
      </div>
      <Alert studio={studio} lines={problem.length > 0 || receipt ? problem : unfetched} />
    </Dialog>
  );
}
