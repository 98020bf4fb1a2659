import { onTestFinished } from 'vitest';
import { monitorWork } from '../../source/engine/core/cancellation.js';

/** Stands in for the keyboard until the test ends. Esc counts only while work is under way. */
export function monitored() {
  let depth = 0;
  const monitor = {
    isCancelled: false,
    cancel() {
      monitor.isCancelled = depth > 0;
    },
    begin() {
      depth++;
      return () => {
        if (--depth === 0) monitor.isCancelled = false;
      };
    },
  };
  monitorWork(monitor);
  onTestFinished(() => monitorWork({ isCancelled: false, begin: () => () => {} }));
  return monitor;
}
