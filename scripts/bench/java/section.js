import { fileURLToPath } from 'node:url';
import { firstFrameOf } from '../dashboard/in-terminal.js';
import { measure, medians } from '../measure.js';
import { heading, report } from '../report.js';

const twin = (name) => fileURLToPath(new URL(`twins/${name}`, import.meta.url));
const DRIVERS = { java: twin('ShrimpRunner.java'), script: twin('shrimp-driver.ts') };

const forEachLanguage = (make) =>
  Object.fromEntries(Object.entries(DRIVERS).map(([name, driver]) => [name, make(driver)]));

export default async function javaSection() {
  heading('One runner and one critter, written alike in Java and in TypeScript');
  const frames = await medians(forEachLanguage((driver) => () => firstFrameOf(driver)));
  report("The Java runner's first frame", frames.java.ms, { unit: 'ms' });
  report("  against the TypeScript driver's", frames.java.ms / frames.script.ms, {
    unit: '×',
    atMost: 1.5,
  });

  const file = new URL('turn.js', import.meta.url);
  const { java, script } = await measure(
    forEachLanguage((driver) => ({ file, input: { driver } })),
  );
  if (java.meanRow !== script.meanRow) throw new Error('The twins did not move alike.');
  report("The Java critter's turn", java.microseconds, { unit: 'µs' });
  report("  against its twin's", java.microseconds / script.microseconds, {
    unit: '×',
    atMost: 1.5,
  });
}
