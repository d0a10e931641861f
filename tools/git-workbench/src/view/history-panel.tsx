import { useState } from 'preact/hooks';
import { type Commit, changedFiles, filesBefore, findCommit, load, type Snapshot } from '../history.ts';
import { Diff } from './diff.tsx';
import { Graph } from './graph.tsx';
import type { PanelProps } from './words.tsx';

interface HistoryProps extends PanelProps {
  title: string;
  /** To show the shared repository in place of one's own. */
  shared?: Snapshot;
  nameOf(author: string): string;
}

export function HistoryPanel({ own, shared, title, nameOf, say, act }: HistoryProps) {
  const [chosen, setChosen] = useState<string>();
  const [snapshot, isOwn] = [shared ?? own, !shared];
  const commit = chosen ? findCommit(snapshot, chosen) : undefined;
  const changed = commit ? changedFiles(filesBefore(commit), commit.files) : [];

  async function choose(next: Commit) {
    await load(next, next.parents[0]);
    setChosen(next.id === chosen ? undefined : next.id);
  }

  return (
    <section class="panel" aria-label={title} data-git={isOwn ? 'history' : 'shared'}>
      <p class="title">{title}</p>
      <Graph {...{ snapshot, isOwn, chosen, choose, nameOf, say }} />
      {!commit && isOwn && snapshot.head && <p class="quiet">{say('choose-commit')}</p>}
      {commit && (
        <div class="chosen" key={commit.id}>
          <b>
            <bdi>{commit.message}</bdi>
          </b>
          {isOwn && (
            <div class="row">
              <button type="button" data-git="visit" onClick={() => act({ visit: commit.id })}>
                {say('visit')}
              </button>
              <button type="button" data-git="revert" onClick={() => act({ revert: commit.id })}>
                {say('revert')}
              </button>
            </div>
          )}
          {changed.map((file) => (
            <div key={file}>
              <code dir="ltr">{file}</code>
              <Diff
                before={filesBefore(commit).get(file)}
                after={commit.files.get(file)}
                among={changed.length}
                say={say}
              />
            </div>
          ))}
        </div>
      )}
    </section>
  );
}
