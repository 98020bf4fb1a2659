// Runs a Java program as `java` would, with no guard: it may read input, wait and exit.
import { readSync, writeSync } from 'node:fs';
import { InputError } from '../../formats/input-error.js';
import { asThrowable } from '../../java/runtime/caught.js';
import { type JavaConsole, setJavaConsole } from '../../java/runtime/console.js';
import { stackTraceText, traceText } from '../../java/runtime/stack-trace.js';
import { Exit, Halt, hints } from '../../java/runtime/throwables.js';
import { shortPath } from '../student-code-error.js';
import { compileFiles } from './compile-files.js';
import { evaluate, mainClassOf, runMain } from './evaluate.js';

const NO_WATCHDOG = { enterLoop(): void {}, loopTurn(): void {} };
const STACK_FRAMES = 50;
const STDIN = 0;
const DESCRIPTORS = { out: 1, err: 2 };
const NEWLINE = 0x0a;
const RETRY_MS = 5;

/** Gives the exit code. */
export async function executeJava(
  file: string,
  args: readonly string[],
  console: JavaConsole = processConsole,
): Promise<number> {
  const program = await compileFiles([file], false);
  const main = mainClassOf(program, file);
  if (!main) {
    throw new InputError(
      `Cannot run ${shortPath(file)}: it has no "public static void main(String[] args)".`,
    );
  }
  for (const { message, position } of program.warnings) {
    console.write('err', `Warning: ${shortPath(position.file)}:${position.line}: ${message}\n`);
  }
  Error.stackTraceLimit = STACK_FRAMES;
  setJavaConsole(console);
  try {
    runMain(evaluate(program, { watchdog: NO_WATCHDOG }), main, args);
    return 0;
  } catch (thrown) {
    if (thrown instanceof Exit) return thrown.status & 255;
    console.write('err', report(thrown));
    return 1;
  } finally {
    setJavaConsole(null);
  }
}

function report(thrown: unknown): string {
  if (thrown instanceof Halt) return `${thrown.message}\n${traceText(thrown)}`;
  const throwable = asThrowable(thrown);
  if (!throwable) throw thrown;
  const hint = hints.has(throwable) ? `Hint: ${hints.get(throwable)}\n` : '';
  return `Exception in thread "main" ${stackTraceText(throwable)}${hint}`;
}

/** A Java program never yields to Node's event loop, so it cannot use Node's streams. */
const processConsole: JavaConsole = {
  write(stream, text) {
    for (let bytes = Buffer.from(text); bytes.length > 0; ) {
      bytes = bytes.subarray(whenReady(() => writeSync(DESCRIPTORS[stream], bytes)));
    }
  },
  readLine() {
    const [byte, line] = [Buffer.alloc(1), [] as number[]];
    while (line.at(-1) !== NEWLINE && whenReady(() => readSync(STDIN, byte)) > 0)
      line.push(byte.readUInt8());
    return line.length === 0 ? null : Buffer.from(line).toString();
  },
  sleep,
  now: () => performance.timeOrigin + performance.now(),
};

function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

function whenReady(transfer: () => number): number {
  while (true) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows ends a pipe with an error; and with no reader left, there is no point going on.
      if (code === 'EOF') return 0;
      if (code === 'EPIPE') throw new Exit(0);
      if (code !== 'EAGAIN') throw error;
      sleep(RETRY_MS);
    }
  }
}
