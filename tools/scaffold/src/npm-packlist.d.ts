declare module 'npm-packlist' {
  /** The files that `npm pack` would take. */
  export default function packlist(tree: {
    path: string;
    package: object;
    isProjectRoot: boolean;
    edgesOut: Map<string, never>;
  }): Promise<string[]>;
}
