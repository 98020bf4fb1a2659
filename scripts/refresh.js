// What the command runs in a clone whose build is missing or out of date.
import { accessSync, constants, existsSync } from 'node:fs';
import { installForRunning } from './install.js';

const fromRoot = (path) => new URL(`../${path}`, import.meta.url);
const wasBuilt = existsSync(fromRoot('dist/cli.js'));

// A clone that a whole class shares is for its owner to rebuild.
if (!wasBuilt || isWritable(fromRoot('dist'))) {
  try {
    installForRunning();
    console.error(
      `critter-tui: ${wasBuilt ? 'its source has changed; rebuilding' : 'building'}...`,
    );
    await import('./build.js');
  } catch (error) {
    // npm and the bundler have said what is wrong.
    console.error(`critter-tui could not be set up. ${error.message.split('\n')[0]}`);
    process.exit(1);
  }
}

function isWritable(url) {
  try {
    accessSync(url, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
