import { InputError, type Wording } from '@manyhands/languages';
import * as v from 'valibot';
import { isNode, LineCounter, parseDocument } from 'yaml';

export const SCENARIO_FILE = 'scenario.yaml';
const LONGEST_SCENARIO = 200_000;

const text = v.pipe(
  v.union([v.string(), v.number()], 'Expected text; put it in quotes'),
  v.transform(String),
);
const list = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(200));
/** One item may be written without its list. */
const some = <Item extends v.GenericSchema>(item: Item) =>
  v.lazy((input) =>
    Array.isArray(input)
      ? list(item)
      : v.pipe(
          item,
          v.transform((one) => [one]),
        ),
  );
const words = v.pipe(
  v.record(v.string(), v.string(), 'Expected words by language, such as en: Commit the change'),
  v.minEntries(1, 'Expected words in at least one language'),
);

const STEPS = {
  write: v.strictObject({ write: text, text }),
  edit: v.strictObject({ edit: text, from: text, to: text }),
  create: v.strictObject({ create: text }),
  delete: v.strictObject({ delete: text }),
  discard: v.strictObject({ discard: text }),
  commit: v.strictObject({ commit: text, only: v.optional(some(text)) }),
  branch: v.strictObject({ branch: text }),
  switch: v.strictObject({ switch: text }),
  visit: v.strictObject({ visit: text }),
  revert: v.strictObject({ revert: text }),
  merge: v.strictObject({ merge: text }),
  resolve: v.strictObject({ resolve: text, keep: v.picklist(['current', 'incoming', 'both']) }),
};
const NO_STEP = `Expected a step: ${Object.keys(STEPS).join(', ')}, push, pull or abort`;
const keysOf = (input: unknown) => Object.keys(typeof input === 'object' ? (input ?? {}) : {});

export const stepSchema = v.lazy((input) => {
  const kind = keysOf(input).find((key): key is keyof typeof STEPS => Object.hasOwn(STEPS, key));
  return kind ? STEPS[kind] : v.picklist(['push', 'pull', 'abort'], NO_STEP);
});
export type Step = v.InferOutput<typeof stepSchema>;

/** Holds when every one of its fields does. */
export interface Condition {
  on?: string;
  at?: string;
  clean?: boolean;
  in?: string;
  file?: string;
  has?: string[];
  lacks?: string[];
  runs?: boolean;
  sets?: Record<string, unknown>;
  includes?: string[];
  commits?: number;
  together?: string[];
  not?: Condition[];
  any?: Condition[];
}

const conditions: v.GenericSchema<unknown, Condition[]> = some(
  v.pipe(
    v.partial(
      v.strictObject({
        on: text,
        at: text,
        clean: v.boolean(),
        in: text,
        file: text,
        has: some(text),
        lacks: some(text),
        runs: v.boolean(),
        sets: v.record(v.string(), v.unknown()),
        includes: some(text),
        commits: v.number(),
        together: some(text),
        not: v.lazy(() => conditions),
        any: v.lazy(() => conditions),
      }),
    ),
    v.check((given) => !!given.file || !(given.has || given.lacks), 'has and lacks need a file beside them'),
    v.check(
      (given) => !!given.file || !(given.sets || 'runs' in given),
      'runs and sets need a file beside them',
    ),
    v.check((given) => Object.keys(given).length > 0, 'Expected a condition'),
  ),
);

const partnerSteps = v.strictObject({ partner: list(stepSchema) });
const refusedAnswer = v.strictObject({ steps: list(stepSchema), refused: v.string() });
const mistake = v.strictObject({ steps: list(stepSchema), when: conditions, say: words });

const scenarioSchema = v.strictObject({
  start: list(v.lazy((input) => (keysOf(input).includes('partner') ? partnerSteps : stepSchema))),
  open: v.optional(text),
  partner: v.optional(list(v.strictObject({ when: conditions, steps: list(stepSchema), say: words })), []),
  goals: v.pipe(
    list(v.strictObject({ say: words, when: conditions })),
    v.minLength(1, 'Expected at least one goal'),
  ),
  solution: list(stepSchema),
  wrong: v.optional(
    list(v.lazy((input) => (keysOf(input).includes('refused') ? refusedAnswer : mistake))),
    [],
  ),
});

export type Scenario = v.InferOutput<typeof scenarioSchema>;
export type Words = v.InferOutput<typeof words>;
/** A lesson's texts, by their paths in its folder. */
export type LessonFiles = Readonly<Record<string, string>>;

export class ScenarioError extends InputError {
  constructor(problem: Wording, line?: number) {
    super(problem, { file: SCENARIO_FILE, line });
  }
}

function explain({ type, expected, received, message }: v.BaseIssue<unknown>): string {
  if (type !== 'strict_object') return message;
  if (expected === 'never') return `${received} does not belong here. Check its spelling and its indentation`;
  return received === 'undefined' ? `${expected} is missing` : `Expected keys and values, not ${received}`;
}

export function readScenario(files: LessonFiles): Scenario {
  const source = files[SCENARIO_FILE];
  if (source === undefined) throw new ScenarioError('A git lesson needs this file in its folder.');
  if (source.length > LONGEST_SCENARIO)
    throw new ScenarioError(`It is longer than ${LONGEST_SCENARIO} characters.`);
  const lineCounter = new LineCounter();
  // Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
  const plain = source.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const document = parseDocument(plain, { lineCounter, prettyErrors: false });
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  const [broken] = document.errors;
  if (broken) {
    throw new ScenarioError(
      `${broken.message}. Indent with spaces, and put text that has a colon in quotes.`,
      lineAt(broken.pos[0]),
    );
  }

  let parsed: v.SafeParseResult<typeof scenarioSchema>;
  try {
    parsed = v.safeParse(scenarioSchema, document.toJS(), { abortEarly: true });
  } catch (error) {
    // An alias that names nothing, or names itself.
    throw new ScenarioError(`${(error as Error).message}. Check the aliases, which start with *.`);
  }
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = issue.path?.map(({ key }) => key) ?? [];
  const node = [path, path.slice(0, -1)].map((keys) => document.getIn(keys, true)).find(isNode);
  throw new ScenarioError(`${explain(issue)}.`, lineAt(node?.range?.[0] ?? 0));
}
