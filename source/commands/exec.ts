import type { Command } from 'commander';
import { isJava } from '../files/paths.js';
import { addCommand } from './kit/command.js';
import { write, writeError } from './kit/output.js';

export function addExecCommand(program: Command): void {
  addCommand(program, 'exec <file> [args...]', {
    summary: 'Run a program of your own, with the library at hand.',
    examples: [['exec examples/console-walk.js 5 5', 'Run a console program, with two arguments']],
    notes:
      'The program has standard input and output to itself, and its exit code is the ' +
      "command's. Everything after <file> goes to it, flags too.",
  })
    .passThroughOptions()
    .action((file: string, args: string[]) => (isJava(file) ? execJava : execScript)(file, args));
}

async function execScript(file: string, args: string[]): Promise<void> {
  const { executeScript } = await import('../student-code/script/execute-script.js');
  await executeScript(file, args);
}

async function execJava(file: string, args: string[]): Promise<void> {
  const { executeJava, processConsole } = await import('../student-code/java/execute-java.js');
  const console = processConsole((stream, text) => (stream === 'out' ? write : writeError)(text));
  process.exitCode = await executeJava(file, args, console);
}
