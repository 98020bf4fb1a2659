import { Box } from 'ink';
import type { ReactNode } from 'react';
import { hex } from '../../terminal/style.js';
import { useTerminalSize } from '../../terminal/terminal-context.js';
import type { Keymap } from './binding.js';
import { KeyLayer } from './key-layer.js';
import { Panel } from './panel.js';
import { useTheme } from './theme.js';

interface PopupProps {
  readonly title: string;
  /** With its border; less on a narrow screen. */
  readonly width?: number;
  readonly keymap?: Keymap;
  /** Called for Esc. */
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A panel over the middle of the screen, which takes the keys. Make it `<Screen>`'s last child. */
export function Popup({
  title,
  width = 52,
  keymap = [],
  onClose,
  children,
}: PopupProps): ReactNode {
  const theme = useTheme();
  const { columns } = useTerminalSize();
  const close = { keys: ['esc'], label: 'close', description: 'Close', run: onClose };

  return (
    <KeyLayer keymap={[...keymap, close]}>
      <Box
        position="absolute"
        width="100%"
        height="100%"
        flexDirection="column"
        alignItems="center"
        justifyContent="center"
      >
        <Panel
          title={title}
          isFocused
          width={Math.min(width, columns)}
          paddingX={1}
          backgroundColor={hex(theme.ground)}
        >
          {children}
        </Panel>
      </Box>
    </KeyLayer>
  );
}
