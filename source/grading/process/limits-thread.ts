// A thread of the checking process. Users' code may never give the main thread back, so the limits
// are enforced from here. A message means that new work begins, with fresh time.
import { workerData as parentId, parentPort } from 'node:worker_threads';
import { cpuMs } from '../../student-code/watchdog.js';
import { halt, LIMITS, type ProcessLimit, tell } from './messages.js';

const POLL_MS = 20;

let cpuAtStart = 0;
// Rounds are counted, not the clock, which runs on while the process is suspended.
let rounds = 0;

parentPort?.on('message', () => {
  cpuAtStart = cpuMs();
  rounds = 0;
});

setInterval(() => {
  rounds++;
  if (process.ppid !== parentId) halt();
  const exceeded = limitExceeded();
  if (exceeded === undefined) return;
  try {
    tell({ ending: exceeded });
  } finally {
    halt();
  }
}, POLL_MS);

function limitExceeded(): ProcessLimit | undefined {
  if (process.memoryUsage.rss() > LIMITS.megabytes * 2 ** 20) return 'memory';
  if (cpuMs() - cpuAtStart > LIMITS.cpuSeconds * 1000) return 'cpu';
  return rounds * POLL_MS > LIMITS.waitSeconds * 1000 ? 'wait' : undefined;
}
