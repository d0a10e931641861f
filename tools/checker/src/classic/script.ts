export const TEAMS = ['first', 'second'] as const;
export type Team = (typeof TEAMS)[number];
export const DEATH = 'soldier died';

/** One thing that a user of an engine does. */
export type Step =
  | { readonly do: 'wait'; readonly ms: number }
  | { readonly do: 'teach'; readonly team: string; readonly soldier: string }
  | { readonly do: 'listen'; readonly event: string }
  | { readonly do: 'status' }
  | { readonly do: 'tamper' };

export type Script = readonly Step[];

export interface Opened {
  readonly functions: string[];
  /** A named export that holds the functions, where a default one was needed. */
  readonly misplaced?: string;
}

/** What a call gave. */
export interface Answer {
  readonly type: string;
  readonly shown: string;
  readonly data?: unknown;
  /** What it printed, if it returned nothing. */
  readonly printed?: Answer;
}

/** An answer as it leaves the sandbox. */
export interface Reply {
  readonly type: string;
  readonly json?: string;
  /** Absent if the JSON says it all. */
  readonly shown?: string;
  readonly printed?: Reply;
  readonly hasHeard?: boolean;
}

export const answerOf = ({ type, json = 'null', shown, printed }: Reply): Answer => ({
  type,
  shown: shown ?? json.replace(/[:,]/g, '$& ').replace(/^\{(.*)\}$/s, '{ $1 }'),
  data: JSON.parse(json),
  printed: printed && answerOf(printed),
});

export interface Heard {
  readonly listener: number;
  readonly place: Reply;
}

export interface Tampered {
  readonly path: string;
  /** Absent if the change did not last. */
  readonly change?: string;
  readonly after?: string;
}

export const wait = (ms: number) => ({ do: 'wait', ms }) as const;
export const teach = (team: string, soldier: string): Step => ({ do: 'teach', team, soldier });
export const listen = (event = DEATH): Step => ({ do: 'listen', event });
export const status: Step = { do: 'status' };
export const tamper: Step = { do: 'tamper' };

export const otherTeam = (team: Team): Team => (team === 'first' ? 'second' : 'first');
export const isTeam = (team: string): team is Team => TEAMS.includes(team as Team);
