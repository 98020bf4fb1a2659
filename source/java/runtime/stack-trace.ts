// A stack trace in the student's own lines.
import { basename } from 'node:path';
import type { JavaLine, JavaProgram } from '../program.js';
import { stringOf } from './objects.js';
import type { Throwable } from './throwables.js';

const FRAME = /^ +at (?:.*? \()?(?<script>.+):(?<line>\d+):\d+\)?$/gm;
const MOST_CAUSES = 10;

type Locator = Pick<JavaProgram, 'scriptName' | 'locate'>;

let running: Locator | undefined;

/** Says whose lines `printStackTrace` gives. */
export function traceWith(program: Locator): void {
  running = program;
}

/** Innermost first. */
export function javaLinesOf({ stack }: Error, program = running): JavaLine[] {
  return [...String(stack).matchAll(FRAME)].flatMap(({ groups: { script, line } = {} }) =>
    script === program?.scriptName ? (program?.locate(Number(line)) ?? []) : [],
  );
}

export function traceText(error: Error): string {
  const frame = ({ method, file, line }: JavaLine): string =>
    `\tat ${method.replace(/\.constructor$/, '.<init>')}(${basename(file)}:${line})\n`;
  return javaLinesOf(error).map(frame).join('');
}

/** What `printStackTrace` prints. */
export function stackTraceText(throwable: Throwable, depth = 0): string {
  const cause = depth < MOST_CAUSES ? throwable.getCause() : null;
  const rest = cause === null ? '' : `Caused by: ${stackTraceText(cause, depth + 1)}`;
  return `${stringOf(throwable)}\n${traceText(throwable)}${rest}`;
}
