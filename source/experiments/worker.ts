// The entry point of each thread of an experiment: it answers a batch with its results.
import { parentPort, workerData } from 'node:worker_threads';
import { builtInRuntime, type Runtime } from '../student-code/runtime.js';
import type { Violation } from '../worlds/violation.js';
import { type Batch, type FinishedBatch, runBatch } from './batch.js';
import type { Briefing } from './thread-pool.js';

const { plan, load } = workerData as Briefing;
const printed: string[] = [];
const violations = new Map<string, Violation>();
const runtime = load.length > 0 ? await loadUsersFiles() : builtInRuntime;

parentPort?.on('message', (batch: Batch) => {
  const finished: FinishedBatch = {
    ...runBatch(plan, runtime, batch),
    printed: printed.splice(0),
    violations: [...violations.values()],
  };
  violations.clear();
  parentPort?.postMessage(finished, [finished.values.buffer]);
});

async function loadUsersFiles(): Promise<Runtime> {
  const { loadStudentRuntime } = await import('../student-code/student-runtime.js');
  return loadStudentRuntime(load, {
    log: (line) => printed.push(line),
    onViolation: (violation) =>
      violations.set(violation.key, violations.get(violation.key) ?? violation),
  });
}
