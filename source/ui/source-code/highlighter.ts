// Large, so it is imported only when some source is first shown.

import java from 'highlight.js/lib/languages/java';
import typescript from 'highlight.js/lib/languages/typescript';
import { createLowlight } from 'lowlight';
import { isJava } from '../../files/paths.js';

/** A run of text, with what highlight.js calls it: `keyword`, `string`, `comment`. */
export interface HighlightedText {
  readonly text: string;
  readonly scope?: string;
}

const lowlight = createLowlight({ java, typescript });
type HighlightNode = ReturnType<typeof lowlight.highlight>['children'][number];

/** The tokens of each line. The lines may come from the middle of a file, or of a comment. */
export function highlight(lines: readonly string[], file: string): HighlightedText[][] {
  const code = lines.join('\n');
  const startsInComment = /^(?:(?!\/\*)[\s\S])*?\*\/\s*$/m.test(code);
  const language = isJava(file) ? 'java' : 'typescript';
  const { children } = lowlight.highlight(language, `${startsInComment ? '/*' : ''}\n${code}`);
  const highlighted: HighlightedText[][] = [[]];
  for (const { text, scope } of children.flatMap((node) => tokensOf(node))) {
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0) highlighted.push([]);
      highlighted.at(-1)?.push({ text: part, scope });
    }
  }
  return highlighted.slice(1);
}

function tokensOf(node: HighlightNode, scope?: string): HighlightedText[] {
  if (node.type === 'text') return [{ text: node.value, scope }];
  if (node.type !== 'element') return [];
  const [name = ''] = node.properties.className as string[];
  return node.children.flatMap((child) => tokensOf(child, name.replace('hljs-', '')));
}
