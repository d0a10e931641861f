import type { Sound } from '@manyhands/core';
import { useEffect, useState } from 'preact/hooks';
import { keepSound } from '../bring.ts';
import { canRecord, MOST_SECONDS, record } from '../sound/record.ts';
import { fromPreset, PRESETS, SYNTH_SLIDERS, synthesise, WAVES } from '../sound/synth.ts';
import type { Studio } from '../studio.ts';
import { keyOf, type Synth } from '../work.ts';
import { Icon, type In, Menu, percent, Slider } from './controls.tsx';

let playing: HTMLAudioElement | undefined;

function listen(studio: Studio) {
  const sound = studio.shownAt('sounds', studio.place.slot)?.art;
  playing?.pause();
  if (!sound) return;
  playing = Object.assign(new Audio(sound.src), { volume: Math.max(0, Math.min(1, sound.volume ?? 1)) });
  // The next sound cuts this one short, which the browser reports as a failure.
  playing.play().catch(() => {});
}

export const SoundPreview = ({ studio }: In) => (
  <button type="button" class="listen" onClick={() => listen(studio)}>
    <Icon name="sound" />
    {studio.say('listen')}
  </button>
);

export function Recorder({ studio }: In) {
  const [recording, setRecording] = useState<AbortController>();
  useEffect(() => () => recording?.abort(), [recording]);
  async function start() {
    const { place } = studio;
    const stop = new AbortController();
    setRecording(stop);
    const recorded = record(stop.signal);
    await Promise.allSettled([recorded]);
    setRecording(undefined);
    await keepSound(studio, place, async () => ({ bytes: await recorded }));
  }
  if (!canRecord()) return <p class="quiet">{studio.say('no-microphone')}</p>;
  return (
    <button
      type="button"
      class={recording ? 'recording' : ''}
      onClick={recording ? () => recording.abort() : start}
    >
      {studio.say(recording ? 'stop-recording' : 'record', { seconds: MOST_SECONDS })}
    </button>
  );
}

export function SoundSettings({ studio, sound }: In & { sound?: Sound }) {
  const { say, place } = studio;
  const synth = studio.work.origins[keyOf(place)]?.synth;
  const volume = sound?.volume ?? 1;
  async function make(synth: Synth) {
    await keepSound(studio, place, async () => ({ synth, bytes: synthesise(synth) }));
    listen(studio);
  }
  return (
    <>
      {sound && (
        <Slider
          label={say('volume')}
          min={0}
          max={1}
          step={0.05}
          value={volume}
          shown={percent(studio, volume)}
          onChange={(volume) => studio.adjust<'sounds'>({ volume })}
        />
      )}
      <h3>{say('synth')}</h3>
      <div class="buttons">
        {PRESETS.map((preset) => (
          <button type="button" onClick={() => make(fromPreset(preset))}>
            {say(preset)}
          </button>
        ))}
      </div>
      {synth && (
        <>
          <Menu
            label={say('wave')}
            value={String(synth.wave_type)}
            options={WAVES.map((wave, type) => [String(type), say(wave)])}
            onChange={(type) => make({ ...synth, wave_type: Number(type) })}
          />
          {SYNTH_SLIDERS.map(([name, min]) => (
            <Slider
              lazy
              label={say(name)}
              min={min}
              max={1}
              value={synth[name] ?? 0}
              shown={percent(studio, synth[name] ?? 0)}
              onChange={(value) => make({ ...synth, [name]: value })}
            />
          ))}
        </>
      )}
    </>
  );
}
