import { textDirection } from '@manyhands/core';
import { Inline } from '@manyhands/page-kit/document';
import { addTo, compare, groupBy } from '../../lists.ts';
import type { Scores } from '../../rules/apply-rules.ts';
import type { Words } from '../words.ts';

const [WIDTH, BOX, ROW, TOP] = [1100, 178, 26, 36];
const MAX_LABEL = 21;

interface Node {
  id: number;
  entry: Scores['submissions'][number];
  x: number;
  y: number;
  neighbours: Node[];
}

/** A column for each rank. Each package moves towards those it is tied to, which untangles most lines. */
function arrange(columns: Node[][], height: number): void {
  for (let sweep = 0; sweep < 12; sweep++) {
    for (const column of sweep % 2 ? columns : columns.toReversed()) {
      const pull = ({ neighbours }: Node) =>
        neighbours.length
          ? neighbours.reduce((total, { y }) => total + y, 0) / neighbours.length
          : height * 2;
      const pulls = new Map(column.map((node) => [node, sweep === 0 ? 0 : pull(node)]));
      column.sort(
        (a, b) => compare(a.entry.level.id, b.entry.level.id) || (pulls.get(a) ?? 0) - (pulls.get(b) ?? 0),
      );
      column.forEach((node, index) => {
        node.y = Math.round(TOP + ((index + 0.5) * (height - TOP)) / column.length);
      });
    }
  }
}

export function graph({ submissions, uses, course }: Scores, words: Words) {
  const nodes = new Map(
    submissions.map((entry, id): [string, Node] => [
      `${entry.name} ${entry.level.id}`,
      { id, entry, x: 0, y: 0, neighbours: [] },
    ]),
  );
  const columns = [...groupBy(nodes.values(), ({ entry }) => entry.level.rank)]
    .sort(([a], [b]) => a - b)
    .map(([, column]) => column);
  const edges = uses.flatMap(({ parts, state }) =>
    parts.flatMap((part) => {
      const [user, used] = [
        nodes.get(`${part.user} ${part.userLevel}`),
        nodes.get(`${part.used} ${part.usedLevel}`),
      ];
      // The work of a student who left has no box.
      return user && used ? { user, used, state } : [];
    }),
  );
  const users = new Map<Node, string[]>();
  for (const { user, used } of edges) {
    user.neighbours.push(used);
    used.neighbours.push(user);
    addTo(users, used, user.entry.team);
  }
  const height =
    TOP + Math.max(4, ...columns.map(({ length }) => length)) * ROW * (submissions.length < 25 ? 1.6 : 1);
  const width = Math.max(WIDTH, columns.length * (BOX + 60));
  arrange(columns, height);
  columns.forEach((column, index) => {
    const x =
      columns.length > 1
        ? Math.round(1 + (index * (width - BOX - 2)) / (columns.length - 1))
        : (width - BOX) / 2;
    for (const node of column) node.x = textDirection(words.language) === 'ltr' ? x : width - BOX - x;
  });

  const lines = edges.map(({ user, used, state }) => {
    const [left, right] = user.x < used.x ? [user, used] : [used, user];
    // A line crosses a column between two boxes, so that it never seems to end at one.
    const crossed = columns.filter(([{ x }]) => left.x < x && x < right.x).sort(([a], [b]) => a.x - b.x);
    const stops = crossed.map((column) => {
      const [{ x }, gap] = [column[0], (height - TOP) / column.length];
      const straight = left.y + ((right.y - left.y) * (x - left.x)) / (right.x - left.x);
      return { x, y: Math.round(TOP + Math.round((straight - TOP) / gap) * gap) };
    });
    const curves = [...stops, right].map((to, index) => {
      const from = stops[index - 1] ?? left;
      const middle = (from.x + BOX + to.x) / 2;
      return `C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
    });
    return (
      <path
        class={`${state} n${user.id} n${used.id}`}
        d={`M${left.x + BOX} ${left.y}${curves.join(`h${BOX}`)}`}
      />
    );
  });
  const boxes = [...nodes.values()].map((node) => {
    const { id, entry, x, y, neighbours } = node;
    const label = entry.name.length > MAX_LABEL ? `${entry.name.slice(0, MAX_LABEL - 1)}…` : entry.name;
    const count = new Set(users.get(node)).size;
    const classes = [
      `l${course.levels.indexOf(entry.level) % 6}`,
      ...[node, ...neighbours].map((one) => `n${one.id}`),
      entry.heldBy.length > 0 ? 'held' : '',
    ];
    return (
      <a
        id={`n${id}`}
        class={classes.join(' ')}
        href={`#team-${entry.team}`}
        {...{ transform: `translate(${x} ${y - 11})` }}
      >
        <title>{entry.name}</title>
        <rect width={BOX} height="22" rx="5" />
        <text x="8" y="15">
          {label}
        </text>
        {count > 0 && (
          <text class="count" x={BOX - 7} y="15">
            {words.number(count)}
          </text>
        )}
      </a>
    );
  });
  const headings = columns.map((column) => {
    const levels = [...new Set(column.map(({ entry }) => entry.level.id))];
    return (
      <text class="column" x={column[0].x + BOX / 2} y="18">
        {levels.join(' · ')}
      </text>
    );
  });
  // Highlighting is done by style rules alone, so the page needs no script.
  const highlights = [...nodes.values()].map(({ id }) => `svg:has(#n${id}:is(:hover,:focus)) .n${id}`);
  return (
    <div class="scroll">
      {highlights.length > 0 && <Inline as="style">{`${highlights}{opacity:1;stroke-opacity:1}`}</Inline>}
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
      <svg
        class={edges.length > 60 ? 'graph dense' : 'graph'}
        viewBox={`0 0 ${width} ${height + 4}`}
        role="group"
        aria-label={words.say('graph')}
      >
        {headings}
        {lines}
        {boxes}
      </svg>
    </div>
  );
}
