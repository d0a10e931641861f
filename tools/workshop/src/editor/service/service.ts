// The page's side of the language service: it keeps the worker's files fresh, and finds errors while nobody types.
import { useEffect, useState } from 'preact/hooks';
import type { Files } from '../../files.ts';
import { scriptOf } from '../../parts.ts';
import type { Project } from '../../project.ts';
import { connect } from '../calls.ts';
import { editableText } from '../code/text.ts';
import { isHidden, isInstalled, isScript } from '../kinds.ts';
import type { Answers, Problem } from './protocol.ts';

/** After a key, before its file is checked. */
const PAUSE_MS = 400;
/** After that, before the other files are. */
const REST_MS = 600;
const TRY_AGAIN_MS = 5000;
/** A larger script is a library or a bundle, and would keep an old laptop busy. */
const MOST_BYTES = 300_000;

export interface Checked {
  /** The text in which they were found. */
  text: string;
  problems: Problem[];
}

const readable = (path: string, bytes?: Uint8Array) =>
  bytes && bytes.length <= MOST_BYTES && (isScript(path) || path.endsWith('.json'))
    ? editableText(bytes)
    : undefined;

function createService(project: Project) {
  let worker: Promise<ReturnType<typeof connect<Answers>>> | undefined;
  let [sent, installed]: [Files, Files] = [new Map(), new Map()];
  let [shown, round] = ['', 0];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listeners = new Set<() => void>();
  const checked = new Map<string, Checked>();
  /** `isDone` is for every file. `isRead` stays true once it has been. */
  const progress = { isDone: false, isRead: false };
  const tell = () => {
    for (const listener of listeners) listener();
  };

  const allFiles = (): Files =>
    new Map([...[...project.files()].filter(([path]) => !isHidden(path)), ...installed]);

  async function start() {
    worker ??= scriptOf('language').then((script) => connect<Answers>(script));
    try {
      return await worker;
    } catch (error) {
      worker = undefined;
      throw error;
    }
  }

  /** Gives nothing if the worker cannot answer. Editing goes on without its help. */
  async function ask<Name extends keyof Answers>(name: Name, ...values: Parameters<Answers[Name]>) {
    const started = await worker?.catch(() => undefined);
    if (!started) return undefined;
    const now = allFiles();
    const changed = [...new Set([...sent.keys(), ...now.keys()])].filter(
      (path) => sent.get(path) !== now.get(path),
    );
    sent = now;
    const texts = changed.map((path): [string, string | null | undefined] => [
      path,
      now.has(path) ? (readable(path, now.get(path)) ?? null) : undefined,
    ]);
    if (texts.length > 0) started.call('update', texts).catch(() => {});
    return started.call(name, ...values).catch(() => undefined);
  }

  async function checkAll(turn: number) {
    if (!(await start().catch(() => undefined))) return turn === round && checkSoon(TRY_AGAIN_MS);
    const files = allFiles();
    const others = [...files.keys()].filter((path) => path !== shown && !isInstalled(path));
    for (const path of checked.keys()) if (path !== shown && !others.includes(path)) checked.delete(path);
    for (const path of [shown, ...others]) {
      if (turn !== round) return;
      const text = readable(path, files.get(path));
      const problems = text !== undefined && (await ask('problems', path, text));
      if (turn !== round) return;
      const had = checked.get(path)?.problems.length;
      if (problems) checked.set(path, { text, problems });
      else checked.delete(path);
      if (had || checked.get(path)?.problems.length) tell();
      if (path === shown && progress.isRead) await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    if (turn !== round) return;
    Object.assign(progress, { isDone: true, isRead: true });
    tell();
  }

  function checkSoon(ms = PAUSE_MS) {
    const turn = ++round;
    clearTimeout(timer);
    timer = setTimeout(() => checkAll(turn), ms);
    if (!progress.isDone) return;
    progress.isDone = false;
    tell();
  }

  return {
    ask,
    progress,
    checked: checked as ReadonlyMap<string, Checked>,
    /** The file in the editor is checked first. */
    look(path: string, classmates: Files) {
      const isNew = classmates !== installed || isInstalled(path) || isInstalled(shown) || !progress.isDone;
      [shown, installed] = [path, classmates];
      if (isNew) checkSoon();
    },
    /** Follows the project until the function that it gives is called, which also frees the worker. */
    follow() {
      const stop = project.watch((paths) => paths.every(isHidden) || checkSoon());
      return () => {
        stop();
        round++;
        clearTimeout(timer);
        worker?.then((started) => started.stop()).catch(() => {});
        [worker, sent] = [undefined, new Map()];
        progress.isDone = false;
      };
    },
    watch(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export type Service = ReturnType<typeof createService>;

const services = new WeakMap<Project, Service>();

/** The editor and the list share it. The component is drawn again when it finds something. */
export function useService(project: Project): Service {
  const service = services.get(project) ?? createService(project);
  services.set(project, service);
  const [, redraw] = useState({});
  useEffect(() => service.watch(() => redraw({})), [service]);
  return service;
}
