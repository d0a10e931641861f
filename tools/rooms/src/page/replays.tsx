import { Modal } from '@manyhands/page-kit';
import { useState } from 'preact/hooks';
import { serverOf } from './config.ts';
import type { InRoom } from './parts.tsx';

export function ReplayLinks({ config, room, playable, round, words: { say } }: InRoom & { round: number }) {
  const replay = new URL(`${room.code}/replays/${round}.json`, serverOf(config)).pathname;
  if (playable.info.packed?.hasEngine) return null;
  const from = room.packed && new URL(room.packed, serverOf(config)).pathname;
  const viewer = from ? config.packedViewer : config.viewer;
  return (
    <>
      {viewer && (
        <a
          class="button"
          target="_blank"
          rel="noreferrer"
          href={`${viewer}?${new URLSearchParams({ src: replay, ...(from && { from }) })}`}
        >
          {say('view replay')}
        </a>
      )}
      <a class="button" href={replay} download={`${room.game}-${room.code}-${round}.json`}>
        {say('save replay')}
      </a>
    </>
  );
}

/** The replays of the matches before the latest one, the newest first. */
export function EarlierMatches(props: InRoom) {
  const { room, words } = props;
  const { say } = words;
  const [isOpen, setOpen] = useState(false);
  const rounds = Array.from({ length: room.round - 1 }, (_, back) => room.round - 1 - back);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {say('earlier matches')}
      </button>
      {isOpen && (
        <Modal aria-label={say('earlier matches')} onDismiss={() => setOpen(false)}>
          <section class="card">
            <h2>{say('earlier matches')}</h2>
            {rounds.map((round) => (
              <fieldset key={round} class="buttons">
                <legend>{say('match', { number: round })}</legend>
                <ReplayLinks {...props} round={round} />
              </fieldset>
            ))}
            <button type="button" class="primary big" onClick={() => setOpen(false)}>
              {say('close')}
            </button>
          </section>
        </Modal>
      )}
    </>
  );
}
