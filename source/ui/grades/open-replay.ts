import type { Replay, ReplaySide } from '../../grading/grade/grades.js';
import { loadClasses } from '../../grading/grade/load-classes.js';
import { Session } from '../../playback/session.js';
import { VersusController } from '../versus/versus-controller.js';

/** The student's world beside the solution's, on their way to the first difference. */
export async function openReplay(replay: Replay, studentName: string): Promise<VersusController> {
  const student = await sessionOf(replay.student, studentName);
  const solution = await sessionOf(replay.solution, 'Solution');
  const controller = new VersusController([student, solution]);
  controller.show(replay);
  return controller;
}

async function sessionOf({ scene, classes }: ReplaySide, title: string): Promise<Session> {
  // The failure says what rule was broken, and what a student prints has no place on this screen.
  const runtime = await loadClasses(classes, { log: () => {}, onViolation: () => {} });
  return new Session({ title, scene, isPaused: true }, runtime);
}
