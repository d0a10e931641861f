import './publish.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ReportView } from '../check/report.tsx';
import type { Outlook } from '../classroom.ts';
import { type Files, isGits, manifestOf } from '../files.ts';
import { type PanelProps, useFiles } from '../panel.ts';
import { Fault, useTask } from '../task.tsx';
import { type Foreseen, Points } from './points.tsx';
import { type Prepared, prepare, type Stage, withVersion } from './prepare.ts';
import { Receipt, type Received } from './receipt.tsx';
import { sayIn } from './words.ts';

interface State {
  stage?: Stage;
  /** The project that all this is about. */
  files?: Files;
  prepared?: Prepared;
  outlook?: Outlook;
  foreseen?: Foreseen;
  /** Why the server could not foresee the points. */
  unforeseen?: unknown;
  received?: Received;
}

/** A push or a fetch moves only git's notes of the shared repository. */
const matters = (path: string) => !isGits(path) || /^\.git\/(HEAD|packed-refs|refs\/heads\/.*)$/.test(path);

const isSame = (a: Files, b: Files) =>
  a === b || [...a.keys(), ...b.keys()].every((path) => !matters(path) || a.get(path) === b.get(path));

export function PublishPanel(props: PanelProps) {
  const { project, classroom, language, isShown, showPlace } = props;
  const say = sayIn(language);
  const files = useFiles(project);
  const [state, setState] = useState<State>({});
  const { stage, prepared, outlook, foreseen, unforeseen, received } = state;
  const [preparing, sending] = [useTask(), useTask()];
  const asking = useRef<AbortController>(undefined);
  const isStale = !!state.files && !isSame(state.files, files);
  const post = async <Answer,>(
    path: string,
    body: Uint8Array<ArrayBuffer>,
    signal?: AbortSignal,
  ): Promise<Answer> => (await classroom.ask(path, { method: 'POST', body, signal })).json();
  const add = (more: State) => setState((before) => ({ ...before, ...more }));

  const begin = () =>
    preparing.run(async () => {
      asking.current?.abort();
      asking.current = new AbortController();
      const { signal } = asking.current;
      setState({ files: project.files(), stage: 'checking' });
      await sending.run(() => {});
      const ready = await prepare(project, classroom, language, (stage) => add({ stage }));
      add({ prepared: ready, outlook: await classroom.outlook() });
      // Publishing need not wait for this, since at a deadline the whole class may be in line.
      post<Foreseen>('/api/forecast', ready.tarball, signal).then(
        (foreseen) => signal.aborted || add({ foreseen }),
        (unforeseen) => signal.aborted || add({ unforeseen }),
      );
    });
  useEffect(() => {
    if (isShown && (!state.files || isStale || preparing.fault)) void begin();
  }, [isShown]);

  const send = ({ tarball, version }: Prepared) =>
    sending.run(async () => {
      const received = await post<Received>('/api/publish', tarball);
      asking.current?.abort();
      const [now, was] = [project.files(), state.files];
      const own = manifestOf(now)?.version;
      if (own && own !== version)
        project.change([['package.json', withVersion(now.get('package.json'), version)]]);
      add({ received, files: was && isSame(was, now) ? project.files() : was });
    });

  const again = (
    <button type="button" class="primary" onClick={begin}>
      {say(received ? 'prepare-next' : 'prepare-again')}
    </button>
  );
  if (received)
    return (
      <>
        <Receipt
          {...props}
          received={received}
          isTested={!!outlook?.privatelyChecked?.includes(`${prepared?.report.kind}`)}
        />
        {isStale && <div class="row publish-foot">{again}</div>}
      </>
    );
  if (preparing.fault)
    return (
      <>
        <Fault fault={preparing.fault} language={language} />
        <div class="row">{again}</div>
      </>
    );
  if (!prepared || !outlook) return <p role="status">{say(stage ?? 'checking')}</p>;

  const { name, version, report, paths, tarball } = prepared;
  const isWaiting = !foreseen && unforeseen === undefined;
  // Waiting cannot fix lateness, so that alone is no reason to hold back.
  const isUnwise =
    !report.ok ||
    prepared.git?.isBehind ||
    foreseen?.costs.some(({ holds, rule }) => holds && rule !== 'late');
  const label = sending.isBusy
    ? 'sending'
    : isUnwise
      ? 'publish-anyway'
      : isWaiting
        ? 'publish-now'
        : 'publish';
  return (
    <>
      <h2>
        <bdi dir="ltr">
          {name} {version}
        </bdi>
      </h2>
      <div class="stack publish-body" inert={isStale}>
        {report.ok ? (
          <p class="good">{say('check-passed')}</p>
        ) : (
          <ReportView report={report} language={language} showPlace={showPlace} />
        )}
        <Points {...props} prepared={prepared} foreseen={foreseen} outlook={outlook} />
        <p class="quiet" role="status">
          {isWaiting
            ? say('foreseeing')
            : unforeseen !== undefined && say('unforeseen', { reason: unforeseen as Error })}
        </p>
        <details>
          <summary>
            {say('contents', { count: paths.length, size: Math.ceil(tarball.length / 1000) })}
          </summary>
          <pre>{paths.join('\n')}</pre>
        </details>
      </div>
      <div class="stack publish-foot">
        <Fault fault={sending.fault} language={language} />
        <div class="row">
          <span class="grow quiet">{say(isStale ? 'changed' : 'for-good')}</span>
          {sending.fault !== undefined && !isStale && (
            <button type="button" onClick={begin}>
              {say('prepare-again')}
            </button>
          )}
          {isStale ? (
            again
          ) : (
            <button
              type="button"
              data-publish={label}
              class={label === 'publish' ? 'primary' : undefined}
              onClick={() => send(prepared)}
            >
              {say(label)}
            </button>
          )}
        </div>
      </div>
    </>
  );
}
