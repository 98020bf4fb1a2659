import { gradeClassOf } from '../grade/section.js';
import { heading, report } from '../report.js';

/** It takes minutes. */
export const isOptional = true;

export default async function largeClassSection() {
  const [small, large] = [gradeClassOf(30), gradeClassOf(300)];
  heading('300 students against 30, with three Java labs each');
  report('Time', large.seconds / small.seconds, { unit: '×', atMost: 11 });
  report('Peak memory of the command', large.megabytes / small.megabytes, {
    unit: '×',
    atMost: 1.5,
  });
}
