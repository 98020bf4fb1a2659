import { Box, type DOMElement, Text } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactNode, useRef, useState } from 'react';
import { hex } from '../../terminal/style.js';
import { characters, truncate, truncateStart } from '../../terminal/text.js';
import { useBoxSize } from '../../terminal/use-box-size.js';
import { useTheme } from './theme.js';
import { useHasKeys, useKeymap } from './use-keymap.js';

/** As long as the longest path. */
const LONGEST_VALUE = 4096;

interface TextFieldProps {
  /** What it holds at first is a suggestion, which typing replaces. */
  readonly value: string;
  readonly placeholder?: string;
  readonly onChange: (value: string) => void;
}

/**
 * One line to type in, filling its row. While it is mounted, characters are text and not shortcuts,
 * except `?` before anything is typed. Bind Enter in a keymap.
 */
export function TextField({ value, placeholder = '', onChange }: TextFieldProps): ReactNode {
  const theme = useTheme();
  const hasKeys = useHasKeys();
  const box = useRef<DOMElement>(null);
  const room = useBoxSize(box).width - 1;
  const [edits, setEdits] = useState(0);
  const [isSuggestion, setIsSuggestion] = useState(value !== '');

  const typed = isSuggestion ? '' : value;
  const types = (text: string): boolean => text !== '?' || typed !== '';
  useKeymap([], { types });

  // The input is given only the end that fits, so each edit of that is carried over to the whole.
  const shown = truncateStart(value, Math.max(1, room));
  function edit(edited: string): void {
    const added = edited.slice(shown.length);
    setEdits(edits + 1);
    if (!types(added)) return;
    setIsSuggestion(false);
    if (added === '') onChange(characters(value).slice(0, -1).join(''));
    else onChange((typed + added).slice(0, LONGEST_VALUE));
  }

  const cursor = theme.ascii ? '_' : '█';
  // The input's own cursor goes astray, so it is hidden, and put back at the end by a new key.
  return (
    <Box ref={box} width="100%" height={1} minHeight={1} overflow="hidden">
      <Text wrap="truncate" underline={isSuggestion}>
        <TextInput
          key={`${edits} ${shown}`}
          value={shown}
          showCursor={false}
          focus={hasKeys}
          onChange={edit}
        />
      </Text>
      <Text color={hex(theme.accent)}>{hasKeys ? cursor : ' '}</Text>
      {value === '' && <Text color={hex(theme.muted)}>{truncate(placeholder, room)}</Text>}
    </Box>
  );
}
