import { Box, type DOMElement, Text } from 'ink';
import { type ReactNode, useRef, useState } from 'react';
import { hex } from '../../terminal/style.js';
import {
  characters,
  displayWidth,
  safeText,
  truncate,
  truncateStart,
} from '../../terminal/text.js';
import { useBoxSize } from '../../terminal/use-box-size.js';
import { EDITS, type TypedLine } from './line-editing.js';
import { useTheme } from './theme.js';
import { useHasKeys, useKeymap } from './use-keymap.js';

/** As long as the longest path. */
const LONGEST_VALUE = 4096;

interface TextFieldProps {
  /** What it holds at first is a suggestion, which typing replaces and an editing key keeps. */
  readonly value: string;
  readonly placeholder?: string;
  readonly onChange: (value: string) => void;
}

/**
 * One line to type in, filling its row. While it is mounted, characters are text and not shortcuts,
 * except `?` before anything is typed. An arrow with nowhere to go is left to the view. Bind Enter
 * in a keymap.
 */
export function TextField({ value, placeholder = '', onChange }: TextFieldProps): ReactNode {
  const theme = useTheme();
  const hasKeys = useHasKeys();
  const box = useRef<DOMElement>(null);
  const { width } = useBoxSize(box);
  const [initial] = useState(value);
  const [edited, setEdited] = useState<TypedLine>();
  const isSuggestion = edited === undefined && value === initial && value !== '';
  // A value that the view has changed, as Tab does, puts the cursor at its end.
  const line = edited && textOf(edited) === value ? edited : { before: value, after: '' };

  function change(next: TypedLine): void {
    setEdited(next);
    if (textOf(next) !== value) onChange(textOf(next));
  }

  function insert(text: string): void {
    const kept = isSuggestion ? { before: '', after: '' } : line;
    change({ ...kept, before: kept.before + text.slice(0, LONGEST_VALUE - textOf(kept).length) });
  }

  const isStuck = (key: string): boolean =>
    (key === 'left' && line.before === '') ||
    (key === 'right' && line.after === '' && !isSuggestion);
  useKeymap(
    [
      {
        keys: Object.keys(EDITS).filter((key) => !isStuck(key)),
        shownAs: 'ctrl+a e u w',
        description: 'Go to the start or end; erase the line or a word',
        enabled: value !== '',
        run: (key) => change(EDITS[key]?.(line) ?? line),
      },
    ],
    { takes: (text) => text !== '?' || (value !== '' && !isSuggestion), insert },
  );

  const { before, atCursor, after } = visiblePart(line, width);
  const endCursor = theme.ascii ? '_' : '█';
  return (
    <Box ref={box} width="100%" height={1} minHeight={1} overflow="hidden">
      <Text wrap="truncate">
        <Text underline={isSuggestion}>{before}</Text>
        <Text color={hex(theme.accent)} inverse={hasKeys && atCursor !== ''}>
          {atCursor || (hasKeys ? endCursor : ' ')}
        </Text>
        {after}
        {value === '' && <Text color={hex(theme.muted)}>{truncate(placeholder, width - 1)}</Text>}
      </Text>
    </Box>
  );
}

function textOf({ before, after }: TypedLine): string {
  return before + after;
}

/** What fits around the cursor, which stays in sight with some of what follows it. */
function visiblePart(line: TypedLine, width: number): TypedLine & { atCursor: string } {
  const [first = ''] = characters(line.after);
  const atCursor = safeText(first);
  const rest = line.after.slice(first.length);
  const room = width - Math.max(1, displayWidth(atCursor));
  const ahead = Math.min(displayWidth(rest), Math.floor(room / 3));
  const before = truncateStart(line.before, Math.max(1, room - ahead));
  return { before, atCursor, after: truncate(rest, room - displayWidth(before)) };
}
