import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatGradesJson } from '../../source/grading/reports/gradebook.js';
import { ReportFolder } from '../../source/grading/reports/write-reports.js';
import { scratchFolder } from '../support/cli.js';

const HOSTILE = '<b>\x1b[2J```';
const student = (submission, failure) => ({
  submission,
  id: null,
  isLate: false,
  score: failure ? 0 : 1.5,
  failures: [failure],
  notes: [],
});
const gradesOf = (...students) => ({
  title: 'Jumper',
  outOf: 1.5,
  criteria: [{ className: 'Jumper', name: 'Turns', points: 1.5 }],
  students,
});

test('names and messages stay text', () => {
  const folder = scratchFolder();
  const grades = gradesOf(
    student('=1+1 [a](b)', { lines: [HOSTILE, HOSTILE] }),
    student('nul', null),
  );
  new ReportFolder(folder, ['=1+1 [a](b)', 'nul']).write(grades);
  expect(readFileSync(join(folder, 'grades.csv'), 'utf8')).toContain("\n'=1+1 [a](b),0,");
  expect(readdirSync(join(folder, 'feedback'))).toContain('_nul.md');
  const page = readFileSync(join(folder, 'feedback/=1+1 [a](b).md'), 'utf8');
  expect(page).toContain('\\=1+1 \\[a\\](b)');
  expect(page).toContain('\\<b\\>\ufffd\\[2J\\`\\`\\`');
  expect(page).toContain('````text');
});

test('the JSON has an entry for each student and criterion', () => {
  const turns = { class: 'Jumper', name: 'Turns', points: 1.5 };
  const grades = gradesOf(student('ann', null), student('bo', { lines: ['It stays.'] }));
  expect(JSON.parse(formatGradesJson(grades))).toEqual([
    {
      submission: 'ann',
      score: 1.5,
      outOf: 1.5,
      criteria: [{ ...turns, earned: 1.5, message: null }],
    },
    {
      submission: 'bo',
      score: 0,
      outOf: 1.5,
      criteria: [{ ...turns, earned: 0, message: 'It stays.' }],
    },
  ]);
});
