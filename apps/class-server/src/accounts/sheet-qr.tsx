import { encode } from 'uqr';

/** It opens the sign-in form with the id and the code filled in. What follows the # is never sent to any server. */
export function SignInCode({ address, id, code }: { address: string; id: string; code: string }) {
  const { data, size } = encode(`${address}#${new URLSearchParams({ id, code })}`, { ecc: 'M', border: 2 });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges" role="img" aria-label="QR">
      <path d={runs.join('')} />
    </svg>
  );
}
