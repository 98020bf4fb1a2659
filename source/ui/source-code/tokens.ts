import { repaint } from '../../terminal/repaint.js';
import type { SourceExcerpt } from '../../worlds/source-excerpt.js';
import type { HighlightedText } from './highlighter.js';

/** A longer line is made by a machine, and would be slow to highlight. */
const LONGEST_LINE = 400;

const known = new WeakMap<SourceExcerpt, readonly HighlightedText[][]>();

/** An excerpt's lines: plain at first, and highlighted from the frame after. */
export function tokensOf(excerpt: SourceExcerpt): readonly HighlightedText[][] {
  const tokens = known.get(excerpt);
  if (tokens) return tokens;
  const lines = excerpt.lines.map((line) => line.slice(0, LONGEST_LINE).trimEnd());
  const plain = lines.map((text) => [{ text }]);
  known.set(excerpt, plain);
  void import('./highlighter.js').then(({ highlight }) => {
    known.set(excerpt, highlight(lines, excerpt.file));
    repaint();
  });
  return plain;
}
