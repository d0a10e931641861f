// Its published types ask for a whole Arborist tree, of which it reads only this.
declare module 'npm-packlist' {
  type Tree = { path: string; package: object; isProjectRoot: boolean; edgesOut: Map<string, never> };
  export default function list(tree: Tree): Promise<string[]>;
}
