/**
 * Fetches the readers that are otherwise loaded when first needed, so that a page still takes files once its server
 * is away. The decoder for formats that the browser lacks is large, and is left out.
 */
export async function preloadReaders(): Promise<void> {
  await Promise.all([
    import('file-type/core'),
    import('fast-png'),
    import('./formats/svg.ts'),
    import('./formats/sound.ts'),
    import('./formats/piskel.ts'),
    import('./formats/aseprite/read.ts'),
    import('./paper/remove.ts'),
    import('./pack/module-data.ts'),
    import('./folder/credits.ts'),
  ]);
}
