import type { Student } from '@manyhands/course/folder';
import { messageOf } from '@manyhands/languages';
import type { Refusal } from '../errors.ts';
import { answerTo, LONGEST_WHY, type Request } from '../requests.ts';
import { Section } from './frame.tsx';
import type { Visit } from './visit.ts';

export interface AskingProps {
  visit: Visit;
  student: Student;
  /** A request that was not taken, with what was typed into its form. */
  refused?: { refusal: Refusal; fields: Record<string, string | undefined> };
}

function Asked({ visit: { room, say }, request }: { visit: Visit; request: Request }) {
  const answer = answerTo(room.setup(), request);
  const state = room.requests.isWaiting(request) ? 'waiting' : (answer?.action ?? 'approve');
  return (
    <li>
      <p class="row apart">
        <code>{request.name}</code>
        <b>{say(`ask.${state}`)}</b>
      </p>
      {answer && (
        <p class="quiet" dir="auto">
          {answer.reason}
        </p>
      )}
    </li>
  );
}

/** The form for an extra function or topic, and what became of the team's requests. */
export function Asking({ visit, student, refused }: AskingProps) {
  const { say, room } = visit;
  const { what, name, why } = refused?.fields ?? {};
  const asked = room.requests.of(student.team);
  return (
    <div class="stack">
      <form class="panel stack" id="ask" method="post" action="/gallery/contract#ask">
        <h2>{say('ask')}</h2>
        {refused && (
          <p class="alert" role="alert">
            {messageOf(refused.refusal, visit.language)}
          </p>
        )}
        <label>
          {say('ask.what')}
          <select name="what">
            {(['function', 'topic'] as const).map((one) => (
              <option key={one} value={one} selected={one === what}>
                {say(`ask.${one}`)}
              </option>
            ))}
          </select>
        </label>
        <label>
          {say('ask.name')}
          <input
            required
            name="name"
            dir="auto"
            maxLength={60}
            autocomplete="off"
            autocapitalize="none"
            value={name}
          />
        </label>
        <label>
          {say('ask.why')}
          <input name="why" dir="auto" maxLength={LONGEST_WHY} autocomplete="off" value={why} />
        </label>
        <button class="primary" type="submit">
          {say('ask.send')}
        </button>
      </form>
      {asked.length > 0 && (
        <Section title={say('ask.yours')}>
          <ul class="plain stack">
            {asked.map((request) => (
              <Asked key={request} visit={visit} request={request} />
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}
