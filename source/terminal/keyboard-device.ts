import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';

/** The terminal itself, whatever standard input is. Throws if there is none. */
export function openKeyboard(): ReadStream {
  return new ReadStream(
    openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'),
  );
}

/** After standard input has been read as data, takes keys from the terminal itself, if there is one. */
export function readKeysFromTerminal(): void {
  try {
    const keys = openKeyboard();
    // Node does this for its own stdin, so that a paused one lets the program end.
    keys.on('pause', () => keys.unref());
    Object.defineProperty(process, 'stdin', { value: keys });
  } catch {
    // There is no terminal, and the caller finds that out from `process.stdin.isTTY`.
  }
}
