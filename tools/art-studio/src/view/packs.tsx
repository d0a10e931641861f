import { piecesOf } from '@manyhands/art-import';
import { useEffect, useState } from 'preact/hooks';
import { claim, refreshOwn } from '../account.ts';
import type { OwnPackage, OwnVersion } from '../classroom.ts';
import { isEmpty } from '../desk.ts';
import { reopen, switchTo } from '../packs.ts';
import { livePack, titleOf, type Work } from '../work.ts';
import type { In } from './controls.tsx';
import { Alert, Dialog, useJob } from './dialog.tsx';
import { Flipbook } from './flipbook.tsx';

const timeIn = (language: string, time: number | string) =>
  new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });

function Summary({ studio, work }: In & { work: Work }) {
  const [picture] = Object.values(livePack(work).pictures ?? {});
  const details = [
    work.base ?? work.name,
    work.artist,
    studio.say('pieces', { count: piecesOf(work).length }),
    work.left && work !== studio.work && timeIn(studio.language, work.left),
  ];
  return (
    <>
      {picture && <Flipbook picture={picture} side={40} />}
      <div>
        <b dir="auto">{titleOf(work, studio.language) || studio.say('untitled')}</b>
        <p class="quiet">
          {details.filter(Boolean).map((detail, at) => (
            <>
              {at > 0 && ' · '}
              <bdi>{detail}</bdi>
            </>
          ))}
        </p>
      </div>
    </>
  );
}

function Published({ studio, api, pack: { name, versions } }: In & { api: URL; pack: OwnPackage }) {
  const { say, language } = studio;
  const [wanted, setWanted] = useState('');
  const chosen = versions.find(({ version }) => version === wanted) ?? versions.at(-1);
  const describe = ({ version, time, withdrawn }: OwnVersion) =>
    [version, time && timeIn(language, time), withdrawn && say('withdrawn')].filter(Boolean).join(' · ');
  function open() {
    studio.set({ dialog: undefined });
    if (chosen) void reopen(studio, api, name, chosen);
  }
  return (
    <li>
      <div>
        <b>
          <bdi>{name}</bdi>
        </b>
        <select
          aria-label={say('version-of', { name })}
          value={chosen?.version}
          onChange={({ currentTarget }) => setWanted(currentTarget.value)}
        >
          {[...versions].reverse().map((one) => (
            <option value={one.version}>{describe(one)}</option>
          ))}
        </select>
      </div>
      <button type="button" onClick={open}>
        {say('open-this')}
      </button>
    </li>
  );
}

/** The artist's packs in this browser, and every version that the team has published. */
export function Packs({ studio }: In) {
  const { say, api, desk, unclaimed } = studio;
  const { busy, problem, run } = useJob();
  useEffect(() => void (api && run(() => refreshOwn(studio, api))), []);
  const published = studio.own.filter(({ kind }) => kind === 'art');
  function open(work: Work) {
    studio.set({ dialog: undefined });
    void switchTo(studio, work);
  }
  function remove(work: Work) {
    if (confirm(say('delete-sure', { title: titleOf(work, studio.language) || say('untitled') })))
      studio.setDesk({ ...desk, others: desk.others.filter((other) => other !== work) });
  }
  return (
    <Dialog studio={studio} title={say('packs')} busy={busy}>
      {unclaimed && (
        <>
          <h3>{say('whose')}</h3>
          <ul class="packs">
            <li>
              <Summary studio={studio} work={unclaimed.desk.work} />
              <button
                type="button"
                onClick={() => {
                  studio.set({ dialog: undefined });
                  void studio.attempt(() => claim(studio, unclaimed).then(() => []));
                }}
              >
                {say('mine')}
              </button>
            </li>
          </ul>
          <p class="quiet">{say('whose-help')}</p>
        </>
      )}
      <h3>{say('packs-here')}</h3>
      {isEmpty(desk.work) && desk.others.length === 0 && <p class="quiet">{say('no-packs')}</p>}
      <ul class="packs">
        {!isEmpty(desk.work) && (
          <li>
            <Summary studio={studio} work={desk.work} />
            <span class="done">{say('open-now')}</span>
          </li>
        )}
        {desk.others.map((work) => (
          <li key={work.id}>
            <Summary studio={studio} work={work} />
            <button type="button" onClick={() => open(work)}>
              {say('open-this')}
            </button>
            <button type="button" onClick={() => remove(work)}>
              {say('delete')}
            </button>
          </li>
        ))}
      </ul>
      {api && published.length > 0 && (
        <>
          <h3>{say('packs-published')}</h3>
          <ul class="packs">
            {published.map((pack) => (
              <Published key={pack.name} studio={studio} api={api} pack={pack} />
            ))}
          </ul>
        </>
      )}
      <Alert studio={studio} lines={problem} />
    </Dialog>
  );
}
