import { inEnglish, Lesson } from './lesson.ts';
import {
  type LessonFiles,
  readScenario,
  SCENARIO_FILE,
  type Scenario,
  ScenarioError,
  type Words,
} from './scenario.ts';

const quote = (words: Words) => `"${words.en ?? Object.values(words)[0]}"`;
const partnerFaults = (lesson: Lesson) =>
  lesson.partnerFaults.map((fault) => `A step of the partner is refused: ${fault}`);

async function checkSolution(scenario: Scenario): Promise<string[]> {
  const lesson = await Lesson.open(scenario);
  const start = lesson.standing();
  if (start.passed) return ['Every goal is met before the learner does anything.'];
  if (start.mistake) return [`The start already gets the message ${quote(start.mistake)}`];
  if (scenario.open && !start.own.working.has(scenario.open))
    return [`open names ${scenario.open}, but the start has no such file.`];
  let reactions = 0;
  for (const [index, step] of scenario.solution.entries()) {
    const { refused, notice, news } = await lesson.act(step);
    const { mistake } = lesson.standing();
    if (refused && notice) return [`Step ${index + 1} of the solution is refused: ${inEnglish(notice)}`];
    if (mistake) return [`Step ${index + 1} of the solution gets the message ${quote(mistake)}`];
    reactions += news.length;
  }
  const { met } = lesson.standing();
  const unmet = scenario.goals.filter((_, index) => !met[index]);
  const idle = reactions + lesson.partnerFaults.length < scenario.partner.length;
  return [
    ...partnerFaults(lesson),
    ...unmet.map(({ say }) => `The solution does not meet the goal ${quote(say)}`),
    ...(idle ? ['The solution never sets off one of the entries under partner.'] : []),
  ];
}

async function checkWrongAnswer(
  scenario: Scenario,
  answer: Scenario['wrong'][number],
): Promise<string | undefined> {
  const lesson = await Lesson.open(scenario);
  for (const [index, step] of answer.steps.entries()) {
    const { refused, notice } = await lesson.act(step);
    if (!refused || !notice) continue;
    const isExpected =
      'refused' in answer && answer.refused === notice.key && index === answer.steps.length - 1;
    return isExpected
      ? undefined
      : `is refused at step ${index + 1} with ${notice.key}: ${inEnglish(notice)}`;
  }
  if ('refused' in answer) return `should be refused with ${answer.refused}, but every step works.`;
  const { passed, mistake } = lesson.standing();
  if (passed) return 'meets every goal.';
  if (mistake === answer.say) return;
  return mistake
    ? `gets an earlier one's message: ${quote(mistake)}`
    : 'gets no message: its when does not hold after its steps.';
}

function missingWords({ goals, partner, wrong }: Scenario, languages: readonly string[]): string[] {
  const all = [...goals, ...partner, ...wrong].flatMap((entry) => ('say' in entry ? [entry.say] : []));
  return all.flatMap((words) =>
    languages
      .filter((language) => !words[language]?.trim())
      .map((language) => `${quote(words)} has no words in ${language}.`),
  );
}

/**
 * Plays a git lesson with no page: the start must fail, the solution must pass, and each wrong answer must get
 * its message, in every one of `languages`. Returns the problems, so an empty list is a pass.
 */
export async function checkGitLesson(
  files: LessonFiles,
  languages: readonly string[] = [],
): Promise<string[]> {
  try {
    const scenario = readScenario(files);
    const problems = [...missingWords(scenario, languages), ...(await checkSolution(scenario))];
    for (const [index, answer] of scenario.wrong.entries()) {
      const problem = await checkWrongAnswer(scenario, answer);
      if (problem) problems.push(`Wrong answer ${index + 1} ${problem}`);
    }
    return problems.map((problem) => `${SCENARIO_FILE}: ${problem}`);
  } catch (error) {
    if (error instanceof ScenarioError) return [error.message];
    throw error;
  }
}
