import type { Student } from '@manyhands/course/folder';
import { messageOf, type Values } from '@manyhands/languages';
import type { Refusal } from '../../errors.ts';
import type { Visit } from '../../gallery/visit.ts';
import { LONGEST_APPEAL, readAppeals } from '../appeals.ts';
import { type Key, phrase } from '../phrase.ts';

export interface AppealingProps {
  visit: Visit;
  student: Student;
  /** An appeal that was not taken, with what was typed. */
  refused?: { refusal: Refusal; text?: string };
}

/** The part of a student's points page in which they appeal, and read the answers. */
export function Appealing({ visit, student, refused }: AppealingProps) {
  const say = (key: Key, params?: Values) => messageOf(phrase(key, params), visit.language);
  const own = readAppeals(visit.room).filter((one) => one.student === student.id);
  return (
    <form class="panel stack" id="appeal" method="post" action="/gallery/points#appeal">
      <h2>{say('appeal')}</h2>
      {own.map(({ id, text, time, answer }) => (
        <article key={id} class="news">
          <time class="quiet">{visit.moment(time)}</time>
          <p class="typed" dir="auto">
            {text}
          </p>
          <b>{answer === undefined ? say('appeal.waiting') : say('appeal.answered', { answer })}</b>
        </article>
      ))}
      {refused && (
        <p class="alert" role="alert">
          {messageOf(refused.refusal, visit.language)}
        </p>
      )}
      <label>
        {say('appeal.ask')}
        <textarea required name="text" dir="auto" rows={3} maxLength={LONGEST_APPEAL} value={refused?.text} />
      </label>
      <button type="submit">{say('appeal.send')}</button>
    </form>
  );
}
