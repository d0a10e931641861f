import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { editorParts } from './editor.ts';
import { gitParts } from './git.ts';
import { bundle, type Parts } from './part.ts';
import { runParts } from './run.ts';
import { toolsParts } from './tools.ts';

const SITE = 'dist/site';

const PARTS: Parts = {
  async page() {
    const { script, style } = await bundle('src/page/main.tsx');
    const styled = `document.head.append(Object.assign(document.createElement('style'), { textContent: ${JSON.stringify(style)} }));`;
    return styled + script;
  },
  ...gitParts,
  ...toolsParts,
  ...editorParts,
  ...runParts,
};

const nameOf = (file: string) => file.slice(0, file.lastIndexOf('-'));

/** Writes the parts, each named by its hash, and the small page that lists them. */
export async function buildSite(only = Object.keys(PARTS)): Promise<void> {
  mkdirSync(`${SITE}/parts`, { recursive: true });
  for (const [name, make] of Object.entries(PARTS).filter(([name]) => only.includes(name))) {
    const content = await make();
    for (const file of readdirSync(`${SITE}/parts`))
      if (nameOf(file) === name) rmSync(`${SITE}/parts/${file}`);
    writeFileSync(`${SITE}/parts/${name}-${hash('sha256', content).slice(0, 16)}.bin`, gzipSync(content));
  }
  const files = Object.fromEntries(readdirSync(`${SITE}/parts`).map((file) => [nameOf(file), file]));
  const { script } = await bundle('src/page/boot.ts');
  writeFileSync(
    `${SITE}/index.html`,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<meta http-equiv="Content-Security-Policy" content="frame-src 'none'">
<title>Manyhands</title>
<link rel="icon" href="/gallery/static/icon.svg">
<link rel="stylesheet" href="/gallery/static/heebo/index.css">
<link rel="stylesheet" href="/gallery/static/vazirmatn/index.css">
<body class="manyhands-page">
<script type="application/json" id="parts">${JSON.stringify(files)}</script>
<script>${script}</script>
`,
  );
}
