// The entry point of each thread of an experiment: it answers a batch with its results.
import { parentPort, workerData } from 'node:worker_threads';
import { builtInRuntime, type Runtime } from '../student-code/runtime.js';
import type { Breach } from '../worlds/violation.js';
import { type Batch, type FinishedBatch, runBatch } from './batch.js';
import type { Briefing } from './thread-pool.js';

const { plan, load } = workerData as Briefing;
const printed: string[] = [];
const breaches = new Map<string, Breach>();
const runtime = load.length > 0 ? await loadUsersFiles() : builtInRuntime;

parentPort?.on('message', (batch: Batch) => {
  const finished: FinishedBatch = {
    ...runBatch(plan, runtime, batch),
    printed: printed.splice(0),
    breaches: [...breaches.values()],
  };
  breaches.clear();
  parentPort?.postMessage(finished, [finished.values.buffer]);
});

async function loadUsersFiles(): Promise<Runtime> {
  const { loadUserRuntime } = await import('../student-code/student-runtime.js');
  return loadUserRuntime(load, {
    log: (line) => printed.push(line),
    onBreach: (breach) => breaches.set(breach.key, breaches.get(breach.key) ?? breach),
  });
}
