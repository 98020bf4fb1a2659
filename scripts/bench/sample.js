// The fresh process in which one sample of a case runs.
import { pathToFileURL } from 'node:url';

const [bundled, input] = process.argv.slice(2);
const { default: runCase } = await import(pathToFileURL(bundled));
const figures = await runCase(JSON.parse(input));
if (process.send) process.send(figures, () => process.exit());
else console.log(figures);
