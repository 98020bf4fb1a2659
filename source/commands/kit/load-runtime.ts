import { builtInRuntime, type Runtime } from '../../lab/runtime.js';

/** The runtime for a headless command's `--load` flags. */
export async function loadRuntime(_paths: readonly string[]): Promise<Runtime> {
  return builtInRuntime;
}
