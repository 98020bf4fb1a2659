// Where System.out, System.err and System.in lead.
import { nameClasses } from './class-names.js';
import { Halt } from './throwables.js';

export interface JavaConsole {
  write(stream: 'out' | 'err', text: string): void;
  /** With its line break, if it has one. Null at the end of the input. */
  readLine(): string | null;
  sleep(ms: number): void;
  /** In milliseconds since 1970. */
  now(): number;
}

/** What has been printed since the last line break. */
let unfinishedLine = '';

/** In a world, lines go where a TypeScript class's do, and nothing may hold up a step. */
const worldConsole: JavaConsole = {
  write(_stream, text) {
    const lines = text.split('\n');
    lines[0] = unfinishedLine + lines[0];
    unfinishedLine = lines.pop() as string;
    for (const line of lines) console.log('%s', line);
  },
  readLine() {
    throw new Halt('A world cannot read from the keyboard; run a console program with exec.');
  },
  sleep() {},
  // Programs seed a Random from the clock. The real one would make every replay differ.
  now: () => Math.random() * 2 ** 40,
};

let current = worldConsole;

export function javaConsole(): JavaConsole {
  return current;
}

/** Null goes back to the console of a world. */
export function setJavaConsole(replacement: JavaConsole | null): void {
  current = replacement ?? worldConsole;
}

export function takeUnfinishedLine(): string {
  const line = unfinishedLine;
  unfinishedLine = '';
  return line;
}

export class PrintStream {
  constructor(readonly stream: 'out' | 'err') {}

  write(text: string): void {
    current.write(this.stream, text);
  }
}

/** System.in, and any reader that is wrapped around it. */
export class InputStream {
  close(): void {}
}
nameClasses('java.io', { PrintStream, InputStream });

export const standardStreams = {
  in: new InputStream(),
  out: new PrintStream('out'),
  err: new PrintStream('err'),
};
