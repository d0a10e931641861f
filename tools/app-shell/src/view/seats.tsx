import { ChoiceRow, Choices } from '@manyhands/page-kit';
import { playerCounts, type SeatSetup } from '../setup.ts';
import { gameWord, type ViewProps } from './words.ts';

const LONGEST_NAME = 24;

export function Seats({ shell, say }: ViewProps) {
  const { entry } = shell.plan;
  const { seats, engine } = shell.draft;
  const kinds = ['', ...Object.keys(entry.bots ?? {})];
  const change = (seat: number, changes: Partial<SeatSetup>) =>
    shell.choose({
      seats: shell.draft.seats.map((old, index) => (index === seat ? { ...old, ...changes } : old)),
    });

  return (
    <>
      <ChoiceRow
        label={say('players')}
        options={[...playerCounts(entry, engine)]
          .sort((a, b) => a - b)
          .map((count) => [`${count}`, count.toLocaleString(shell.language)])}
        value={`${seats.length}`}
        onChoose={(count) => shell.choose({}, Number(count))}
      />
      {engine && entry.game.players.some((count) => count > seats.length) && (
        <p class="note" role="note">
          {say('two only')}
        </p>
      )}
      {seats.map(({ name, bot }, seat) => (
        <div class="row" key={seat}>
          <input
            type="text"
            maxLength={LONGEST_NAME}
            autocomplete="off"
            aria-label={say('name of', { number: seat + 1 })}
            placeholder={gameWord(shell, entry, `seat ${seat}`) ?? say('player', { number: seat + 1 })}
            value={name}
            onInput={({ currentTarget }) => change(seat, { name: currentTarget.value })}
          />
          <Choices
            label={say('player', { number: seat + 1 })}
            options={kinds.map((level) => [level, say(level || 'person')])}
            value={bot}
            onChoose={(level) => change(seat, { bot: level })}
          />
        </div>
      ))}
    </>
  );
}
