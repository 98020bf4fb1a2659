// The entry point of each thread of an experiment: it answers a batch with its results.
import { parentPort, workerData } from 'node:worker_threads';
import { builtInRuntime } from '../runtime.js';
import { type Batch, runBatch } from './batch.js';
import type { Briefing } from './thread-pool.js';

const { plan } = workerData as Briefing;
const printed: string[] = [];
const runtime = builtInRuntime;

parentPort?.on('message', (batch: Batch) => {
  const finished = runBatch(plan, runtime, batch);
  parentPort?.postMessage({ ...finished, printed: printed.splice(0) }, [finished.values.buffer]);
});
