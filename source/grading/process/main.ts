// The process in which one file is checked. Once users' code has run it never waits for an event,
// so nothing that they have left behind runs.
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';
import { wasTimerIgnored } from '../../student-code/globals.js';
import { timeByCpu } from '../../student-code/watchdog.js';
import { checkClass } from '../check-class.js';
import { checkAgain } from '../job.js';
import { type Findings, failing, type Problem, problemFrom } from '../problem.js';
import { loadSubjects } from '../subjects.js';
import { halt, LIMITS, type Order, tell } from './messages.js';
import { reusing } from './translations.js';

const order = (await json(process.stdin)) as Order;
const limitsThread = new Worker(new URL('check-limits-thread.js', import.meta.url), {
  workerData: order.parentId,
});
await once(limitsThread, 'online');
timeByCpu();

try {
  const { subjects, imports, unexported } = await loadSubjects(order, reusing(order.translations));
  tell({ contents: { classNames: subjects.map(({ Class }) => Class.name), imports, unexported } });
  for (const subject of subjects.slice(order.skip)) {
    limitsThread.postMessage('next');
    const { problems, warnings } = checkClass(subject);
    report({ problems, warnings: [...warnings, ...adviceOnTimers()] });
    // What a runaway has left in memory must not count against the next class.
    if (problems.some(({ kind }) => kind === 'timeout' || kind === 'memory')) break;
  }
} catch (error) {
  report(failing(problemFrom(error, checkAgain(order))));
} finally {
  halt();
}

/** The limits thread can miss a peak between its rounds, and buffers that were never written to. */
function report(findings: Findings): void {
  const bytes = Math.max(process.resourceUsage().maxRSS * 1024, process.memoryUsage().arrayBuffers);
  if (bytes > LIMITS.megabytes * 2 ** 20) {
    tell({ exceeded: 'memory' });
    halt();
  } else tell({ findings });
}

function adviceOnTimers(): Problem[] {
  if (!wasTimerIgnored()) return [];
  const advice =
    'This file starts a timer, whose work was not checked; count turns in a field instead.';
  return [{ kind: 'contract', method: null, lines: [advice], reproduce: checkAgain(order) }];
}
