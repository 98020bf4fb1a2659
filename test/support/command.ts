import fs from 'node:fs';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { vi } from 'vitest';
import { cliPath, projectRoot } from './cli.js';

const importNatively = createRequire(import.meta.url)('./import-natively.cjs');
const EVENTS = ['uncaughtException', 'unhandledRejection', 'SIGINT'];
let runs = 0;
let latest = Promise.resolve();

/**
 * Runs the built program inside the test's own process, where its compilers are already warm.
 * A test of signals, pipes, limits or `exec` needs `cli` instead.
 */
export function command(args, options = {}) {
  // Commands share the working folder, so each waits for the one before.
  const run = () => runAlone(args, options);
  latest = latest.then(run, run);
  return latest;
}

async function runAlone(args, { input = '', cwd = projectRoot }) {
  const printed = { 1: [], 2: [] };
  const { writeSync } = fs;
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    vi.spyOn(fs, 'writeSync').mockImplementation((descriptor, bytes, ...rest) => {
      if (!(descriptor in printed)) return writeSync(descriptor, bytes, ...rest);
      printed[descriptor].push(bytes);
      return bytes.length;
    }),
  ];
  syncBuiltinESMExports();
  const before = { argv: process.argv, cwd: process.cwd(), listeners: EVENTS.flatMap(listenersOf) };
  vi.stubEnv('LC_ALL', 'C.UTF-8');
  process.argv = [process.execPath, cliPath, ...args];
  process.chdir(cwd);
  try {
    // A new query runs the entry file again, and keeps all that it imports.
    await importNatively(`${pathToFileURL(cliPath)}?run=${++runs}`);
    const [stdout, stderr] = Object.values(printed).map((parts) => String(Buffer.concat(parts)));
    return { status: process.exitCode ?? 0, stdout, stderr };
  } finally {
    process.exitCode = undefined;
    process.argv = before.argv;
    process.chdir(before.cwd);
    for (const event of EVENTS) {
      const added = listenersOf(event).filter((listener) => !before.listeners.includes(listener));
      for (const listener of added) process.off(event, listener);
    }
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
}

const listenersOf = (event) => process.listeners(event);
