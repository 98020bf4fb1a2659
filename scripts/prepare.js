// What npm runs before testing, packing or installing from git: a whole install and build.
import { installEverything } from './install.js';

// npx links a clone and hides this script's output, so there the command builds itself, in sight.
if (process.env.npm_command !== 'exec') {
  installEverything();
  await import('./build.js');
}
