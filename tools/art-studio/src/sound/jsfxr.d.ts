declare module 'jsfxr' {
  export const jsfxr: {
    sfxr: { generate(preset: string): Record<string, number> };
    SoundEffect: new (params: Record<string, number>) => { getRawBuffer(): { normalized: number[] } };
  };
}
