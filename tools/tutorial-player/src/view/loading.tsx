import { messageOf } from '@manyhands/languages';
import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../page/source.ts';
import type { Say } from './context.ts';

/** Loads once, when the component is first shown. Give the component a `key` to load something else. */
export function useLoaded<Value>(load: () => Promise<Value>): { value?: Value; error?: unknown } {
  const [state, setState] = useState({});
  useEffect(() => {
    load().then(
      (value) => setState({ value }),
      (error) => setState({ error }),
    );
  }, []);
  return state;
}

/** Stands in for what has not loaded, and says why if it never will. */
export function Pending({ error, say }: { error?: unknown; say: Say }) {
  if (!error) return <p class="quiet waiting">{say('loading')}</p>;
  const { name, message } = error as Error;
  const reason =
    error instanceof Refusal ? message : name === 'InputError' ? 'broken tutorial' : 'not loaded';
  return (
    <div class="box bad" role="alert">
      <p>{say(reason)}</p>
      {reason !== message && <pre dir="auto">{messageOf(error, document.documentElement.lang)}</pre>}
    </div>
  );
}
