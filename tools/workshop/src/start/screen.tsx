import { bytesOf } from '../files.ts';
import { GitStarts } from '../git/starts.tsx';
import type { StartProps } from '../panel.ts';

export function StartScreen(props: StartProps) {
  async function openFolder(list: FileList | null) {
    const given: Record<string, string> = JSON.parse((await list?.[0]?.text()) ?? '{}');
    const files = Object.entries(given).map(
      ([path, base64]) => [path, Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))] as const,
    );
    props.onOpen(await props.projects.add(new Map(files.length ? files : [['package.json', bytesOf('{}')]])));
  }
  return (
    <>
      {props.projects.list().map(({ id, name }) => (
        <a key={id} href={`#${id}`}>
          {name}
        </a>
      ))}
      <label class="button" style="position:relative">
        Files
        <input type="file" id="seed" onChange={(event) => openFolder(event.currentTarget.files)} />
      </label>
      <GitStarts {...props} />
    </>
  );
}
