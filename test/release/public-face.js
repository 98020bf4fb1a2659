// How to observe what the build offers. The JSON file beside this holds what commit a21090c gave.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { projectRoot as root } from '../support/cli.js';
import { command } from '../support/command.js';

const output = async (commandLine) => (await command(commandLine.split(' '))).stdout;

/** `Bug`, `Bug.glyph`, `Bug.move`: each export, and each member that the declarations publish. */
export async function exportsOf(entryPoint) {
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const library = await import(pathToFileURL(join(root, exports[entryPoint].default)).href);
  const types = join(root, 'dist', 'types');
  const declarations = readdirSync(types, { recursive: true })
    .filter((name) => name.endsWith('.d.ts'))
    .map((name) => readFileSync(join(types, name), 'utf8').replace(/\/\*\*.*?\*\//gs, ''))
    .join('\n');

  function declaredMembers(Class) {
    if (!Class.name) return [];
    const bodies = declarations.matchAll(new RegExp(`class ${Class.name}\\b.*?^}`, 'gms'));
    const member = /^ {4}(?:(?:static|readonly|abstract|protected|get|set) )*(\w+)/gm;
    const own = [...bodies].flatMap(([body]) => [...body.matchAll(member)].map(([, name]) => name));
    return [...own, ...declaredMembers(Object.getPrototypeOf(Class))];
  }

  const names = Object.entries(library).flatMap(([name, Class]) => [
    name,
    ...declaredMembers(Class).map((member) => `${name}.${member}`),
    ...declaredMembers(Class)
      .filter((member) => member in Class || member in Class.prototype)
      .map(
        (member) => `${name}${member in Class.prototype ? '.prototype' : '.constructor'}.${member}`,
      ),
  ]);
  return [...new Set(names)].sort();
}

/** `--seed <>`, `--paused`: each flag, and whether it takes a value. */
export async function flagsOf(name) {
  const help = await output(`${name} --help`.trim());
  return [...help.matchAll(/^ {2}((?:-\w, )?--[\w-]+)( <)?/gm)].map(([, flag, takesValue]) =>
    takesValue ? `${flag} <>` : flag,
  );
}

/** The path of every key of a JSON output, or the headings of a CSV one. */
export async function keysOf(commandLine) {
  const text = await output(commandLine);
  if (commandLine.endsWith('--csv')) return text.split(/\r?\n/)[0].split(',');
  const paths = (value, path) => {
    if (Array.isArray(value)) return value.flatMap((item) => paths(item, `${path}[]`));
    if (typeof value !== 'object' || value === null) return [path];
    return Object.entries(value).flatMap(([key, item]) => paths(item, `${path}.${key}`));
  };
  // A sweep prints a line of JSON for each variant.
  const documents = text.split(/\n(?=\{)/).map((part) => JSON.parse(part));
  return [...new Set(documents.flatMap((document) => paths(document, '')))];
}

/** The end of a seeded run: its statistics, its generator, and a digest of its actors. */
export async function endOf(commandLine) {
  const { stats, random, nextId, step, actors } = JSON.parse(await output(`${commandLine} --json`));
  const looks = actors.map((a) => [a.id, a.type, a.row, a.col, a.direction, a.color].join());
  const digest = createHash('sha256').update(looks.join('\n')).digest('hex').slice(0, 16);
  return { step, stats, random, nextId, digest };
}
