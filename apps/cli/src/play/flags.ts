export interface Flags {
  players?: string;
  rules?: string;
  board?: string;
  seed?: string;
  language: string;
  pace?: number;
  plain?: boolean;
  save?: string;
  resume?: string;
  demo?: boolean;
  /** The folder of a game that is not the kit's, which only `replay` opens. */
  game?: string;
}
