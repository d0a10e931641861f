import { layOut } from '../jobs/check.ts';
import { placeNeeds, type Supply } from './needs.ts';

/** Unpacks the latest version of a class's package into `scratch`, with what it needs. Nothing if there is none. */
export async function layOutPackage(scratch: string, name: string, supply: Supply) {
  const [own, ...others] = (await placeNeeds(scratch, { [name]: '*' }, {}, supply)).placed;
  const needs = others
    .reverse()
    .map(({ place, tarball }) => [place.replace(/.*node_modules\//, ''), tarball] as const);
  return own && layOut(scratch, own.tarball, new Map(needs));
}
