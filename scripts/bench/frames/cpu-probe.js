// Imported ahead of a program, so that a signal makes it tell its CPU time.
import { writeFileSync } from 'node:fs';
import { cpuSecondsSoFar } from '../cpu-time.js';

process.on('SIGUSR2', () => writeFileSync(process.env.CPU_FILE, `${cpuSecondsSoFar()}`));
