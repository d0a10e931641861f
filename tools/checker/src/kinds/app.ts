import { isBuiltin } from 'node:module';
import { isKit } from '@manyhands/package-format';
import { bundle } from '../bundle/build.ts';
import { fileIn, pathIn, rangeOf, readText } from '../bundle/packages.ts';
import { type Found, findEntry, packageNameOf } from '../bundle/resolve.ts';
import { Breach, finding } from '../finding.ts';
import type { Subject } from '../subject.ts';

const PAGE = 'index.html';

function scriptsOfPage({ root }: Subject, html: string): Found[] {
  const tags = html
    .replace(/<!--.*?(-->|$)/gs, '')
    .matchAll(/<script\b[^<>]*?\ssrc\s*=\s*["']?([^"'\s<>?#]+)/gi);
  return [...tags].map(([, src = '']) => {
    const file = fileIn(root, src.replace(/^\/(?!\/)/, ''));
    if (file) return { owner: root, file };
    throw new Breach(
      finding(/^(\w+:|\/\/)/.test(src) ? 'script-elsewhere' : 'no-file', { name: src }, { file: PAGE }),
    );
  });
}

/** An app needs a real browser or terminal, so it is put together but not run. */
export async function checkApp(subject: Subject): Promise<void> {
  const { root, shelf } = subject;
  const page = fileIn(root, PAGE);
  const main = findEntry(root, '.');
  if (!page && !main) throw new Breach(finding('no-app'));
  const scripts = page ? scriptsOfPage(subject, readText(page)) : [main as Found];

  /** Only plugins are followed, to see that they export what is asked of them. */
  function skip(specifier: string, from: Found): boolean {
    const name = packageNameOf(specifier);
    if (isBuiltin(specifier)) return !page || from.owner !== root;
    if (!name) return false;
    if (from.owner !== root) return true;
    const found = shelf.find(root, name);
    const isListed = !!rangeOf(root, name);
    if (found && !isListed && found !== root)
      subject.problem(finding('unlisted-dependency', { name }, { file: pathIn(root, from.file) }));
    if (!found && isListed && !isKit(name)) subject.note(finding('dependency-unchecked', { name }));
    return found ? !found.manifest.manyhands?.kind : isListed;
  }
  await bundle({
    root,
    shelf,
    skip,
    entries: new Map(scripts.map((found) => [pathIn(root, found.file), found])),
  });
  subject.note(finding('app-unchecked'));
}
