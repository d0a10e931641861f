import variant from '@jitl/quickjs-singlefile-browser-release-sync';
import { newQuickJSWASMModuleFromVariant, type QuickJSEmscriptenModule } from 'quickjs-emscripten-core';

const PAGES_PER_MEGABYTE = 16;
/** What the interpreter was compiled to start with. */
const LEAST_MEGABYTES = 16;
/** The interpreter's own count. It runs out before the stack of the thread that hosts it. */
const STACK_BYTES = 192 * 1024;

/**
 * An interpreter with a memory of its own, so that nothing need be freed and nothing is shared.
 * `onSteps` is called every 10,000 steps. `true` interrupts the code with an error that tells where it was, but
 * which any async function around the loop swallows. What `onSteps` throws unwinds the whole interpreter, for good.
 */
export async function startMachine(megabytes: number, onSteps: () => boolean) {
  const maximum = Math.ceil(Math.max(megabytes, LEAST_MEGABYTES) * PAGES_PER_MEGABYTE);
  const wasmMemory = new WebAssembly.Memory({ initial: LEAST_MEGABYTES * PAGES_PER_MEGABYTE, maximum });
  const grow = wasmMemory.grow.bind(wasmMemory);
  let isFull = false;
  wasmMemory.grow = (pages) => {
    isFull = true;
    const before = grow(pages);
    isFull = false;
    return before;
  };

  const load = (await variant.importModuleLoader()) as (options: object) => Promise<QuickJSEmscriptenModule>;
  const program = await load({ wasmMemory, printErr() {} });
  const quickjs = await newQuickJSWASMModuleFromVariant({
    ...variant,
    importModuleLoader: async () => async () => program,
  });
  const runtime = quickjs.newRuntime({ maxStackSizeBytes: STACK_BYTES, interruptHandler: () => false });
  program.callbacks.shouldInterrupt = () => (onSteps() ? 1 : 0);
  return { runtime, context: runtime.newContext(), isFull: () => isFull };
}
