import { messageOf, type Wording } from '@manyhands/languages';

const STATUS = {
  'bad-request': 400,
  'bad-package': 400,
  'weak-password': 400,
  'signed-out': 401,
  'wrong-password': 401,
  'wrong-code': 401,
  'needs-password': 401,
  'cross-site': 403,
  'not-your-scope': 403,
  permanent: 403,
  'not-found': 404,
  'version-taken': 409,
  'in-use': 409,
  behind: 409,
  'gives-points': 409,
  'ask-teacher': 409,
  'too-big': 413,
  'too-many-tries': 429,
  'server-fault': 500,
  busy: 503,
  'not-stored': 507,
} as const;

/** Why a request is not granted, in words for the student who made it. */
export class Refusal extends Error {
  readonly status: (typeof STATUS)[keyof typeof STATUS];

  constructor(
    readonly code: keyof typeof STATUS,
    readonly wording: Wording,
  ) {
    super(messageOf(wording));
    this.status = STATUS[code];
  }
}

/** What was thrown, as data that a message can quote and another process can be sent. */
export const reasonOf = (error: unknown): Wording =>
  (error as Partial<Refusal> | undefined)?.wording ?? messageOf(error);
