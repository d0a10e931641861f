import type { Player } from './context.ts';
import { Sentence } from './sentence.tsx';

export function Credit({ player: { say, source } }: { player: Player }) {
  const line = `${JSON.stringify(source.name)}: ${JSON.stringify(`^${source.version}`)}`;
  return (
    <div class="credit">
      <p>
        <Sentence text={say('credit help')} code={{ file: 'package.json' }} />
      </p>
      <pre dir="ltr">{`"devDependencies": {\n  ${line}\n}`}</pre>
      <p class="quiet small">{say('credit art')}</p>
    </div>
  );
}
