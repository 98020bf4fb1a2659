import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../bundle-options.js';
import { heading, report } from '../report.js';

const ANSWERS = ['java', 'java-terse'].map((style) =>
  join(root, 'test', 'fixtures', 'labs', style),
);
/** Makes the command tell its own peak memory. Each student's process has a limit of its own. */
const TELL_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

export default async function gradeSection() {
  heading(`Three Java labs from each student, on ${availableParallelism()} cores`);
  report('Grading 30 students', gradeClassOf(30).seconds, { unit: 's', atMost: 30 });
}

export function gradeClassOf(students) {
  const folder = mkdtempSync(join(tmpdir(), 'critter-tui-'));
  try {
    for (let student = 0; student < students; student++) {
      cpSync(ANSWERS[student % ANSWERS.length], join(folder, String(student)), { recursive: true });
    }
    const command = [
      '--import',
      TELL_MEMORY,
      join(root, 'dist', 'cli.js'),
      'grade',
      'labs',
      folder,
      '--json',
    ];
    const start = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, command, {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    const seconds = (performance.now() - start) / 1000;
    const full = JSON.parse(stdout).filter(({ score, outOf }) => score === outOf);
    if (full.length !== students) throw new Error('The right answers did not earn full marks.');
    return { seconds, megabytes: Number(stderr) / 1024 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
