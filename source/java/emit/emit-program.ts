import { compileFunction } from 'node:vm';
import type { CheckedProgram } from '../check/check-program.js';
import { ancestry } from '../check/generics.js';
import type { JsClass, LanguageSupport } from '../library/declaration.js';
import type { JavaProgram } from '../program.js';
import { createHelpers } from '../runtime/helpers.js';
import { describeClass, emitClass } from './classes.js';
import { emitExpression } from './expressions.js';
import { emitStatement } from './statements.js';
import { ProgramWriter } from './writer.js';

let programCount = 0;

export function emitProgram(
  checked: CheckedProgram,
  support: LanguageSupport,
  marksLines: boolean,
): JavaProgram {
  // Each class must come after those that it inherits from.
  const classes = checked.classes.toSorted(
    (one, other) => ancestry(one.symbol).size - ancestry(other.symbol).size,
  );
  const writer = new ProgramWriter(classes, support, marksLines, {
    expression: emitExpression,
    statement: emitStatement,
  });
  const described = classes.map((each) => ({ each, info: describeClass(each, writer) }));
  const definitions = described.map(({ each, info }) => emitClass(each, info, writer));
  const { code, origins } = writer.splitLines(
    [
      '"use strict";',
      `const { ${[...writer.helpers].map((name) => `${name}: $${name}`).join(', ')} } = $helpers;`,
      `const [${[...writer.linked.values()].join(', ')}] = $linked;`,
      ...definitions,
      `return [${classes.map(({ symbol }) => writer.className(symbol)).join(', ')}];`,
    ].join('\n'),
  );
  const scriptName = `java-program-${++programCount}`;
  const run = compileFunction(code, ['$helpers', '$linked'], { filename: scriptName });
  const linked = [...writer.linked.keys()];
  const infos = described.map(({ info }) => info);
  return {
    code,
    scriptName,
    sources: checked.sources,
    warnings: checked.warnings,
    classes: infos,
    locate: (jsLine) => origins[jsLine - 1],
    evaluate(host) {
      const made: JsClass[] = run(createHelpers(support, host), linked);
      return new Map(infos.map(({ name }, index) => [name, made[index] as JsClass]));
    },
  };
}
