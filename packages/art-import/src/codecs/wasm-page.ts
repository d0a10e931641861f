/** In a page each codec fetches its own WebAssembly, which the bundler has put beside it. */
export async function compileCodec(_path: string): Promise<WebAssembly.Module | undefined> {
  return undefined;
}
