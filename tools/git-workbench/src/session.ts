import * as v from 'valibot';
import { Lesson, type Outcome } from './lesson.ts';
import { type Scenario, type Step, stepSchema } from './scenario.ts';

const MOST_STEPS = 500;

const savedSchema = v.object({
  version: v.literal(1),
  steps: v.pipe(
    v.array(v.object({ step: stepSchema, time: v.pipe(v.number(), v.integer(), v.maxValue(2 ** 32)) })),
    v.maxLength(MOST_STEPS),
  ),
});

/** A learner's work as JSON. It lists their steps, which give the same commits whenever they are played. */
export type SavedWork = v.InferOutput<typeof savedSchema>;

const writtenFile = (step?: Step) => (typeof step === 'object' && 'write' in step ? step.write : undefined);

/** A lesson and the record of what was done in it. */
export class Session {
  /** How many steps were asked for, finished or not. */
  taken = 0;
  private steps: SavedWork['steps'] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private partnerAnswered = false;

  private constructor(readonly lesson: Lesson) {}

  /** Steps that a changed scenario no longer allows are left out. */
  static async open(scenario: Scenario, saved?: unknown): Promise<Session> {
    const session = new Session(await Lesson.open(scenario));
    const parsed = v.safeParse(savedSchema, saved);
    for (const { step, time } of parsed.success ? parsed.output.steps : []) await session.act(step, time);
    return session;
  }

  saved(): SavedWork {
    return { version: 1, steps: this.steps };
  }

  /** Steps are taken one at a time, however fast the buttons are pressed. */
  act(step: Step, time = Math.floor(Date.now() / 1000)): Promise<Outcome> {
    this.taken++;
    const outcome = this.queue.then(() => this.record(step, time));
    this.queue = outcome.catch(() => {});
    return outcome;
  }

  private async record(step: Step, time: number): Promise<Outcome> {
    const file = writtenFile(step);
    const isStillTyping = file && file === writtenFile(this.steps.at(-1)?.step) && !this.partnerAnswered;
    const earlier = isStillTyping ? this.steps.slice(0, -1) : this.steps;
    if (earlier.length >= MOST_STEPS) {
      return { refused: true, notice: { key: 'too-many-steps', params: { most: MOST_STEPS } }, news: [] };
    }
    const outcome = await this.lesson.act(step, time);
    if (outcome.refused) return outcome;
    this.steps = [...earlier, { step, time }];
    this.partnerAnswered = outcome.news.length > 0;
    return outcome;
  }
}
