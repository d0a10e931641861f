import type { Line, Panel, Row, Target } from '@manyhands/core';
import { type Cells, clip, spaces, toCells, widthOf, wrap } from './cells.ts';
import type { Drawing } from './raster.ts';

const METER_WIDTH = 10;

/** A rule with a title in it. */
export function heading(title: Cells, columns: number): Cells {
  const rule = (length: number) => toCells('─'.repeat(Math.max(length, 0)), { dim: true });
  const words = title.length ? [...toCells(' '), ...clip(title, columns - 3), ...toCells(' ')] : [];
  return [...rule(1), ...words, ...rule(columns - 1 - widthOf(words))];
}

function rowLine({ label, value, meter }: Row, accent: string | undefined): Line {
  const full = Math.ceil(Math.min(Math.max(meter || 0, 0), 1) * METER_WIDTH);
  const bar = [
    ' ',
    { text: '█'.repeat(full), colour: accent },
    { text: '░'.repeat(METER_WIDTH - full), dim: true },
  ];
  return [
    label,
    ...(meter === undefined ? [] : bar),
    ...(value === undefined ? [] : [' ', { text: value, bold: true }]),
  ];
}

export function targetCells(target: Target, { typeset, tags, focus }: Drawing): Cells {
  const { id, label, detail, value, disabled, selected, primary } = target;
  return typeset(
    [
      {
        text: disabled && !tags.has(id) ? '   ' : `[${tags.get(id) ?? ' '}]`,
        bold: !disabled,
        inverse: id === focus,
      },
      selected ? ' ✓ ' : ' ',
      { text: label, bold: primary },
      ...(value === undefined ? [] : [' ', { text: value, bold: true }]),
      ...(detail === undefined ? [] : ['  ', { text: detail, dim: true }]),
    ],
    { dim: disabled },
  );
}

/** Side by side, with none split over two rows. */
function pack(chips: readonly Cells[], columns: number): Cells[] {
  const rows: Cells[] = [];
  for (const chip of chips) {
    const joined = [...(rows.at(-1) ?? []), ...spaces(2), ...chip];
    if (rows.length && widthOf(joined) <= columns) rows[rows.length - 1] = joined;
    else rows.push(chip);
  }
  return rows;
}

export function panelRows(panel: Panel, columns: number, drawing: Drawing): Cells[] {
  const { title, accent, rows = [], lines = [], targets = [] } = panel;
  const { typeset } = drawing;
  const facts = rows.map((row) =>
    typeset(rowLine(row, accent), { dim: row.tone === 'faint', bold: row.tone === 'strong' }),
  );
  const body = [
    ...((panel.layout ?? 'list') !== 'list' ? pack(facts, columns) : facts),
    ...lines.map((line) => typeset(line)),
  ];
  return [
    ...(title === undefined
      ? []
      : [heading(typeset([title], { colour: accent, bold: true, inverse: panel.active }), columns)]),
    ...body.flatMap((cells) => wrap(cells, columns, 2)),
    ...targets.flatMap((target) => wrap(targetCells(target, drawing), columns, 4)),
  ];
}
