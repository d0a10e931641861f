import { useState } from 'preact/hooks';
import { changedFiles, filesBefore, findCommit } from '../history.ts';
import { Diff } from './diff.tsx';
import { Graph } from './graph.tsx';
import type { PanelProps } from './words.tsx';

export function HistoryPanel({ standing, say, act, isOwn }: PanelProps & { isOwn: boolean }) {
  const [chosen, setChosen] = useState<string>();
  const snapshot = isOwn ? standing.own : standing.shared;
  const commit = chosen ? findCommit(snapshot, chosen) : undefined;
  const title = say(!isOwn ? 'shared-history' : standing.shared.tips.size ? 'own-history' : 'history');

  return (
    <section class="panel" aria-label={title} data-git={isOwn ? 'history' : 'shared'}>
      <p class="title">{title}</p>
      <Graph
        {...{ snapshot, isOwn, chosen, say }}
        choose={(id) => setChosen(id === chosen ? undefined : id)}
      />
      {!commit && isOwn && snapshot.head && <p class="quiet">{say('choose-commit')}</p>}
      {commit && (
        <div class="chosen">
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
          {changedFiles(filesBefore(commit), commit.files).map((file) => (
            <div key={file}>
              <code dir="ltr">{file}</code>
              <Diff before={filesBefore(commit).get(file)} after={commit.files.get(file)} say={say} />
            </div>
          ))}
        </div>
      )}
    </section>
  );
}
