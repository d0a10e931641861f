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
}
