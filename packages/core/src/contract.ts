/** What a teacher has announced about a game that three-function engines stand in for. */
export interface Contract {
  /** The options that differ from the standard ones, by the game's id. */
  readonly options: Readonly<Record<string, object>>;
  /** The functions that an engine must have, beyond the three. */
  readonly require: readonly string[];
}

/** Before any announcement, and outside a class. */
export const STANDARD_CONTRACT: Contract = { options: {}, require: [] };

/** `manyhands dev`, `build` and `check` define it for the code that they bundle. */
declare const MANYHANDS_CONTRACT: Contract | undefined;

/** The contract that this program was built for. */
export const builtContract = (): Contract =>
  typeof MANYHANDS_CONTRACT === 'undefined' ? STANDARD_CONTRACT : MANYHANDS_CONTRACT;
