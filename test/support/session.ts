import { onTestFinished } from 'vitest';
import { Session } from '../../source/playback/session.js';
import { builtInRuntime } from '../../source/student-code/runtime.js';

export function sessionOf(scene, runtime = builtInRuntime) {
  const session = new Session({ title: 'Test', scene, isPaused: true }, runtime);
  onTestFinished(() => session.player.close());
  return session;
}

/** Carries any jump or task through to its end. */
export function finish(session) {
  while (session.player.progress) session.player.settle();
  return session;
}
