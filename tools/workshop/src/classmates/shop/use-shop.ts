// What the panel and the editor's bar know of the class and of the project.
import type { Gallery, Listing } from '@manyhands/scaffold';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Outlook } from '../../classroom.ts';
import { type Files, manifestOf } from '../../files.ts';
import { type PanelProps, useFiles } from '../../panel.ts';
import { toolsFor } from '../../tools/tools.ts';
import { aimOf, specsIn } from '../install/wanted.ts';
import { type Install, installOf, watchInstalled } from '../installed.ts';
import type { Listed, Offer, Shop } from '../offer.ts';

/** The newest answer to what `ask` asks, whenever `causes` change. The one before it stays meanwhile. */
export function useAnswer<Value>(ask: () => Promise<Value> | false | undefined, causes: unknown[]) {
  const [answer, setAnswer] = useState<{ value?: Value; fault?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    (ask() || undefined)?.then(
      (value) => isWanted && setAnswer({ value }),
      (fault) => isWanted && setAnswer(({ value }) => ({ value, fault })),
    );
    return () => {
      isWanted = false;
    };
  }, causes);
  return answer;
}

function galleryOf({ course, uses, held, verdicts }: Outlook, packages: Listing[]): Gallery {
  const { points, levels, usesPerLevel, topics } = course;
  return { points, levels, usesPerLevel, topics, uses, held, verdicts, packages };
}

export function listedIn(files: Files, install?: Install): Listed[] {
  const manifest = manifestOf(files);
  return [...(manifest ? specsIn(manifest) : [])].map(([key, spec]) => ({
    key,
    spec,
    name: aimOf({ key, spec }).name,
    isEdited: !!install?.edits.has(key),
  }));
}

/** Nothing is asked while it is not `isWanted`. */
export function useShop({ project, classroom }: PanelProps, isWanted: boolean) {
  const files = useFiles(project);
  const [round, setRound] = useState(0);
  const [look, setLook] = useState(0);
  const outlook = useAnswer(() => isWanted && classroom.outlook(), [isWanted, round]);
  const packages = useAnswer(
    () => isWanted && classroom.read<Listing[]>('/api/packages'),
    [isWanted, round, look],
  );
  const gallery = useMemo(
    () => outlook.value && packages.value && galleryOf(outlook.value, packages.value),
    [outlook.value, packages.value],
  );
  const [install, setInstall] = useState<Install>();
  useEffect(() => {
    if (!isWanted) return;
    const ask = (isFresh = false) => void installOf(project, classroom, isFresh).then(setInstall);
    ask();
    ask(true);
    return watchInstalled(project, () => ask());
  }, [isWanted, round]);
  const listed = useMemo(() => listedIn(files, install), [files, install]);
  const shop: Shop | undefined = gallery && {
    gallery,
    team: classroom.student.team,
    listed,
  };

  const picks = [...files].filter(([path]) => /^(src\/)?(config|parts)\.[jt]s$/.test(path));
  const offers = useAnswer(
    () =>
      isWanted &&
      shop &&
      install &&
      toolsFor(project, classroom)
        .run('offers', shop, { lane: 'preview' })
        .then((all) => new Map<string, Offer>(all.map((offer) => [offer.name, offer]))),
    [gallery, round, !install, JSON.stringify(listed), files.get('package.json'), picks[0]?.[1]],
  );
  return {
    ...{ files, install, shop },
    offers: offers.value,
    fault: outlook.fault ?? packages.fault ?? offers.fault,
    /** Only the list of packages, which is light. */
    lookAgain: () => setLook((before) => before + 1),
    reload: () => setRound((before) => before + 1),
  };
}

export type Shopping = ReturnType<typeof useShop>;
