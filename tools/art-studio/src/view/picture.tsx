import type { Picture } from '@manyhands/core';
import { originOf, reread } from '../bring.ts';
import { type In, Menu, percent, Slider, Switch } from './controls.tsx';
import { Flipbook } from './flipbook.tsx';
import { PhotoTools } from './photo.tsx';

const round = (value: number) => Math.round(value * 100) / 100;

/** The picture, playing. Once it has an anchor, a press moves that. */
export function PicturePreview({ studio, picture, own }: In & { picture: Picture; own: boolean }) {
  const anchor = own ? picture.anchor : undefined;
  function moveAnchor({ currentTarget, clientX, clientY }: PointerEvent) {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    studio.adjust<'pictures'>({ anchor: [round((clientX - left) / width), round((clientY - top) / height)] });
  }
  return (
    <div class={anchor ? 'easel anchored' : 'easel'} onPointerDown={anchor && moveAnchor}>
      <Flipbook picture={picture} side={140} playing />
      {anchor && <i style={{ left: `${anchor[0] * 100}%`, top: `${anchor[1] * 100}%` }} />}
    </div>
  );
}

function Frames({ studio }: In) {
  const { say } = studio;
  const { cut, tags = [], tag } = originOf(studio);
  return (
    <>
      {tags.length > 0 && (
        <Menu
          label={say('tag')}
          value={String(tag === undefined ? -1 : tags.indexOf(tag))}
          options={[...tags.map((tag, at) => [String(at), tag] as const), ['-1', say('all-frames')]]}
          onChange={(at) => reread(studio, { tag: tags[Number(at)] })}
        />
      )}
      {cut && (
        <div class="pair">
          {(['columns', 'rows'] as const).map((word, axis) => (
            <label class="field">
              <span>{say(word)}</span>
              <input
                type="number"
                min={1}
                max={100}
                value={cut[axis]}
                onChange={({ currentTarget }) => {
                  const count = currentTarget.valueAsNumber || 1;
                  void reread(studio, { cut: axis ? [cut[0], count] : [count, cut[1]] });
                }}
              />
            </label>
          ))}
        </div>
      )}
    </>
  );
}

export function PictureSettings({ studio, picture }: In & { picture: Picture }) {
  const { say } = studio;
  const { frames, anchor, scale = 1 } = picture;
  const adjust = (changes: Partial<Picture>) => studio.adjust<'pictures'>(changes);
  const rate = (frames.length * 1000) / frames.reduce((sum, { ms = 100 }) => sum + ms, 0);
  // A frame that was held longer than the others still is.
  const setRate = (wanted: number) =>
    adjust({ frames: frames.map((frame) => ({ ...frame, ms: round(((frame.ms ?? 100) * rate) / wanted) })) });
  const { cut, numbered } = originOf(studio);
  const mayBePhoto = (cut || numbered) && !frames[0]?.src.endsWith('.svg');
  return (
    <>
      {mayBePhoto && <PhotoTools studio={studio} />}
      <Slider
        label={say('size')}
        min={0.25}
        max={3}
        step={0.05}
        value={scale}
        shown={percent(studio, scale)}
        onChange={(scale) => adjust({ scale })}
      />
      {frames.length > 1 && (
        <Slider
          label={say('rate')}
          min={1}
          max={30}
          step={1}
          value={rate}
          shown={studio.translate(Math.round(rate * 10) / 10)}
          onChange={setRate}
        />
      )}
      <Frames studio={studio} />
      <div class="switches">
        <Switch
          label={say('faces-left')}
          value={picture.facing === 'left'}
          onChange={(left) => adjust({ facing: left ? 'left' : 'right' })}
        />
        <Switch
          label={say('pixelated')}
          value={!!picture.pixelated}
          onChange={(pixelated) => adjust({ pixelated })}
        />
        {frames.length > 1 && (
          <Switch label={say('loop')} value={picture.loop !== false} onChange={(loop) => adjust({ loop })} />
        )}
        <Switch
          label={say('anchor')}
          value={!!anchor}
          onChange={(on) => adjust({ anchor: on ? [0.5, 1] : undefined })}
        />
      </div>
      {anchor && (
        <>
          <p class="quiet">{say('anchor-help')}</p>
          <Slider
            label={say('across')}
            min={0}
            max={1}
            value={anchor[0]}
            shown={percent(studio, anchor[0])}
            onChange={(x) => adjust({ anchor: [x, anchor[1]] })}
          />
          <Slider
            label={say('down')}
            min={0}
            max={1}
            value={anchor[1]}
            shown={percent(studio, anchor[1])}
            onChange={(y) => adjust({ anchor: [anchor[0], y] })}
          />
        </>
      )}
    </>
  );
}
