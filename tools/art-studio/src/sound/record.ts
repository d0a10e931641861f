import { Problem } from '../problem.ts';
import { RATE, toDitheredWav } from './wav.ts';

export const MOST_SECONDS = 10;
/** Of the loudest sample. */
const SILENCE = 0.06;
const MARGIN = RATE / 25;

/** A browser offers the microphone only to pages on https or on this computer. */
export const canRecord = (): boolean => !!navigator.mediaDevices?.getUserMedia && 'MediaRecorder' in window;

/** A sound must start with its event, so the silence around it goes, and it is made as loud as the others. */
function trim(samples: Float32Array): Float32Array {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < 0.003) throw new Problem('silence');
  const isLoud = (sample: number) => Math.abs(sample) > peak * SILENCE;
  const start = Math.max(0, samples.findIndex(isLoud) - MARGIN);
  const end = samples.length - samples.slice().reverse().findIndex(isLoud) + MARGIN * 3;
  return samples.subarray(start, end).map((sample) => (sample / peak) * 0.9);
}

/** Records until `stop` is aborted, or time is up, and gives a WAV file. */
export async function record(stop: AbortSignal): Promise<Uint8Array> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => {
    throw new Problem('microphone-refused');
  });
  const recorder = new MediaRecorder(stream);
  const recorded = new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
  });
  const finish = () => recorder.state === 'recording' && recorder.stop();
  recorder.start();
  stop.addEventListener('abort', finish);
  setTimeout(finish, stop.aborted ? 0 : MOST_SECONDS * 1000);
  const bytes = await (await recorded).arrayBuffer();
  for (const track of stream.getTracks()) track.stop();
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes).catch(() => {
    throw new Problem('silence');
  });
  return toDitheredWav(trim(sound.getChannelData(0)));
}
