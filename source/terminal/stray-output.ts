import { safeText } from './text.js';

const MOST_KEPT = 10_000;

/**
 * Holds back whatever else writes to stdout or stderr, such as `console.log`, which would scribble
 * on the screen. Returns the function that stops, and prints the last of it on stderr.
 */
export function holdStrayOutput(): () => void {
  let held = '';
  let isCut = false;
  const hold = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    held += Buffer.from(chunk).toString();
    isCut ||= held.length > MOST_KEPT;
    held = held.slice(-MOST_KEPT);
    const done = rest.at(-1);
    if (typeof done === 'function') process.nextTick(done);
    return true;
  };

  const { stdout, stderr } = process;
  const [writeOut, writeError] = [stdout.write, stderr.write];
  stdout.write = hold;
  stderr.write = hold;

  return () => {
    stdout.write = writeOut;
    stderr.write = writeError;
    if (held !== '') printLines(isCut ? `(Earlier output was dropped.)\n${held}` : held);
  };
}

export function printLines(text: string): void {
  process.stderr.write(`${text.trimEnd().split('\n').map(safeText).join('\n')}\n`);
}
