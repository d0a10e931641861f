import { useEffect, useState } from 'preact/hooks';

/** What `ask` gives, once it has. It is asked again when one of `inputs` changes. */
export function useAsked<Value>(
  ask: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; fault?: unknown } {
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setAnswer({ value }),
      (fault) => isWanted && setAnswer({ fault }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return answer;
}
