// Installs the packages that a clone lacks, at the versions in the lock file.
import { execSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** What only checking the project needs. It is most of the download. */
const TOOLS =
  /^(@biomejs|@lydell|@types|@vitest|@xterm|fast-check|flocc|ink-testing-library|typescript|vitest)(\/|$)/;

const root = fileURLToPath(new URL('..', import.meta.url));
const modules = join(root, 'node_modules');
const readJson = (...path) => JSON.parse(fs.readFileSync(join(...path), 'utf8'));
const manifest = readJson(root, 'package.json');
const everything = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });

export function isInstalled(name) {
  return fs.existsSync(join(modules, name, 'package.json'));
}

/** For the tests, the linter and the type declarations too. */
export function installEverything() {
  if (lacksAny(everything)) cleanInstall(root);
}

/** Only what building and running need, unless the tools are here already and must be kept. */
export function installForRunning() {
  if (!lacksAny(everything.filter((name) => !TOOLS.test(name)))) return;
  if (isInstalled('vitest')) return cleanInstall(root);

  // npm cannot leave out some development packages, so it is given a manifest without them.
  const folder = fs.mkdtempSync(join(root, '.install-'));
  const needed = Object.entries(manifest.devDependencies).filter(([name]) => !TOOLS.test(name));
  const { name, version, dependencies } = manifest;
  const trimmed = { name, version, dependencies, devDependencies: Object.fromEntries(needed) };
  try {
    fs.writeFileSync(join(folder, 'package.json'), JSON.stringify(trimmed));
    fs.copyFileSync(join(root, 'package-lock.json'), join(folder, 'package-lock.json'));
    cleanInstall(folder);
    fs.rmSync(modules, { recursive: true, force: true });
    fs.renameSync(join(folder, 'node_modules'), modules);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

function lacksAny(names) {
  // Linked packages belong to another checkout, and a clean install would empty its folder.
  if (fs.lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  const { packages } = readJson(root, 'package-lock.json');
  const isCurrent = (name) =>
    readJson(modules, name, 'package.json').version === packages[`node_modules/${name}`]?.version;
  return !names.every((name) => isInstalled(name) && isCurrent(name));
}

function cleanInstall(cwd) {
  console.error('critter-tui: installing its packages, which is done only once...');
  // The flags override what an enclosing npx or global install passes down. Output goes to
  // stderr, because stdout belongs to the command that the user asked for.
  const flags = '--global=false --dry-run=false --include=dev --prefix .';
  execSync(`npm ci ${flags} --ignore-scripts --no-audit --no-fund --prefer-offline`, {
    cwd,
    stdio: ['ignore', 2, 2],
  });
}
