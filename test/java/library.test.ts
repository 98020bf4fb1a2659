// Each expected output was recorded on OpenJDK 17, in the en_US locale, with GridWorld 1.01.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../support/cli.js';
import { execJava } from '../support/java.js';

const folder = join(projectRoot, 'test', 'fixtures', 'java-library');

test.each(['Numbers', 'Strings', 'Lists', 'Maps', 'Grids'])(
  '%s prints what it does on the JVM',
  async (name) => {
    const { status, out, err } = await execJava(join(folder, `${name}.java`));
    expect(out).toBe(readFileSync(join(folder, `${name}.txt`), 'utf8'));
    expect(status, err).toBe(0);
  },
);
