import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const RULE = '-'.repeat(80);

/** The licence of every package that has code in a bundle, given esbuild's metafiles. */
export function licenceNotices(metafiles, root) {
  const outputs = metafiles.flatMap((metafile) => Object.values(metafile.outputs));
  const inputs = outputs.flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
  const notices = [...folders].map((folder) => notice(join(root, folder))).sort();
  return `${['This folder includes code from the packages below.', ...notices].join(`\n\n${RULE}\n\n`)}\n`;
}

function notice(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((entry) => /^(licen[cs]e|notice)/i.test(entry));
  const text = files.length > 0 ? files.map(read).join('\n\n') : missingLicence(name);
  return `${name} ${version} (${license})\n\n${text}`;
}

/** For a package that is published without its licence. The build fails if there is no copy here. */
function missingLicence(name) {
  return readFileSync(new URL(`licences/${name}.txt`, import.meta.url), 'utf8').trim();
}
