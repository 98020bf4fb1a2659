import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../bundle-options.js';
import { medians } from '../measure.js';
import { heading, report } from '../report.js';

const STUDENTS = 10;
const ANSWERS = ['wizard-critter.ts', 'dementor.ts', 'phoenix.ts'];

/** Correct answers take the longest of those that finish, since they go through every world. */
export default async function checkSection() {
  const folder = mkdtempSync(join(tmpdir(), 'critter-tui-'));
  try {
    for (let student = 1; student <= STUDENTS; student++) {
      for (const name of ANSWERS) {
        cpSync(join(root, 'test', 'fixtures', 'labs', name), join(folder, String(student), name));
      }
    }
    const { check } = await medians({ check: () => timeCheck(folder) });
    heading(
      `Three lab answers from each of ${STUDENTS} students, on ${availableParallelism()} cores`,
    );
    report('Checking thirty files', check.seconds, { unit: 's', atMost: 20 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function timeCheck(folder) {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [join(root, 'dist', 'cli.js'), 'check', folder]);
  if (status !== 0) throw new Error('The correct answers did not pass.');
  return { seconds: (performance.now() - start) / 1000 };
}
