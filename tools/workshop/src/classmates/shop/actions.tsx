// The buttons of one package, and what they have to tell afterwards.
import { isKit } from '@manyhands/package-format';
import type { Listing } from '@manyhands/scaffold';
import { useState } from 'preact/hooks';
import type { Files } from '../../files.ts';
import type { PanelProps } from '../../panel.ts';
import { Fault, useTask } from '../../task.tsx';
import { importersOf } from '../install/wanted.ts';
import { installOf } from '../installed.ts';
import type { Listed, Offer, Remark, Shop } from '../offer.ts';
import { sayIn } from '../words.ts';
import { importLine, lessonsOf } from './facts.tsx';
import { carryOut, foresee, type Plan, planAdding, planRemoving } from './plan.ts';
import { listedIn, type Shopping } from './use-shop.ts';

export interface ShopProps extends PanelProps {
  shopping: Shopping & { shop: Shop; offers: ReadonlyMap<string, Offer> };
}

export type Planner = (files: Files, installed: Files, shop: Shop) => Plan | Promise<Plan>;

/** A plan is made from the project as it is at the press, which the panel may not show yet. */
export async function planned({ project, classroom, shopping }: ShopProps, plan: Planner) {
  const install = await installOf(project, classroom);
  const files = project.files();
  return {
    files,
    plan: await plan(files, install.files, { ...shopping.shop, listed: listedIn(files, install) }),
  };
}

export function useActions(props: ShopProps) {
  const task = useTask();
  const [remarks, setRemarks] = useState<readonly Remark[]>([]);
  /** `needed` is downloaded first, so the project never lists what cannot be had. */
  const run = (planner: Planner, needed?: string) =>
    task.run(async () => {
      setRemarks([]);
      const { files, plan } = await planned(props, planner);
      if (needed) await foresee(props, files, plan, needed);
      carryOut(props, files, plan);
      setRemarks(plan.remarks);
    });
  return {
    ...{ ...task, run, remarks },
    add: (listing: Listing, offer: Offer) =>
      run((...given) => planAdding(...given, listing, offer), listing.name),
    remove: (listed: Pick<Listed, 'key'>) => run((...given) => planRemoving(...given, listed)),
  };
}

export type Actions = ReturnType<typeof useActions>;

export function Outcome({ actions, language, showPlace }: PanelProps & { actions: Actions }) {
  const say = sayIn(language);
  return (
    <>
      <div role="status" class="mates-remarks">
        {actions.remarks.map((remark) => (
          <div key={JSON.stringify(remark)} class="stack">
            <p>
              {say(`remark.${remark.about}`, remark)}{' '}
              {'file' in remark && (
                <button type="button" class="mates-link" onClick={() => showPlace({ ...remark })}>
                  {say('show')}
                </button>
              )}
            </p>
            {'code' in remark && <pre class="mates-code">{remark.code}</pre>}
          </div>
        ))}
      </div>
      <Fault fault={actions.fault} language={language} />
    </>
  );
}

/** A package that is only listed earns nothing. */
export function NextStep({
  shopping,
  language,
  listing,
  offer,
}: ShopProps & { listing: Listing; offer: Offer }) {
  const key = shopping.shop.listed.find(({ name }) => name === listing.name)?.key;
  if (!key || !offer.way || offer.way === 'list' || importersOf(key, shopping.files).length > 0) return null;
  if (isKit(key)) return null;
  return (
    <>
      <p>{sayIn(language)('import-it')}</p>
      <pre class="mates-code">{importLine(key, listing)}</pre>
    </>
  );
}

export const Lessons = ({ name, language }: { name: string; language: string }) => (
  <a class="button" href={lessonsOf(name)} target="_blank" rel="noreferrer">
    {sayIn(language)('lessons')}
  </a>
);

/** One button that adds and then removes, so the focus stays on it. A double click is one press. */
export function Toggle(props: ShopProps & { listing: Listing; offer: Offer; actions: Actions }) {
  const { listing, offer, actions, shopping, project } = props;
  const listed = shopping.shop.listed.find(({ name }) => name === listing.name);
  const isIn = isKit(listing.name) ? offer.isIn : !!listed;
  if (project.isReadOnly || (offer.unfit && !isIn) || listed?.isEdited) return null;
  const say = sayIn(props.language);
  const verb = say(listing.kind === 'tutorial' ? (isIn ? 'unfollow' : 'follow') : isIn ? 'remove' : 'add');
  const press = () => (isIn ? actions.remove(listed ?? { key: listing.name }) : actions.add(listing, offer));
  return (
    <button
      type="button"
      class={isIn ? undefined : 'primary'}
      aria-label={`${verb} ${listing.name}`}
      aria-disabled={actions.isBusy}
      onClick={({ detail }) => detail < 2 && press()}
    >
      {verb}
    </button>
  );
}
