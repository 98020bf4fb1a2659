// Compiles Java files from the disk, and words what goes wrong as for any other language.

import { readdirSync, readFileSync } from 'node:fs';
import grammarUrl from 'tree-sitter-java/tree-sitter-java.wasm';
import runtimeUrl from 'web-tree-sitter/web-tree-sitter.wasm';
import { readText } from '../../files/read.js';
import { hasUnreadable, refuseUnreadable } from '../../formats/decode-text.js';
import { compile } from '../../java/compile.js';
import { CompileError } from '../../java/compile-error.js';
import { library } from '../../java/library/index.js';
import { type JavaParser, loadParser } from '../../java/parse/parser.js';
import type { JavaProgram } from '../../java/program.js';
import type { OnSeek } from '../program.js';
import { type Place, StudentCodeError, shortPath, withSource } from '../student-code-error.js';
import { withoutComments } from './comments.js';

const VERDICTS = {
  invalid: 'does not compile',
  unsupported: 'cannot run here',
  limit: 'cannot run here',
};

let parser: Promise<JavaParser> | undefined;

export async function compileFiles(
  entries: readonly string[],
  markLines: boolean,
  onSeek?: OnSeek,
): Promise<JavaProgram> {
  const bytesAt = (url: string): Uint8Array => readFileSync(new URL(url, import.meta.url));
  parser ??= loadParser({ runtime: bytesAt(runtimeUrl), grammar: bytesAt(grammarUrl) });
  const texts = new Map<string, string>();
  const list = (folder: string): string[] => {
    onSeek?.(folder);
    return namesIn(folder);
  };
  const read = (file: string): string => {
    onSeek?.(file);
    texts.set(file, readSource(file));
    return texts.get(file) as string;
  };
  try {
    return compile({ parser: await parser, library, files: { list, read }, entries, markLines });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const { kind, message, position } = error;
    const place = withSource(withLine(position, texts), texts.get(position.file));
    const where = `${shortPath(position.file)}:${position.line}`;
    throw new StudentCodeError('load', `${where} ${VERDICTS[kind]}: ${message}`, place);
  }
}

export function withLine(place: Place, texts: ReadonlyMap<string, string>): Place {
  const { file = '', line = 0 } = place;
  return { ...place, sourceLine: texts.get(file)?.split('\n')[line - 1] };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function readSource(file: string): string {
  const text = readText(file, shortPath(file));
  if (hasUnreadable(text)) refuseUnreadable(withoutComments(text), shortPath(file));
  return text;
}
