// `npm run bench` runs the usual sections, and `npm run bench -- engine` only those named.
// A section is a folder here whose section.js exports an async function as its default.
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const sectionFile = (name) => new URL(`${name}/section.js`, import.meta.url);
const sections = readdirSync(new URL('.', import.meta.url)).filter((name) =>
  existsSync(sectionFile(name)),
);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : sections;

const unknown = wanted.find((name) => !sections.includes(name));
if (unknown !== undefined) {
  console.error(`There is no section "${unknown}"; choose from ${sections.join(', ')}.`);
  process.exit(2);
}

// Some cases start the built program.
await import('../build.js');

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of wanted) {
  const { default: runSection, isOptional } = await import(sectionFile(name));
  if (isOptional && wanted === sections) continue;
  console.log(`\n${name}`);
  await runSection();
}
