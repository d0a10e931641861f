// A still of a game, as an SVG file that needs no other.
import {
  composeApp,
  findArt,
  type Item,
  manualClock,
  type Picture,
  type Sprite,
  type Stage,
} from '@manyhands/core';
import { openGame, type PackedGame } from '@manyhands/packed-games';
import { toMarkup } from '@manyhands/page-kit/document';

/** Bots play for a while first, so that something is on the board. */
const PLAYED = { moves: 6, ms: 4000 };
const MOST_ITEMS = 2000;

function Drawn({ item, stage, pictures }: { item: Item; stage: Stage; pictures: Picture[] }) {
  if (item.kind === 'sprite') return <Placed sprite={item} stage={stage} pictures={pictures} />;
  const { fill = 'none', stroke, strokeWidth, opacity } = item;
  const paint = { fill, stroke, opacity, 'stroke-width': strokeWidth };
  if ('points' in item) {
    const points = item.points.map(({ x, y }) => `${x},${y}`).join(' ');
    return item.kind === 'line' ? (
      <polyline {...paint} points={points} fill="none" />
    ) : (
      <polygon {...paint} points={points} />
    );
  }
  const { x, y } = item;
  if (item.kind === 'label') {
    // SVG cannot wrap, and a picture this small could not be read.
    return item.wrap ? null : (
      <text {...paint} fill={item.fill ?? '#f5f6ff'} x={x} y={y + item.size * 0.35} font-size={item.size}>
        {stage.translate(item.text)}
      </text>
    );
  }
  const { width, height } = item;
  if (item.kind === 'ellipse') return <ellipse {...paint} cx={x} cy={y} rx={width / 2} ry={height / 2} />;
  return (
    <rect {...paint} x={x - width / 2} y={y - height / 2} width={width} height={height} rx={item.radius} />
  );
}

function Placed({ sprite, stage, pictures }: { sprite: Sprite; stage: Stage; pictures: Picture[] }) {
  const art = findArt(stage.art, 'pictures', sprite.slot)?.art;
  if (!art) return null;
  const [width, height] = [sprite.width * (art.scale ?? 1), sprite.height * (art.scale ?? 1)];
  const [across, down] = art.anchor ?? [0.5, sprite.pin === 'foot' ? 1 : 0.5];
  const side = sprite.facing && sprite.facing !== (art.facing ?? 'right') ? -1 : 1;
  return (
    <use
      href={`#${sprite.fit ?? 'contain'}${pictures.indexOf(art)}`}
      {...{ x: -across * width, y: -down * height, width, height, opacity: sprite.opacity }}
      transform={`translate(${sprite.x} ${sprite.y}) rotate(${sprite.rotation ?? 0}) scale(${side} 1)`}
    />
  );
}

/** A picture's first frame, once, for any number of sprites. */
function Defined({ art, id, fit }: { art: Picture; id: number; fit: 'contain' | 'cover' }) {
  const { src, area } = art.frames[0] ?? {};
  const preserveAspectRatio = `xMidYMid ${fit === 'cover' ? 'slice' : 'meet'}`;
  const style = art.pixelated ? 'image-rendering:pixelated' : undefined;
  if (!area) {
    return (
      <symbol id={fit + id}>
        <image href={src} width="100%" height="100%" {...{ preserveAspectRatio, style }} />
      </symbol>
    );
  }
  const [x, y, width, height] = area;
  return (
    <symbol id={fit + id} viewBox={`0 0 ${width} ${height}`} preserveAspectRatio={preserveAspectRatio}>
      <svg width={width} height={height} aria-hidden="true">
        <image href={src} x={-x} y={-y} style={style} />
      </svg>
    </symbol>
  );
}

export async function pictureOf(packed: PackedGame, language: string): Promise<string> {
  const { game, presenter, art, bots = {}, variants = {}, pace } = await openGame(packed);
  const clock = manualClock();
  let stage!: Stage;
  const open = (given: Stage) => {
    stage = given;
    return { refresh() {}, play() {}, refuse() {}, close() {} };
  };
  // The first seat is a person's, so that their hand is shown.
  const bot = bots.normal ?? Object.values(bots)[0];
  const players = Array.from({ length: game.players[0] ?? 1 }, (_, seat) => (seat ? { bot } : {}));
  const settings = { players, clock, pace, seed: 1, options: Object.values(variants)[0] };
  const { table } = composeApp({ game, presenter, art, language, renderer: { open } }).play(settings);
  for (let move = 0; move < PLAYED.moves / players.length && !table.outcome(); move++) {
    const action = table.actions(0).at(game.realTime ? -1 : 0);
    if (action !== undefined) table.act(0, action);
    clock.advance(PLAYED.ms / (PLAYED.moves / players.length));
  }

  const {
    width,
    height,
    background = '#1b2042',
    ...scene
  } = stage.scene({ medium: 'pixels', narrow: false, calm: true });
  const items = scene.items.slice(0, MOST_ITEMS);
  const sprites = items.filter((item) => item.kind === 'sprite');
  const artOf = ({ slot }: Sprite) => findArt(art, 'pictures', slot)?.art;
  const pictures = [...new Set(sprites.flatMap((sprite) => artOf(sprite) ?? []))];
  const fitsOf = (one: Picture) =>
    new Set(sprites.filter((sprite) => artOf(sprite) === one).map(({ fit }) => fit ?? 'contain'));
  return toMarkup(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      font-family="sans-serif"
      font-weight="700"
      text-anchor="middle"
      aria-hidden="true"
    >
      {pictures.flatMap((one, id) => [...fitsOf(one)].map((fit) => <Defined art={one} id={id} fit={fit} />))}
      <rect width={width} height={height} fill={background} />
      {items.map((item) => (
        <Drawn item={item} stage={stage} pictures={pictures} />
      ))}
    </svg>,
  );
}
