// Projects that begin from work which the student has elsewhere: in the lessons, or already published.
import { engineFromLessons, LESSON_KEYS } from '@manyhands/tutorial-player/engine';
import { unpack } from '../classmates/install/tarball.ts';
import type { Classroom, Outlook } from '../classroom.ts';
import { bytesOf, type Files, isGits, manifestOf } from '../files.ts';
import { withoutScope } from '../git/shared.ts';
import { useShared } from '../git/use-shared.ts';
import type { StartProps } from '../panel.ts';
import { Fault, useTask } from '../task.tsx';
import { toolsOn } from '../tools/tools.ts';
import { useAsked } from './asked.ts';
import { sayIn } from './words.ts';

/** From `/api/mine`. */
export interface Published {
  name: string;
  /** Oldest first. */
  versions: { version: string; tarball: string }[];
}

const asFiles = (texts: Readonly<Record<string, string>>) =>
  Object.entries(texts).map(([path, text]) => [path, bytesOf(text)] as const);

async function lessonsEngine({ student, ask }: Classroom, kit = '1.0.0') {
  const body = JSON.stringify({ under: [LESSON_KEYS], has: {} });
  const texts: Record<string, string> = await (
    await ask(`/api/work/${student.id}/news`, { method: 'POST', body })
  ).json();
  return engineFromLessons(
    Object.values(texts),
    { id: student.team, name: student.members.join(' & ') },
    kit,
  );
}

/** The history that was handed in holds no old contents, so a new one begins. What a build wrote is written again. */
async function sourceOf({ name, versions }: Published, classroom: Classroom): Promise<Files> {
  const answer = await classroom.ask(`${versions.at(-1)?.tarball}`);
  const files = await unpack(new Uint8Array(await answer.arrayBuffer()), name);
  const { manyhands, scripts } = manifestOf(files) ?? {};
  const isBuilt = manyhands?.kind === 'app' || /\btsc\b/.test(`${scripts?.build}`);
  const isLeft = (path: string) =>
    isGits(path) || path === 'dist/built-from.json' || (isBuilt && path.startsWith('dist/'));
  return new Map([...files].filter(([path]) => !isLeft(path)));
}

export function CarryOn({
  outlook,
  published,
  ...props
}: StartProps & { outlook: Outlook; published: Published[] }) {
  const { classroom, projects, language, onOpen } = props;
  const say = sayIn(language);
  const task = useTask();
  const engine = useAsked(() => lessonsEngine(classroom, outlook.kit), [classroom]).value;
  const isOpen = (name: string) => projects.list().some((one) => one.name === name);
  // A project that the team shares is better opened from there, with its history.
  const shared = useShared(classroom).map(({ name }) => name);
  const others = published.filter(({ name }) => !isOpen(name) && !shared.includes(withoutScope(name)));
  if (!engine && others.length === 0) return null;

  const open = (read: () => Promise<Files>) =>
    task.run(async () => {
      const [files, settings] = await Promise.all([read(), toolsOn().run('packageSettings', {})]);
      onOpen(await projects.add(new Map([...asFiles(settings), ...files])));
    });

  /** The team may have an engine of that name already, which this one must not replace. */
  async function namedEngine(texts: Readonly<Record<string, string>>): Promise<Files> {
    const usual = `@${classroom.student.team}/engine`;
    let name = usual;
    for (let number = 2; isOpen(name) || published.some((one) => one.name === name); number++)
      name = `${usual}-${number}`;
    const named = ['package.json', 'README.md'].map((path) => [
      path,
      `${texts[path]}`.replaceAll(usual, name),
    ]);
    return new Map(asFiles({ ...texts, ...Object.fromEntries(named) }));
  }

  return (
    <section class="stack" aria-busy={task.isBusy}>
      <h2>{say('carry-on')}</h2>
      <ul class="start-cards">
        {engine && (
          <li>
            <button
              type="button"
              class="start-card start-kind-game"
              onClick={() => open(() => namedEngine(engine))}
            >
              {say('lessons')}
              <span class="quiet">{say('lessons.hint')}</span>
            </button>
          </li>
        )}
        {others.map((one) => (
          <li key={one.name}>
            <button type="button" class="start-card" onClick={() => open(() => sourceOf(one, classroom))}>
              <bdi dir="ltr">{one.name}</bdi>
              <span class="quiet">
                {say('published.hint', { version: `${one.versions.at(-1)?.version}` })}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <Fault fault={task.fault} language={language} />
    </section>
  );
}
