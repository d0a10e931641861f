import { saveReplay } from '../replay/open.ts';
import type { ViewProps } from './words.ts';

export function ReplayLinks({ shell, say }: ViewProps) {
  const { replay } = shell;
  return (
    <div class="replay-links">
      {replay && (
        <>
          <button type="button" onClick={() => shell.watch({ replay })}>
            {say('watch replay')}
          </button>
          <button type="button" onClick={() => saveReplay(replay)}>
            {say('save replay')}
          </button>
        </>
      )}
      <label class="file">
        {say('open replay')}
        <input
          type="file"
          name="replay"
          accept=".json,.replay"
          onChange={async ({ currentTarget: input }) => {
            const [file] = input.files ?? [];
            if (file) await shell.watch({ file });
            input.value = '';
          }}
        />
      </label>
    </div>
  );
}
