import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { Canvas } from '../../terminal/canvas.js';
import { paintBorder } from './border.js';
import { useTheme } from './theme.js';

interface PanelProps extends BoxProps {
  readonly title?: string;
  /** Draws the border in the accent colour. */
  readonly isFocused?: boolean;
  readonly children?: ReactNode;
}

/** A rounded border with a title in it, around a column of children that it clips. */
export function Panel({
  title = '',
  isFocused = false,
  paddingX,
  paddingY,
  children,
  ...layout
}: PanelProps): ReactNode {
  const theme = useTheme();
  return (
    <Box flexDirection="column" {...layout}>
      <Canvas
        position="absolute"
        width="100%"
        height="100%"
        paint={(surface) => paintBorder(surface, title, isFocused ? theme.accent : theme.border)}
      />
      <Box
        flexDirection="column"
        flexGrow={1}
        margin={1}
        overflow="hidden"
        paddingX={paddingX ?? 0}
        paddingY={paddingY ?? 0}
      >
        {children}
      </Box>
    </Box>
  );
}
