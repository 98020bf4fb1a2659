import { unwatchFile, watch, watchFile } from 'node:fs';
import { basename, dirname } from 'node:path';

/** One save is often several events. */
const SETTLE_MS = 60;
const POLL_MS = 500;

/** Calls `onChange` after any of the files is saved. Returns a function that stops watching. */
export function watchFiles(paths: readonly string[], onChange: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  function onEvent(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  }
  const stops = paths.map((path) => watchOne(path, onEvent));
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}

/** Watches the folder, since editors save by renaming a new file over the old one. */
function watchOne(path: string, onEvent: () => void): () => void {
  try {
    const watcher = watch(dirname(path), { persistent: false }, (_event, name) => {
      if (name === null || name === basename(path)) onEvent();
    });
    watcher.on('error', onEvent);
    return () => watcher.close();
  } catch {
    // The folder is gone, or the system has no watchers left.
    watchFile(path, { persistent: false, interval: POLL_MS }, onEvent);
    return () => unwatchFile(path, onEvent);
  }
}
