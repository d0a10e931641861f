import { GitStarts } from '../git/starts.tsx';
import type { StartProps } from '../panel.ts';

export function StartScreen(props: StartProps) {
  return (
    <>
      {props.projects.list().map(({ id, name }) => (
        <a key={id} href={`#${id}`}>
          {name}
        </a>
      ))}
      <GitStarts {...props} />
    </>
  );
}
