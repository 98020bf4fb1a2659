import { type ReactNode, useState } from 'react';
import { openFile } from '../playback/open-world.js';
import type { Opening } from '../playback/session.js';
import type { StudentClass } from '../worlds/student-class.js';
import { FilePicker } from './kit/file-picker.js';

interface OpenPopupProps {
  readonly classes: readonly StudentClass[];
  /** May throw, as a user's constructor can. */
  readonly onOpen: (opening: Opening) => void;
  readonly onClose: () => void;
}

/** A file that will not open keeps the picker open, with the reason. */
export function OpenPopup({ classes, onOpen, onClose }: OpenPopupProps): ReactNode {
  const [error, setError] = useState<string>();

  async function open(path: string): Promise<void> {
    const warnings: string[] = [];
    try {
      const source = await openFile(path, classes, (warning) => warnings.push(warning));
      onOpen({ ...source, warnings, isPaused: true });
    } catch (failure) {
      setError((failure as Error).message);
    }
  }

  return <FilePicker mode="open" error={error} onPick={open} onClose={onClose} />;
}
