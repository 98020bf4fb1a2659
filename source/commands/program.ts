import { Command } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command('critter-tui').version(packageJson.version);
  await program.parseAsync(args, { from: 'user' });
}
