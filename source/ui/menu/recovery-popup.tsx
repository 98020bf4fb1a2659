import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import type { UnsavedWork } from '../../playback/recovery/recovery-file.js';
import { Confirm } from '../kit/confirm.js';
import { Message } from '../kit/message.js';
import { Popup } from '../kit/popup.js';
import { Select } from '../kit/select.js';

export interface RecoveryOffer {
  readonly works: readonly UnsavedWork[];
  /** Throws if it cannot be opened. */
  readonly onRecover: (work: UnsavedWork) => void;
  readonly onDiscard: (work: UnsavedWork) => void;
}

interface RecoveryPopupProps extends RecoveryOffer {
  readonly onClose: () => void;
}

export function RecoveryPopup({
  works,
  onRecover,
  onDiscard,
  onClose,
}: RecoveryPopupProps): ReactNode {
  const [index, setIndex] = useState(0);
  const [error, setError] = useState<string>();
  const [isAsking, setIsAsking] = useState(false);
  const work = (works[index] ?? works.at(-1)) as UnsavedWork;

  function recover(chosen: UnsavedWork): void {
    try {
      onRecover(chosen);
    } catch (failure) {
      setError((failure as Error).message);
    }
  }

  function discard(): void {
    setIsAsking(false);
    setError(undefined);
    onDiscard(work);
  }

  if (isAsking) {
    return (
      <Confirm
        title="Discard unsaved work"
        question={`The edits to ${work.title} will be gone for good.`}
        action="discard"
        onConfirm={discard}
        onCancel={() => setIsAsking(false)}
      />
    );
  }
  const keymap = [
    { keys: ['x'], label: 'discard', description: 'Discard it', run: () => setIsAsking(true) },
  ];
  return (
    <Popup title="Unsaved work" width={60} keymap={keymap} onClose={onClose}>
      <Select
        items={works.map((work) => ({
          label: work.title,
          detail: dayAndTime(work.editedAt),
          work,
        }))}
        initialIndex={index}
        action="recover"
        onHighlight={(_, at) => {
          setIndex(at);
          setError(undefined);
        }}
        onSelect={(item) => recover(item.work)}
      />
      {error && (
        <Box marginTop={1} flexShrink={0} flexDirection="column">
          <Message tone="warning" text={error} />
        </Box>
      )}
    </Popup>
  );
}

function dayAndTime(date: Date): string {
  return date.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
