import { Modal } from '@manyhands/page-kit';
import { useState } from 'preact/hooks';
import { isTaken } from '../names.ts';
import { type InRoom, NameField, submitting } from './parts.tsx';

function RenameForm({ connection, room, person, words, close }: InRoom & { close(): void }) {
  const { say } = words;
  const [name, setName] = useState(room.seats[room.seat ?? -1]?.name ?? person.name);
  const [refused, setRefused] = useState<string>();
  function save() {
    const others = room.seats.flatMap((sitter, seat) => (seat === room.seat ? [] : (sitter.name ?? [])));
    if (isTaken(name, others)) return setRefused(name);
    person.rename(name);
    connection.rename(name);
    close();
  }
  return (
    <form class="card" onSubmit={submitting(save)}>
      <h2>{say('not me')}</h2>
      <NameField words={words} value={name} set={setName} />
      {refused === name && <p role="alert">{say('name taken')}</p>}
      <div class="buttons">
        <button type="submit" class="primary">
          {say('save')}
        </button>
        <button type="button" onClick={close}>
          {say('cancel')}
        </button>
      </div>
    </form>
  );
}

export function Rename(props: InRoom) {
  const [isOpen, setOpen] = useState(false);
  const label = props.words.say('not me');
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class="plain" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Modal aria-label={label} onDismiss={close}>
          <RenameForm {...props} close={close} />
        </Modal>
      )}
    </>
  );
}
