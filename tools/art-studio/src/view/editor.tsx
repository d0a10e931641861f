import type { Attribution } from '@manyhands/core';
import { bringTo } from '../bring.ts';
import { partsOf, pathTo } from '../slots.ts';
import { keyOf, titleOf, withPiece } from '../work.ts';
import { dropping, Entry, FileButton, type In, Menu } from './controls.tsx';
import { EffectPreview, EffectSettings, startEffect } from './effect.tsx';
import { PicturePreview, PictureSettings } from './picture.tsx';
import { Recorder, SoundPreview, SoundSettings } from './sound.tsx';
import { Tiles } from './tiles.tsx';

const LICENCES = ['CC-BY-4.0', 'CC-BY-SA-4.0', 'CC-BY-NC-4.0', 'CC0-1.0'] as const;

function Credit({ studio, art: { author, licence, source = '' } }: In & { art: Attribution }) {
  const { say } = studio;
  const listed = LICENCES.some((one) => one === licence);
  return (
    <>
      <h3>{say('credit')}</h3>
      <Entry
        label={say('author')}
        value={author}
        placeholder={studio.work.artist || say('you')}
        onChange={(author) => studio.adjust({ author })}
      />
      <Menu
        label={say('licence')}
        value={listed ? licence : ''}
        options={[...LICENCES.map((one) => [one, say(one)] as const), ['', say('other-licence')]]}
        onChange={(licence) => studio.adjust({ licence })}
      />
      {!listed && (
        <Entry
          label={say('licence-name')}
          value={licence}
          onChange={(licence) => studio.adjust({ licence })}
        />
      )}
      <Entry
        label={say('source')}
        value={source}
        placeholder={say('source-help')}
        onChange={(source) => studio.adjust({ source: source || undefined })}
      />
    </>
  );
}

/** The chosen slot: what it shows, ways to fill it, its settings, and its parts. */
export function Editor({ studio }: In) {
  const { say, place, work } = studio;
  const { kind, slot } = place;
  const own = work[kind]?.[slot];
  const { art, pack } = studio.shownAt(kind, slot) ?? {};
  const above = pathTo(place).slice(0, -1);
  const hint =
    studio.slotWord(pathTo(place).map((step) => `hint ${step.kind} ${step.slot}`)) ?? studio.noteOn(place);
  const bring = (files: File[]) => bringTo(studio, place, files);
  const whose =
    pack === studio.pack
      ? say('from-yours')
      : say('from-default', { pack: titleOf(pack ?? {}, studio.language) });
  return (
    <section class="editor" aria-labelledby="chosen" key={keyOf(place)} {...dropping(bring)}>
      <div class="path">
        {above.map((step) => (
          <button type="button" onClick={() => studio.set({ place: step })}>
            {studio.nameOf(step)}
          </button>
        ))}
        <h2 id="chosen" tabIndex={-1}>
          {studio.nameOf(place)}
        </h2>
        {own && (
          <button type="button" class="remove" onClick={() => studio.change(withPiece(work, place))}>
            {say('remove')}
          </button>
        )}
      </div>
      <div class={`well ${kind}`}>
        {art && 'frames' in art && <PicturePreview studio={studio} picture={art} own={!!own} />}
        {art && 'src' in art && <SoundPreview studio={studio} />}
        {art && 'bursts' in art && <EffectPreview studio={studio} effect={art} />}
        <div class="ways">
          {!own && art && <p class="quiet">{whose}</p>}
          {kind !== 'effects' && (
            <>
              <FileButton primary={!own} onFiles={bring}>
                {say('choose')}
              </FileButton>
              <p class="quiet">{say(`drop-${kind}`)}</p>
            </>
          )}
          {kind === 'effects' && !own && (
            <button type="button" class="primary" onClick={() => startEffect(studio)}>
              {say('make-effect')}
            </button>
          )}
        </div>
      </div>
      {hint && !own && <p class="quiet">{hint}</p>}
      {own && 'frames' in own && <PictureSettings studio={studio} picture={own} />}
      {kind === 'sounds' && <Recorder studio={studio} />}
      {kind === 'sounds' && <SoundSettings studio={studio} sound={work.sounds?.[slot]} />}
      {own && 'bursts' in own && <EffectSettings studio={studio} effect={own} />}
      {partsOf(studio.slots, place).length > 0 && (
        <>
          <h3>{say('parts')}</h3>
          <Tiles studio={studio} under={place} />
        </>
      )}
      {own && <Credit studio={studio} art={own} />}
    </section>
  );
}
