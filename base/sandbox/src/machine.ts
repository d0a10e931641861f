import variant from '@jitl/quickjs-singlefile-browser-release-sync';
import {
  type JSValueConstPointerPointer,
  newQuickJSWASMModuleFromVariant,
  type QuickJSEmscriptenModule,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { copyMemory } from './memory.ts';

const PAGES_PER_MEGABYTE = 16;
/** What the interpreter was compiled to start with. */
const LEAST_MEGABYTES = 16;
const NO_ARGUMENTS = 0 as JSValueConstPointerPointer;

/**
 * An interpreter with a memory of its own, so that nothing need be freed and nothing is shared.
 * `onSteps` is called every 10,000 steps. `true` interrupts the code with an error that tells where it was, but
 * which any async function around the loop swallows. What `onSteps` throws unwinds the whole interpreter, for good.
 */
export async function startMachine(megabytes: number, stackBytes: number, onSteps: () => boolean) {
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
  const runtime = quickjs.newRuntime({ maxStackSizeBytes: stackBytes, interruptHandler: () => false });
  program.callbacks.shouldInterrupt = () => (onSteps() ? 1 : 0);
  const context = runtime.newContext();

  const ffi = quickjs.getFFI();
  // biome-ignore lint/complexity/useLiteralKeys: the address is protected, and calls without handles need it
  const memory = context.getMemory(runtime['rt'].value);
  const [ctx, nothing] = [memory.ctx.value, context.undefined.value];

  /** Calls a function that takes nothing and gives a number, without the handles that cost more than a short timer. */
  function callForNumber(callee: QuickJSHandle, raise: (error: QuickJSHandle) => never): number {
    const result = ffi.QTS_Call(ctx, callee.value, nothing, 0, NO_ARGUMENTS);
    const error = ffi.QTS_ResolveException(ctx, result);
    const number = error ? 0 : ffi.QTS_GetFloat64(ctx, result);
    ffi.QTS_FreeValuePointer(ctx, result);
    return error ? raise(memory.heapValueHandle(error)) : number;
  }

  /** Between two calls, the memory is all that there is to the interpreter. */
  const snapshot = () =>
    wasmMemory.buffer.byteLength > LEAST_MEGABYTES * 2 ** 20 ? undefined : copyMemory(wasmMemory);

  return { runtime, context, callForNumber, snapshot, isFull: () => isFull };
}
