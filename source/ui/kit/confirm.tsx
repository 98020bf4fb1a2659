import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Label } from './label.js';
import { Message } from './message.js';
import { Popup } from './popup.js';

interface ConfirmProps {
  readonly title: string;
  readonly question: string;
  /** What yes does: `overwrite`. */
  readonly action: string;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

/** A yes or no pop-up. Enter is no answer, so that a doubled Enter destroys nothing. */
export function Confirm({ title, question, action, onConfirm, onCancel }: ConfirmProps): ReactNode {
  const keymap = [
    { keys: ['y', 'Y'], shownAs: 'y', label: action, description: 'Yes', run: onConfirm },
    { keys: ['n', 'N'], shownAs: 'n', label: 'cancel', description: 'No', run: onCancel },
  ];
  return (
    <Popup title={title} keymap={keymap} onClose={onCancel}>
      <Message tone="warning" text={question} />
      <Box marginTop={1} flexShrink={0} justifyContent="center" gap={1}>
        <Label tone="accent" bold>
          y
        </Label>
        <Label>{`${action}   `}</Label>
        <Label tone="accent" bold>
          n
        </Label>
        <Label>cancel</Label>
      </Box>
    </Popup>
  );
}
