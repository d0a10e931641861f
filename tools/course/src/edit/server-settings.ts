import { isMap, type YAMLMap } from 'yaml';
import { readServerSettings } from '../read/server-settings.ts';
import { type Edit, openText } from './edits.ts';
import { parse, setIn, written } from './yaml.ts';

/** Sets whether students see everyone's total. */
export function planRanking(folder: string, isShown: boolean): Edit[] {
  const file = openText(folder, 'server.yaml', 'server.yml');
  if (readServerSettings(folder).ranking === isShown) return [];
  const document = parse(file.text);
  if (!isMap(document.contents)) return file.edit(`${file.text.trimEnd()}\nranking: yes\n`.trimStart());
  setIn(document, document.contents as YAMLMap, ['ranking'], isShown ? 'yes' : 'no');
  return file.edit(written(document, file.text));
}
