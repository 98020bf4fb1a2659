import { SourceMap } from 'node:module';
import { dirname } from 'node:path';
import { compileFunction } from 'node:vm';
import { readText } from '../../files/read.js';
import { refuseUnreadable } from '../../formats/decode-text.js';
import { PROBES_NAME, probes, REGISTRY_NAME } from '../probes.js';
import type { Registry } from '../state/registry.js';
import { type Place, StudentCodeError, shortPath, withSource } from '../student-code-error.js';
import { watchdog } from '../watchdog.js';
import type { Translate } from './translate.js';
import { WATCHDOG_NAME } from './watchdog-plugin.js';

export interface Module {
  exports: unknown;
}

/** One of a user's files as it was when read, ready to be run any number of times. */
export interface CompiledFile {
  readonly source: string;
  /** The relative paths that it imports. */
  readonly imports: readonly string[];
  run(module: Module, require: (specifier: string) => unknown, registry: Registry): void;
  /** The place in the file that a line and column of a stack trace stand for. */
  locate(line: number, column: number): Place;
  /** Where the file declares a class, if it does, or better still that member of it. */
  declaration(className: string, member: string): Place | undefined;
}

const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];
const HOOKS = [WATCHDOG_NAME, PROBES_NAME, REGISTRY_NAME];
const SYNTAX_ERROR_PREFIX = 'exports.__JITI_ERROR__ = ';
const SOURCE_MAP_COMMENT = /\n\/\/# sourceMappingURL=.*base64,(.*)$/;
const RELATIVE_IMPORT = /(?<=\brequire\(["'])\.[^"'\n]*(?=["']\))/g;
const CLASS_NAME = /^(?!\s*(?:\/\/|\/?\*)).*?\bclass\s+([\p{L}\w$]+)/u;
const MEMBER_NAME =
  /^\s*(?:(?:public|private|protected|readonly|override|async|get)\s+|this\.(?=\w+ = ))*([\w$]+)/;

export function compile(file: string, translate: Translate): CompiledFile {
  const source = readSource(file);
  const lines = source.split('\n');
  const placeAt = (line: number, column?: number): Place =>
    line > 0 ? { file, line, column, sourceLine: lines[line - 1] } : { file };

  const output = translate(source, file);
  if (output.startsWith(SYNTAX_ERROR_PREFIX)) {
    const { message, line, column } = JSON.parse(output.slice(SYNTAX_ERROR_PREFIX.length));
    const [character = ''] = lines[line - 1]?.slice(column) ?? '';
    refuseUnreadable(character, shortPath(file), line);
    throw syntaxError(file, message, withSource(placeAt(line, column + 1), source));
  }
  const [code = '', encodedMap = ''] = output.split(SOURCE_MAP_COMMENT);
  // The translation has no comments, and keeps each statement on its line.
  refuseUnreadable(code, shortPath(file));

  let body: ReturnType<typeof compileFunction>;
  try {
    body = compileFunction(code, [...PARAMETERS, ...HOOKS], { filename: file });
  } catch (error) {
    // Babel lets a few things by, such as a top-level `await`. Node's stack begins with the line.
    const { message, stack = '' } = error as SyntaxError;
    throw syntaxError(file, message, placeAt(Number(/:(\d+)\n/.exec(stack)?.[1])));
  }

  let map: SourceMap | undefined;
  return {
    source,
    imports: code.match(RELATIVE_IMPORT) ?? [],
    run(module, require, registry) {
      const parameters = [module.exports, require, module, file, dirname(file)];
      registry.define(file, source, () => {
        try {
          body.call(module.exports, ...parameters, watchdog, probes, registry);
        } finally {
          registry.addModule(file, module);
        }
      });
    },
    locate(line, column) {
      map ??= new SourceMap(JSON.parse(Buffer.from(encodedMap, 'base64').toString()));
      const entry = map.findEntry(line - 1, column - 1);
      if (!('originalLine' in entry)) return placeAt(line);
      return placeAt(entry.originalLine + 1, entry.originalColumn + 1);
    },
    declaration(className, member) {
      const line = declarationLine(lines, className, member);
      return line === undefined ? undefined : placeAt(line);
    },
  };
}

/** A good guess from the text alone, for a fault that no stack trace leads to. */
function declarationLine(
  lines: readonly string[],
  className: string,
  member: string,
): number | undefined {
  const classes = lines.map((line) => CLASS_NAME.exec(line)?.[1]);
  const start = classes.indexOf(className);
  if (start < 0) return undefined;
  for (let index = start + 1; index < lines.length && !classes[index]; index++) {
    if (MEMBER_NAME.exec(lines[index] ?? '')?.[1] === member) return index + 1;
  }
  return start + 1;
}

function readSource(file: string): string {
  const text = readText(file, shortPath(file));
  return /\.json$/i.test(file) ? `module.exports = ${text}` : text;
}

function syntaxError(file: string, message: string, place: Place): StudentCodeError {
  const [firstLine = ''] = message.split('\n');
  const cause = firstLine.replace(/^unknown( file)?: /, '').replace(/\.? *(\(\d+:\d+\))? *$/, '');
  return new StudentCodeError('load', `${shortPath(file)} has a syntax error: ${cause}.`, place);
}
