import { existsSync } from 'node:fs';
import { translateReport } from '@manyhands/checker';
import { isWithdrawn, planRulings } from '@manyhands/course/edit';
import { messageOf } from '@manyhands/languages';
import { isKit, scopeOf } from '@manyhands/package-format';
import { lookup } from 'mrmime';
import type { VNode } from 'preact';
import { usersOf } from '../../catalogue.ts';
import { Section as Panel } from '../../gallery/frame.tsx';
import { receiptOf } from '../../import/trust.ts';
import type { Release } from '../../shelf/release.ts';
import { type Files, unpack } from '../../shelf/tarball.ts';
import type { Change } from '../jobs/scoring.ts';
import { Form } from '../parts/fields.tsx';
import { Frame, whenScored } from '../parts/frame.tsx';
import { Filters, Go, isSought, PackageLink, Paged } from '../parts/lists.tsx';
import { phrase, slip } from '../phrase.ts';
import { pathOfPlace, propose } from '../proposals.ts';
import { shownUrl } from '../shown.ts';
import { takenDownIn, takenDownLine } from '../taken-down.ts';
import { type DeskVisit, deskUrl, type Section } from '../visit.ts';

const LONGEST_SHOWN = 300_000;

function Check({ visit: { room, say }, release }: { visit: DeskVisit; release: Release }) {
  const check = room.background.checkOf(release);
  const state = check ? (check.ok ? 'ok' : 'failed') : check === null ? 'none' : 'waiting';
  return (
    <span class={{ ok: 'good', failed: 'bad', none: 'quiet', waiting: 'quiet' }[state]}>
      {say(`check.${state}`)}
    </span>
  );
}

const Move = ({ visit, name, isDown }: { visit: DeskVisit; name: string; isDown?: boolean }) => (
  <Form visit={visit} action={isDown ? '/put-back' : '/take-down'} hidden={{ name }}>
    <button type="submit" aria-label={`${visit.say(isDown ? 'package.back' : 'package.down')} ${name}`}>
      {visit.say(isDown ? 'package.back' : 'package.down')}
    </button>
  </Form>
);

function List({ visit, down }: { visit: DeskVisit; down?: string[] }) {
  const { say, room, number } = visit;
  const { shelf } = room;
  const sought = (names: string[]) =>
    names.filter((name) => !isKit(name) && isSought(visit, name, visit.authorsOf(name)));
  const timeOf = (name: string) => shelf.latest(name)?.time ?? 0;
  const up = sought(shelf.names()).sort((a, b) => timeOf(b) - timeOf(a));
  const gone = sought([...new Set(down ?? shelf.withdrawn().map(({ name }) => name))]);
  return (
    <Frame visit={visit} title={say('place.packages')} tools={<Go to="/desk/hand-ins">{say('hand-in')}</Go>}>
      <Filters
        visit={visit}
        options={[
          ['up', say('step.published'), up.length],
          ['down', say('package.is-down'), gone.length],
        ]}
      />
      <Paged
        visit={visit}
        heads={
          down
            ? [say('package'), say('place.students'), '']
            : [
                say('package'),
                say('place.students'),
                say('package.received'),
                say('package.check'),
                say('used-by'),
                '',
              ]
        }
        items={down ? gone : up}
        row={(name) => {
          const release = down ? undefined : shelf.latest(name);
          const time = release && receiptOf(room, release).time;
          return [
            <th scope="row">
              {shelf.everyVersionOf(name).length > 0 ? <PackageLink name={name} /> : <code>{name}</code>}
            </th>,
            <td>{visit.authorsOf(name)}</td>,
            release && [
              <td class="quiet">{time ? visit.moment(time) : '–'}</td>,
              <td>
                <Check visit={visit} release={release} />
              </td>,
              <td>{number(usersOf(room, name).length)}</td>,
            ],
            <td class="number">
              <Move visit={visit} name={name} isDown={Boolean(down)} />
            </td>,
          ];
        }}
      />
    </Frame>
  );
}

/** A student's file is only ever text or a picture here. A picture cannot run the scripts that an SVG may hold. */
function FileView({ visit, path, bytes }: { visit: DeskVisit; path: string; bytes: Buffer }) {
  const type = lookup(path) ?? '';
  if (type.startsWith('image/') && bytes.length < 10 * LONGEST_SHOWN)
    return <img class="shot pixelated" alt={path} src={`data:${type};base64,${bytes.toString('base64')}`} />;
  if (bytes.includes(0)) return <p class="quiet">{visit.say('package.not-text')}</p>;
  return (
    <pre>{bytes.subarray(0, LONGEST_SHOWN).toString() + (bytes.length > LONGEST_SHOWN ? '\n…' : '')}</pre>
  );
}

function One({ visit, release, files }: { visit: DeskVisit; release: Release; files: Files }) {
  const { say, room, desk } = visit;
  const { name, version } = release;
  const isUp = room.shelf.versionsOf(name).includes(release);
  const checked = isUp ? room.background.checkOf(release) : undefined;
  const paths = [...files.keys()].filter((path) => !/(^|\/)\.git\//.test(path)).sort();
  const path = [visit.asked('file'), 'README.md', 'package.json'].find((one) => paths.includes(one)) ?? '';
  const tools = [
    isUp && release.playable && (
      <a class="button primary" href={shownUrl(desk, name)} target="_blank" rel="noreferrer noopener">
        {say('open')}
      </a>
    ),
    <Move visit={visit} name={name} isDown={!isUp} />,
  ];
  return (
    <Frame visit={visit} title={name} tools={tools}>
      <p class="row">
        <span>{visit.authorsOf(name)}</span>
        <code>{version}</code>
        {isUp ? <Check visit={visit} release={release} /> : <span class="bad">{say('package.is-down')}</span>}
        {usersOf(room, name).length > 0 && <span class="quiet">{say('used-by')}</span>}
        {usersOf(room, name)
          .slice(0, 30)
          .map((user) => (
            <PackageLink key={user} name={user} />
          ))}
      </p>
      {(checked ? translateReport(checked, visit.language).problems : []).map(({ message }) => (
        <p key={message} class="alert">
          {message}
        </p>
      ))}
      <div class="columns">
        <Panel title={path}>
          <FileView visit={visit} path={path} bytes={files.get(path) ?? Buffer.alloc(0)} />
        </Panel>
        <Panel title={say('package.files')}>
          <ul class="plain" dir="ltr">
            {paths.slice(0, 500).map((file) => (
              <li key={file}>
                <a href={deskUrl('/package', { name, file })}>{file}</a>
              </li>
            ))}
          </ul>
        </Panel>
      </div>
    </Frame>
  );
}

/** What must move on the disk. For a version inside an archive that is the archive, which must hold nothing else. */
async function entriesOf({ desk, room }: DeskVisit, name: string, top: string): Promise<string[]> {
  const places = (await desk.scorer.ask('places')).filter(({ place }) => place.startsWith(`${top}/`));
  const entries = places
    .filter((one) => one.name === name)
    .map(({ place }) => {
      let entry = place;
      while (!existsSync(pathOfPlace(room.folder, entry)) && entry.includes('/'))
        entry = entry.replace(/\/[^/]*$/, '');
      if (
        entry === top ||
        places.some((other) => other.name !== name && `${other.place}/`.startsWith(`${entry}/`))
      )
        throw slip('package.bundled', { name, place: entry });
      return entry;
    });
  if (entries.length === 0) throw slip('decided-meanwhile');
  return [...new Set(entries)].sort();
}

/** Who uses a package is known only from scoring. */
const whenSettled = (visit: DeskVisit, view: () => VNode) =>
  whenScored(visit, Promise.all([visit.desk.settling]), view);

export const packages: Section = {
  pages: {
    '/packages': (visit) => {
      if (visit.asked('show') !== 'down') return whenSettled(visit, () => <List visit={visit} />);
      if (visit.students.length === 0) return <List visit={visit} down={[]} />;
      return whenScored(visit, visit.desk.scorer.ask('places'), (places) => (
        <List visit={visit} down={places.filter(isWithdrawn).map(({ name }) => name)} />
      ));
    },
    '/package': async (visit) => {
      const { shelf } = visit.room;
      const release = shelf.latest(visit.asked('name')) ?? shelf.everyVersionOf(visit.asked('name')).at(-1);
      if (!release || isKit(release.name)) throw slip('nothing-here');
      const files = await unpack(await release.read());
      return whenSettled(visit, () => <One visit={visit} release={release} files={files} />);
    },
  },
  actions: {
    '/take-down': (visit, form) => {
      const { room, course } = visit;
      const name = form.fields.name ?? '';
      function spare(changes: Change[]) {
        const losers = changes.filter(
          ({ team, before = 0, after = 0 }) => after < before && team !== room.teamOf(scopeOf(name)),
        );
        const reason = messageOf(phrase('package.kept'), course.language);
        return { losers, edits: () => planRulings(room.folder, { add: [takenDownLine(name, reason)] }) };
      }
      return propose(visit, form, {
        title: phrase('package.down.review', { name }),
        to: '/desk/packages',
        plan: async () => ({
          edits: [],
          moved: await entriesOf(visit, name, 'submissions'),
          spare,
          show: ({ say, list }) => [
            <p class="panel">{say('package.down.about')}</p>,
            usersOf(room, name).length > 0 && (
              <p class="notice">{say('package.down.users', { names: list(usersOf(room, name)) })}</p>
            ),
          ],
        }),
      });
    },
    '/put-back': (visit, form) => {
      const { folder } = visit.room;
      const name = form.fields.name ?? '';
      return propose(visit, form, {
        title: phrase('package.back.review', { name }),
        to: '/desk/packages',
        async plan() {
          const [moved, undo] = [
            await entriesOf(visit, name, 'withdrawn'),
            takenDownIn(folder)
              .get(name)
              ?.map(({ text }) => text),
          ];
          const show = ({ say }: DeskVisit) => <p class="panel">{say('package.back.about')}</p>;
          return { edits: undo ? planRulings(folder, { undo }) : [], moved, show };
        },
      });
    },
  },
};
