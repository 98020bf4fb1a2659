import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { type CheckJob, checkAgain } from '../job.js';
import { type Findings, failing, type Problem } from '../problem.js';
import {
  type Contents,
  LIMITS,
  MESSAGE_PIPE,
  type Order,
  type ProcessLimit,
  type ProcessMessage,
} from './messages.js';
import { translateAhead } from './translations.js';

export interface FileReport extends Contents {
  /** One for each class. If the file did not load there are no classes, and this says why. */
  readonly findings: readonly Findings[];
}

const NO_CONTENTS: Contents = { classNames: [], imports: [] };

const EXCESSES: Readonly<Record<ProcessLimit, string>> = {
  memory: `took more than ${LIMITS.megabytes} MB of memory; look for a list that grows without end.`,
  cpu: `did not finish in ${LIMITS.cpuSeconds} seconds; look for work that never ends.`,
  wait: `did not finish in ${LIMITS.waitSeconds} seconds; look for a call that waits for ever.`,
};

/** Checks a file in a process of its own. If a class ends that, the rest get a new one. */
export async function checkApart(job: CheckJob): Promise<FileReport> {
  const order = { ...job, parentId: process.pid, translations: translateAhead(job.file) };
  const findings: Findings[] = [];
  let contents: Contents | undefined;
  do {
    const messages = await runProcess({ ...order, skip: findings.length });
    const known = findings.length;
    let exceeded: ProcessLimit | undefined;
    for (const message of messages) {
      if ('contents' in message) contents = message.contents;
      else if ('findings' in message) findings.push(message.findings);
      else exceeded = message.exceeded;
    }
    const culprit = contents ? contents.classNames[findings.length] : job.file;
    const hasDied = exceeded !== undefined || findings.length === known;
    if (hasDied && culprit !== undefined) findings.push(failing(obituary(job, culprit, exceeded)));
  } while (contents && findings.length < contents.classNames.length);
  return { ...(contents ?? NO_CONTENTS), findings };
}

async function runProcess(order: Order): Promise<ProcessMessage[]> {
  const script = createRequire(import.meta.url).resolve('#check-process');
  const child = spawn(process.execPath, [script], { stdio: ['pipe', 'ignore', 'ignore', 'pipe'] });
  // A process that dies before it reads its order is reported like any other that dies.
  child.stdin?.on('error', () => {}).end(JSON.stringify(order));
  const [output] = await Promise.all([
    text(child.stdio[MESSAGE_PIPE] as Readable),
    once(child, 'exit'),
  ]);
  return output.split('\n').flatMap(parseMessage);
}

/** A line may be cut short by the death of its writer. */
function parseMessage(line: string): ProcessMessage[] {
  try {
    return [JSON.parse(line)];
  } catch {
    return [];
  }
}

function obituary(job: CheckJob, culprit: string, exceeded: ProcessLimit | undefined): Problem {
  const common = { method: null, reproduce: checkAgain(job) };
  if (exceeded === undefined) {
    return {
      ...common,
      kind: 'exception',
      lines: [`${culprit} ended or crashed the whole program.`],
    };
  }
  const kind = exceeded === 'memory' ? 'memory' : 'timeout';
  return { ...common, kind, lines: [`${culprit} ${EXCESSES[exceeded]}`] };
}
