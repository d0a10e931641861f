import { findArt } from '@manyhands/core';
import { ChoiceRow } from '@manyhands/page-kit';
import { OWN_FILE } from '../setup.ts';
import type { ViewProps } from './words.ts';

export function EnginePicker({ shell, say }: ViewProps) {
  const { game, classic } = shell.plan.entry;
  if (!classic) return null;

  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [file] = input.files ?? [];
    if (file) shell.chooseFile(file);
    // Otherwise choosing the same file again, after fixing it, would not count as a change.
    input.value = '';
  }

  return (
    <div class="row">
      <span aria-hidden="true">{say('engine')}</span>
      <div class="engine">
        <select
          dir="ltr"
          aria-label={say('engine')}
          value={shell.draft.engine}
          onChange={({ currentTarget }) => shell.choose({ engine: currentTarget.value })}
        >
          <option value="">{game.credit?.package ?? game.id}</option>
          {Object.keys(classic.engines ?? {}).map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
          {shell.file && <option value={OWN_FILE}>{shell.file.name}</option>}
        </select>
        <label class="file">
          <input type="file" accept=".js,.mjs" onChange={open} />
          {say(shell.draft.engine === OWN_FILE ? 'open file again' : 'open file')}
        </label>
      </div>
    </div>
  );
}

/** Offers the packs that have something for this game. */
export function ArtPicker({ shell, say }: ViewProps) {
  const { slots } = shell.plan.entry.presenter;
  const packs = (shell.config.art ?? []).filter((pack) =>
    (['pictures', 'sounds', 'effects'] as const).some((kind) =>
      Object.keys(slots?.[kind] ?? {}).some((slot) => findArt([pack], kind, slot)),
    ),
  );
  return (
    <ChoiceRow
      label={say('art')}
      options={packs.map(({ id, title }) => [id, title?.[shell.language] ?? title?.en ?? id])}
      value={shell.look.art.find((pack) => packs.includes(pack))?.id ?? ''}
      onChoose={(art) => shell.prefer({ art })}
    />
  );
}
