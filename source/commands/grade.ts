import type { Command } from 'commander';
import type { GradeFlags } from './grade/grade-class.js';
import { addCommand } from './kit/command.js';
import { screenFlags, withScreenFlags } from './kit/screen-flags.js';

export function addGradeCommand(program: Command): void {
  const command = addCommand(program, 'grade <assignment> <submissions...>', {
    summary: "Give marks to a class's work, from a folder or a download.",
    examples: [
      ['grade labs submissions.zip', 'Mark the three built-in labs in a Canvas or Moodle download'],
      ['grade phoenix submissions --out marks', 'Write a gradebook, and feedback for each student'],
      ['grade labs submissions.zip --open', 'Browse the marks, and watch what went wrong'],
      ['new Jumper --assignment', 'Start an assignment of your own'],
    ],
    notes:
      'The assignment is a YAML file, its folder, or wizard, dementor, phoenix or labs. This runs ' +
      "the students' files as programs, with your rights. Each student has a process and limits " +
      'on time and memory, but that is no security sandbox.',
  })
    .option('--json', 'Print JSON')
    .option('--out <folder>', 'Write grades.csv, and feedback and scenes for each student')
    .option('--open', 'Show the class in the dashboard, and watch any failure');
  withScreenFlags(command).action(
    async (assignment: string, paths: string[], flags: GradeFlags) => {
      const { gradeClass } = await import('./grade/grade-class.js');
      await gradeClass(assignment, paths, flags, screenFlags(command));
    },
  );
}
