import { inspect } from 'node:util';
import { plural } from '../../formats/wording.js';
import type { CompiledFile } from './compile.js';
import { type Place, shortPath, UserCodeError } from './user-code-error.js';
import { Overtime, watchdog } from './watchdog.js';

const LONGEST_CAUSE = 300;
const FRAME = /^ +at (?:(?<name>.+?) \((?=.*\)$))?(?<file>.+):(?<line>\d+):(?<column>\d+)\)?$/gm;
const METHOD = /^(?!Object\.|Function\.)[\p{L}\w$]+\.#?[\p{L}\w$]+/u;

/** Turns whatever users' code threw into a sentence and a place in their own files. */
export function blame(
  thrown: unknown,
  kind: 'load' | 'exception',
  files: ReadonlyMap<string, CompiledFile>,
): UserCodeError {
  const traced = thrown instanceof Error ? thrown : watchdog.lastThrow;
  const place = findPlace(String(traced?.stack), files);
  const culprit = place.method ?? (place.file ? shortPath(place.file) : 'Your code');
  if (thrown instanceof Overtime) {
    const time = plural(thrown.allowedMs / 1000, 'second');
    const message = `${culprit} did not finish in ${time}; look for an endless loop.`;
    return new UserCodeError('timeout', message, place);
  }
  const verb = kind === 'load' ? 'failed to load' : 'failed';
  return new UserCodeError(kind, `${culprit} ${verb}: ${describe(thrown)}`, place);
}

/** The innermost line of the user's own, and the method that it runs in. */
function findPlace(stack: string, files: ReadonlyMap<string, CompiledFile>): Place {
  const frames = [...stack.matchAll(FRAME)].flatMap(({ groups = {} }) => {
    const { name = '', file = '', line, column } = groups;
    const compiled = files.get(file);
    return compiled ? [{ compiled, name, line: Number(line), column: Number(column) }] : [];
  });
  const [innermost] = frames;
  if (innermost === undefined) return {};
  const method = frames.map(({ name }) => methodName(name)).find((name) => name !== undefined);
  return { ...innermost.compiled.locate(innermost.line, innermost.column), method };
}

function methodName(frameName: string): string | undefined {
  if (frameName.startsWith('new ')) return `${frameName.slice('new '.length)}.constructor`;
  return METHOD.exec(frameName)?.[0];
}

function describe(thrown: unknown): string {
  const text = thrown instanceof Error ? describeError(thrown) : `it threw ${inspect(thrown)}`;
  const sentence = text.replace(/\s+/g, ' ').trim().slice(0, LONGEST_CAUSE);
  return /[.?!]$/.test(sentence) ? sentence : `${sentence}.`;
}

function describeError({ name, message }: Error): string {
  if (message === 'Maximum call stack size exceeded') {
    return 'the stack overflowed; look for a method that calls itself without end';
  }
  const [firstLine = ''] = String(message).split('\n');
  if (firstLine === '') return `it threw ${name}`;
  return name === 'Error' ? firstLine : `${name}: ${firstLine}`;
}
