import type { Listing } from '@manyhands/scaffold';
import { bytesOf, type Files, manifestOf } from '../../files.ts';
import { Preview } from '../../run/preview.tsx';
import { Fault } from '../../task.tsx';
import type { Offer } from '../offer.ts';
import { sayIn } from '../words.ts';
import { planned, type ShopProps } from './actions.tsx';
import { foresee, planAdding } from './plan.ts';
import { useAnswer } from './use-shop.ts';

type TrialProps = ShopProps & { listing: Listing; offer: Offer };

/** The project as it would be with the package. A plugin has no config, so its preview is told of the guest. */
async function filesWith(props: TrialProps): Promise<Files> {
  const { listing, offer } = props;
  const { name, provides } = listing;
  const { files, plan } = await planned(props, (...given) =>
    offer.isIn ? { changes: new Map(), remarks: [] } : planAdding(...given, listing, offer),
  );
  const { files: after, installed } = await foresee(props, files, plan, name);
  const manifest = manifestOf(after);
  const manyhands = { ...manifest?.manyhands, guest: { name, provides } };
  return new Map([
    ...after,
    ...installed,
    ['package.json', bytesOf(JSON.stringify({ ...manifest, manyhands }))],
  ]);
}

/** Runs the student's own game with a classmate's package, and leaves the project as it is. */
export function Trial(props: TrialProps) {
  const { classroom, language, isShown, listing, shopping, showPlace } = props;
  const { value: files, fault } = useAnswer(
    () => isShown && filesWith(props),
    [listing.name, shopping.files, isShown],
  );
  if (fault !== undefined) return <Fault fault={fault} language={language} />;
  if (!files) return <p role="status">{sayIn(language)('loading')}</p>;
  return <Preview {...{ files, classroom, language, isShown, showPlace }} />;
}
