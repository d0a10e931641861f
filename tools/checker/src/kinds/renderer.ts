import type { Bundle } from '../bundle/build.ts';
import { createLab } from '../bundle/lab.ts';
import { Breach, type Finding, finding } from '../finding.ts';
import type { RendererSighting } from '../probes/renderer.ts';
import type { Subject } from '../subject.ts';

const STEPS = 30_000_000;
/** A renderer may do these in ways that the stand-in page cannot see, such as by pictures or by speech. */
const DOUBTS: Finding['code'][] = [
  'press-unchecked',
  'banner-not-shown',
  'say-not-shown',
  'target-not-offered',
  'buttons-remade',
  'panel-not-shown',
  'refusal-not-shown',
  'shape-not-drawn',
  'label-not-drawn',
  'sprite-not-drawn',
];

export async function checkRenderers(
  subject: Subject,
  source: Bundle,
  entries: readonly string[],
): Promise<void> {
  const lab = createLab(subject, source, 'renderer');
  async function survey(entry: string) {
    await lab.restart(STEPS);
    const found = lab.run<RendererSighting[]>('survey', entry);
    if (!found.ok) throw new Breach(lab.explain(found.error, 'import'));
    return found.value;
  }

  let count = 0;
  for (const entry of entries) {
    for (const [index, sighting] of (await survey(entry)).entries()) {
      if (index > 0) await survey(entry);
      count++;
      subject.provide({ role: 'renderer', entry, ...sighting });
      const result = lab.run<Finding[]>('exercise', entry, sighting.export);
      if (result.ok)
        for (const found of result.value) subject[DOUBTS.includes(found.code) ? 'note' : 'problem'](found);
      else {
        const blamed = lab.run<{ doing: string }>('blame');
        const name = /^'(\w+)' is not defined/.exec(result.error.message)?.[1] ?? '';
        // What a browser has and the stand-in lacks is not the renderer's fault.
        const { browser } = (await import('globals')).default;
        if (/^[A-Z]|[a-z][A-Z]/.test(name) && name in browser)
          subject.note(finding('stand-in-lacks', { name }));
        else subject.problem(lab.explain(result.error, blamed.ok ? blamed.value.doing : sighting.export));
      }
    }
  }
  if (count === 0) throw new Breach(finding('no-renderer'));
  subject.note(finding('renderer-unchecked'));
}
