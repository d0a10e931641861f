import { createTranslator } from '@manyhands/core';
import * as actions from './actions.ts';
import { holds, type Situation, scriptsIn } from './conditions.ts';
import * as editing from './editing.ts';
import type { Disk } from './memory-fs.ts';
import { en } from './messages/en.ts';
import { type Notice, Refusal } from './refusal.ts';
import { type Author, Repository } from './repository.ts';
import { type Scenario, ScenarioError, type Step, type Words } from './scenario.ts';
import { readScript } from './script.ts';
import { take } from './steps.ts';

export const LEARNER = 'Learner';
export const PROJECT = '/duel';
export const SHARED = '/shared.git';
// A fixed start gives the lesson's own commits the same ids on every machine.
const FIRST_SECOND = Date.UTC(2025, 0, 6, 9) / 1000;

export const sampleAuthor = (name: string): Author => ({
  name,
  email: `${name.toLowerCase()}@example.invalid`,
  timezoneOffset: 0,
});

export const inEnglish = createTranslator('en', { en });

export interface Outcome {
  notice?: Notice;
  refused: boolean;
  /** What the partner did in answer. */
  news: Words[];
}

export interface Standing extends Situation {
  met: boolean[];
  passed: boolean;
  mistake?: Words;
  /** Why a file that the goals read would not run. */
  fault?: Notice;
}

/** A scenario being played: the learner's repository, the partner's, and the one that they share. */
export class Lesson {
  /** Why the partner could not do as the scenario says. */
  readonly partnerFaults: string[] = [];
  private clock = FIRST_SECOND;
  private startedAt = Number.POSITIVE_INFINITY;
  private waiting: Scenario['partner'];

  private constructor(
    readonly scenario: Scenario,
    readonly disk: Disk,
    private readonly own: Repository,
    private readonly partner: Repository,
    private readonly shared: Repository,
  ) {
    this.waiting = scenario.partner;
  }

  static async open(scenario: Scenario): Promise<Lesson> {
    const disk: Disk = new Map();
    const own = await Repository.open(disk, `${PROJECT}/.git`, sampleAuthor(LEARNER));
    const partner = await Repository.open(new Map(), '/partner/.git', sampleAuthor('Partner'));
    const lesson = new Lesson(scenario, disk, own, partner, await Repository.open(disk, SHARED));
    for (const [index, entry] of scenario.start.entries()) {
      const isPartners = typeof entry === 'object' && 'partner' in entry;
      const fault = await (isPartners ? lesson.runAll(partner, entry.partner) : lesson.runAll(own, [entry]));
      if (fault) throw new ScenarioError(`Step ${index + 1} of start is refused: ${fault}`);
    }
    lesson.startedAt = lesson.clock;
    return lesson;
  }

  standing(): Standing {
    const situation: Situation = {
      own: this.own.snapshot(),
      shared: this.shared.snapshot(),
      isLearners: ({ author, time }) => author === LEARNER && time > this.startedAt,
    };
    const met = this.scenario.goals.map(({ when }) => holds(when, situation));
    const passed = met.every(Boolean);
    const mistakes = passed ? [] : this.scenario.wrong.filter((answer) => 'when' in answer);
    const mistake = mistakes.find(({ when }) => holds(when, situation))?.say;
    return { ...situation, met, passed, mistake, fault: passed ? undefined : this.faultIn(situation) };
  }

  /** Code that is being typed is often broken, so its error waits for a commit. Digits that cannot work do not wait. */
  private faultIn({ own: { working, head } }: Situation): Notice | undefined {
    for (const file of new Set(scriptsIn(this.scenario.goals.flatMap(({ when }) => when)))) {
      const text = working.get(file) ?? '';
      const { fault } = readScript(file, text);
      if (fault && (fault.key === 'script-digits' || text === head?.files.get(file))) return fault;
    }
  }

  /** Takes one step as the learner, at a time in seconds. The same steps and times give the same commits. */
  async act(step: Step, time = 0): Promise<Outcome> {
    const outcome = await this.attempt(this.own, step, time);
    if (outcome.refused) return outcome;
    for (const reaction of this.waiting) {
      if (!holds(reaction.when, this.standing())) continue;
      this.waiting = this.waiting.filter((other) => other !== reaction);
      const fault = await this.runAll(this.partner, reaction.steps);
      if (fault) this.partnerFaults.push(fault);
      else outcome.news.push(reaction.say);
    }
    return outcome;
  }

  private async runAll(repository: Repository, steps: Step[]): Promise<string | undefined> {
    for (const step of steps) {
      const { refused, notice } = await this.attempt(repository, step, 0);
      if (refused && notice) return inEnglish(notice);
    }
  }

  private async attempt(repository: Repository, step: Step, time: number): Promise<Outcome> {
    const { head } = repository;
    const now = Math.max(time, this.clock + 1);
    try {
      const notice = await this.run(repository, step, now);
      if (repository.head !== head) this.clock = now;
      return { notice, refused: false, news: [] };
    } catch (error) {
      if (error instanceof Refusal) return { notice: error.notice, refused: true, news: [] };
      throw error;
    }
  }

  private async run(repository: Repository, step: Step, time: number): Promise<Notice | undefined> {
    if (step === 'push') return actions.push(repository, this.shared);
    if (step === 'pull') return actions.pull(repository, this.shared, time);
    if (step === 'abort') return actions.abort(repository);
    if ('write' in step) return editing.write(repository, step.write, step.text);
    if ('edit' in step) return editing.replace(repository, step.edit, step.from, step.to);
    if ('create' in step) return editing.create(repository, step.create);
    if ('delete' in step) return editing.remove(repository, step.delete);
    return take(repository, step, time);
  }
}
