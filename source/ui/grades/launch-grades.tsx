import type { Grades } from '../../grading/grade/grades.js';
import { type LaunchOptions, launch } from '../launch.js';
import { GradesScreen } from './grades-screen.js';

/** The students' files must stay where they are until this is over. */
export function launchGrades(grades: Grades, options: LaunchOptions): Promise<void> {
  return launch(<GradesScreen grades={grades} />, options);
}
