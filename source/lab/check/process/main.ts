// The process in which one file is checked. Once users' code has run it never waits for an event,
// so no timer of theirs fires.
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';
import { timeByCpu } from '../../user-code/watchdog.js';
import { checkClass } from '../check-class.js';
import { checkAgain } from '../job.js';
import { failing, type Problem, problemFrom } from '../problem.js';
import { loadSubjects } from '../subjects.js';
import { halt, LIMITS, type Order, tell } from './messages.js';

const order = (await json(process.stdin)) as Order;
const warden = new Worker(new URL('check-warden.js', import.meta.url), {
  workerData: order.parentId,
});
await once(warden, 'online');
timeByCpu();

try {
  const { subjects, imports, unexported } = await loadSubjects(order);
  tell({ contents: { classNames: subjects.map(({ Class }) => Class.name), imports, unexported } });
  for (const subject of subjects.slice(order.skip)) {
    warden.postMessage('next');
    const { problems, warnings } = checkClass(subject);
    if (problems.length > 0 && hasHoardedBuffers()) {
      tell({ exceeded: 'memory' });
      break;
    }
    tell({ findings: { problems, warnings: [...warnings, ...adviceOnTimers()] } });
    // What a runaway has left in memory must not count against the next class.
    if (problems.some(({ kind }) => kind === 'timeout' || kind === 'memory')) break;
  }
} catch (error) {
  tell({ findings: failing(problemFrom(error, checkAgain(order))) });
} finally {
  halt();
}

/** A buffer that is never written to takes no real memory, so the warden does not see it. */
function hasHoardedBuffers(): boolean {
  return process.memoryUsage().arrayBuffers > LIMITS.megabytes * 2 ** 20;
}

function adviceOnTimers(): Problem[] {
  if (!process.getActiveResourcesInfo().includes('Timeout')) return [];
  const advice =
    'This file starts a timer, whose work was not checked; count turns in a field instead.';
  return [{ kind: 'contract', method: null, lines: [advice], reproduce: checkAgain(order) }];
}
