/** The text of one of this package's lesson files, by its path. Each track is loaded when first asked for. */
export function readKitTutorial(path: string): Promise<string | undefined>;
