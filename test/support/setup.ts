import fc from 'fast-check';
import { expect } from 'vitest';
import { timeByCpu } from '../../source/student-code/watchdog.js';

fc.configureGlobal({ seed: 2718 });

// No test uses the network, and reading these certificates can double the start of a process.
delete process.env.NODE_EXTRA_CA_CERTS;

// As in a checking process. It also spares the thread that each timed run would start.
timeByCpu(expect.getState().testPath.includes('/test/grading/'));
