import { zipSync } from 'fflate';

/** A zip of texts and bytes by their paths. They are stored as they are, so a test can damage them. */
export function zipOf(files) {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 0 }));
}
