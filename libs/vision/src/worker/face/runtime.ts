import '@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops';
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import { env, setBackend } from '@tensorflow/tfjs-core';
import { speedUpConcat } from './fast-concat';

/** Starts TensorFlow.js on WASM, which needs no WebGL and gives the same numbers on every run. */
export async function startRuntime(wasm: Uint8Array<ArrayBuffer>): Promise<void> {
  // Threads need cross-origin isolation, and the build leaves their code out.
  env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  // The backend takes no bytes, only a way to fetch them. Nothing else in TensorFlow.js may fetch.
  env().platform.fetch = async () => new Response(wasm);
  setWasmPaths('/', true);
  if (!(await setBackend('wasm'))) throw new Error('The WASM backend did not start.');
  speedUpConcat();
}
