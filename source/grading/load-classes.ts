import { builtInRuntime, type Runtime } from '../student-code/runtime.js';
import { StudentCode } from '../student-code/student-code.js';
import { type Hooks, studentRuntimeOf } from '../student-code/student-runtime.js';
import type { ClassInFile } from './grades.js';

/** A runtime in which just these classes take part, whatever else their files hold. */
export async function loadClasses(classes: readonly ClassInFile[], hooks: Hooks): Promise<Runtime> {
  if (classes.length === 0) return builtInRuntime;
  const code = await StudentCode.load([...new Set(classes.map(({ file }) => file))], hooks);
  const names = classes.map(({ name }) => name);
  return studentRuntimeOf(code, hooks.onViolation, (exported) =>
    exported.map((found) => found.class).filter(({ name }) => names.includes(name)),
  );
}
