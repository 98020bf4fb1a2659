import { Box, Text, type TextProps } from 'ink';
import type { ReactNode } from 'react';
import { hex } from '../../terminal/style.js';
import { truncate } from '../../terminal/text.js';
import { type Tone, useTheme } from './theme.js';

/** More than any line or message needs, and little enough for Ink to wrap at once. */
const LONGEST = 400;

interface LabelProps extends Pick<TextProps, 'bold' | 'wrap'> {
  readonly tone?: Tone;
  /** Anyone's text: it is made safe here. */
  readonly children: string;
}

/** Text in one of the theme's tones. It is cut to one line, unless `wrap="wrap"`. */
export function Label({ tone = 'text', wrap = 'truncate', bold, children }: LabelProps): ReactNode {
  const theme = useTheme();
  return (
    <Box flexShrink={0} minHeight={1}>
      <Text color={hex(theme[tone])} wrap={wrap} bold={bold}>
        {truncate(children, LONGEST)}
      </Text>
    </Box>
  );
}
