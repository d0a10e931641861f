declare module 'sandbox:tools' {
  export function wait(ms: number): Promise<void>;
  export function inspect(value: unknown): string;
  export function ask<Answer>(...question: unknown[]): Answer;
}
