import type { Command } from 'commander';
import { addCommand } from './kit/command.js';

export function addExecCommand(program: Command): void {
  addCommand(program, 'exec <file> [args...]', {
    summary: 'Run a program of your own, with the library at hand.',
    examples: [['exec examples/console-walk.js 5 5', 'Run a console program, with two arguments']],
    notes:
      'The program has standard input and output to itself, and its exit code is the ' +
      "command's. Everything after <file> goes to it, flags too.",
  })
    .passThroughOptions()
    .action(async (file: string, args: string[]) => {
      const { execute } = await import('../student-code/execute.js');
      await execute(file, args);
    });
}
