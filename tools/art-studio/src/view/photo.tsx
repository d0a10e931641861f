import type { Crop } from '@manyhands/art-import';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { originOf, reread } from '../bring.ts';
import { type In, percent, Slider, Switch } from './controls.tsx';
import { Dialog } from './dialog.tsx';

const WHOLE: Crop = [0, 0, 1, 1];
const EDGES = ['left-edge', 'top-edge', 'right-edge', 'bottom-edge'] as const;
/** Of the picture's width or height. */
const SMALLEST = 0.02;
/** A press within this many pixels of a corner takes hold of it. */
const REACH = 24;

type Point = readonly [x: number, y: number];

const between = ([x, y]: Point, [otherX, otherY]: Point): Crop => [
  Math.min(x, otherX),
  Math.min(y, otherY),
  Math.max(x, otherX),
  Math.max(y, otherY),
];

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  const within = (share: number) => Math.max(0, Math.min(1, share));
  return [within((clientX - left) / width), within((clientY - top) / height)];
}

/** The corner across from the one that was pressed, or else the pressed point, which starts a new frame. */
function fixedPoint(event: PointerEvent, [left, top, right, bottom]: Crop): Point {
  const [x, y] = pointOf(event);
  const { width, height } = (event.currentTarget as Element).getBoundingClientRect();
  const across = (at: number, low: number, high: number, length: number) => {
    const [near, far] = at - low < high - at ? [low, high] : [high, low];
    return Math.abs(at - near) * length < REACH ? far : undefined;
  };
  const [farX, farY] = [across(x, left, right, width), across(y, top, bottom, height)];
  return farX === undefined || farY === undefined ? [x, y] : [farX, farY];
}

/** The file as it was dropped, with a frame to drag over it. The sliders do the same for a keyboard. */
export function Cropper({ studio }: In) {
  const { say, work } = studio;
  const origin = originOf(studio);
  const bytes = work.files[origin.files[0]?.kept ?? ''];
  const address = useMemo(() => URL.createObjectURL(new Blob([bytes as BlobPart])), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const [crop, setCrop] = useState(origin.crop ?? WHOLE);
  const fixed = useRef<Point | undefined>(undefined);
  const [left, top, right, bottom] = crop;
  const propose = (next: Crop) => {
    const isLargeEnough = next[2] - next[0] >= SMALLEST && next[3] - next[1] >= SMALLEST;
    setCrop((last) => (isLargeEnough ? next : [...last]));
  };
  function apply() {
    studio.set({ dialog: undefined });
    void reread(studio, { crop });
  }
  return (
    <Dialog studio={studio} title={say('crop-title')}>
      <p class="quiet">{say('crop-help')}</p>
      <div
        class="cropper"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          fixed.current = fixedPoint(event, crop);
        }}
        onPointerMove={(event) => fixed.current && propose(between(fixed.current, pointOf(event)))}
        onLostPointerCapture={() => {
          fixed.current = undefined;
        }}
      >
        <img src={address} alt="" draggable={false} />
        <i
          style={{ inset: [top, 1 - right, 1 - bottom, left].map((share) => `${share * 100}%`).join(' ') }}
        />
      </div>
      <div class="edges">
        {EDGES.map((edge, at) => (
          <Slider
            label={say(edge)}
            min={0}
            max={1}
            value={crop[at] ?? 0}
            shown={percent(studio, crop[at] ?? 0)}
            onChange={(value) => propose(Object.assign([...crop] as const, { [at]: value }))}
          />
        ))}
      </div>
      <div class="buttons">
        <button type="button" class="primary" onClick={apply}>
          {say('crop')}
        </button>
        <button type="button" onClick={() => setCrop(WHOLE)}>
          {say('whole-picture')}
        </button>
      </div>
    </Dialog>
  );
}

/** For a photo of a drawing. The dropped file is kept, so each of these can be taken back. */
export function PhotoTools({ studio }: In) {
  const { say } = studio;
  const { paper } = originOf(studio);
  return (
    <>
      <div class="buttons">
        <button type="button" onClick={() => reread(studio, { paper: paper ? undefined : 'around' })}>
          {say(paper ? 'paper-back' : 'remove-paper')}
        </button>
        <button type="button" onClick={() => studio.set({ dialog: 'crop' })}>
          {say('crop-menu')}
        </button>
      </div>
      {paper && (
        <Switch
          label={say('paper-inside')}
          value={paper === 'everywhere'}
          onChange={(on) => reread(studio, { paper: on ? 'everywhere' : 'around' })}
        />
      )}
    </>
  );
}
