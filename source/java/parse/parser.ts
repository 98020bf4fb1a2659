import { Language, Parser } from 'web-tree-sitter';
import { CompileError } from '../compile-error.js';
import { copyTree } from './concrete-tree.js';
import { readFile } from './read-file.js';
import type { FileNode } from './syntax.js';
import { findSyntaxError } from './syntax-error.js';

export const MAX_FILE_LENGTH = 500_000;

export interface JavaParser {
  /** Throws a CompileError for the first thing that is not Java. */
  parse(file: string, text: string): FileNode;
}

/** The bytes of `web-tree-sitter.wasm` and of `tree-sitter-java.wasm`. */
export interface ParserBinaries {
  readonly runtime: Uint8Array;
  readonly grammar: Uint8Array;
}

export async function loadParser({ runtime, grammar }: ParserBinaries): Promise<JavaParser> {
  await Parser.init({ wasmBinary: runtime });
  const parser = new Parser().setLanguage(await Language.load(grammar));
  return { parse: (file, text) => parse(parser, file, text) };
}

function parse(parser: Parser, file: string, text: string): FileNode {
  if (text.length > MAX_FILE_LENGTH) {
    const message = `A Java file may have at most ${MAX_FILE_LENGTH.toLocaleString('en')} characters.`;
    throw new CompileError(message, { file, line: 1, column: 1 }, 'limit');
  }
  // Java lets a file end with Control-Z, as DOS editors ended them.
  const source = (text.endsWith('\x1a') ? text.slice(0, -1) : text).replace(/\r\n?/g, '\n');
  const tree = parser.parse(source);
  try {
    if (!tree || tree.rootNode.hasError) throw findSyntaxError(parser, file, source);
    return readFile(copyTree(tree, file, source));
  } finally {
    tree?.delete();
  }
}
