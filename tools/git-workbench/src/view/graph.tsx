import { useState } from 'preact/hooks';
import { type Commit, isRemote, type Snapshot, shortId } from '../history.ts';
import { type Dot, layOut } from './lanes.ts';
import type { Say } from './words.tsx';

const ROW = 46;
const LANE = 22;
const ROWS_AT_ONCE = 50;
const COLOURS = ['#6cc6ff', '#ff9ad0', 'var(--good)', '#c3a6ff', '#ffb070'];

const x = ({ lane }: Dot) => 18 + lane * LANE;
const y = ({ row }: Dot) => (row + 0.5) * ROW;
const colour = ({ lane }: Dot) => COLOURS[lane % COLOURS.length];

/** A branch bends out just above where it began, and back in just below where it was merged. */
function edge(child: Dot, parent: Dot, isMerge: boolean): string {
  const top = isMerge ? y(child) : y(parent) - ROW;
  const middle = top + ROW / 2;
  return `M${x(child)} ${y(child)}V${top}C${x(child)} ${middle} ${x(parent)} ${middle} ${x(parent)} ${top + ROW}V${y(parent)}`;
}

function describe({ commit, names }: Dot, isHere: boolean, say: Say): string {
  const [first, second] = commit.parents.map(({ message }) => message);
  const origin = !first
    ? say('is-first')
    : second
      ? say('joins', { first, second })
      : say('follows', { commit: first });
  return [isHere && say('is-here'), names.length && say('is-tip', { branches: names.join(', ') }), origin]
    .filter(Boolean)
    .join(' ');
}

interface GraphProps {
  snapshot: Snapshot;
  /** The shared repository has no HEAD to show: nobody works in it. */
  isOwn: boolean;
  chosen?: string;
  choose(commit: Commit): void;
  nameOf(author: string): string;
  say: Say;
}

export function Graph({ snapshot, isOwn, chosen, choose, nameOf, say }: GraphProps) {
  const [rows, setRows] = useState(ROWS_AT_ONCE);
  const layout = layOut(snapshot);
  const dots = [...layout.values()].slice(0, rows);
  if (!dots.length) return <p class="quiet">{say('empty-history')}</p>;
  const width = Math.max(...dots.map(x)) + 18;
  const isHere = ({ commit }: Dot) => isOwn && commit === snapshot.head;

  return (
    <div class="graph" dir="ltr">
      <svg width={width} height={dots.length * ROW} aria-hidden="true">
        {dots.flatMap((dot) =>
          dot.commit.parents.map((commit, index) => {
            const parent = layout.get(commit) ?? dot;
            return (
              <path
                key={dot.commit.id + commit.id}
                d={edge(dot, parent, index > 0)}
                stroke={colour(index ? parent : dot)}
              />
            );
          }),
        )}
        {dots.map((dot) => (
          <g key={dot.commit.id} style={{ transform: `translate(${x(dot)}px, ${y(dot)}px)` }}>
            {isHere(dot) && <circle class="here" r="11" />}
            <circle
              r="5.5"
              stroke={colour(dot)}
              fill={dot.commit.parents.length > 1 ? 'var(--ground)' : colour(dot)}
            />
          </g>
        ))}
      </svg>
      <ol class="commits">
        {dots.map((dot) => {
          const { id, message, author } = dot.commit;
          return (
            <li key={id}>
              <button
                type="button"
                class="commit"
                data-commit={message}
                aria-pressed={id === chosen}
                style={{ height: `${ROW}px`, paddingLeft: `${width}px` }}
                onClick={() => choose(dot.commit)}
              >
                <bdi class="subject">{message}</bdi>
                <span class="labels">
                  <span aria-hidden="true">
                    {isHere(dot) && !snapshot.branch && <b class="label current">HEAD</b>}
                    {dot.names.map((name) => {
                      const isCurrent = isOwn && name === snapshot.branch;
                      return (
                        <b
                          key={name}
                          class={`label ${isCurrent ? 'current' : isRemote(name) ? 'remote' : ''}`}
                        >
                          {isCurrent && 'HEAD → '}
                          {name}
                        </b>
                      );
                    })}
                    <code>{shortId(dot.commit)}</code>
                  </span>
                  {' · '}
                  <bdi>{nameOf(author)}</bdi>
                </span>
                <span class="spoken">{describe(dot, isHere(dot), say)}</span>
              </button>
            </li>
          );
        })}
      </ol>
      {layout.size > rows && (
        <button type="button" class="older" onClick={() => setRows(rows + ROWS_AT_ONCE)}>
          {say('older')}
        </button>
      )}
    </div>
  );
}
