import { type ReactNode, useState } from 'react';
import { SaveError, writeFileSafely } from '../../files/write.js';
import { FilePicker } from '../kit/file-picker.js';

interface SaveCsvProps {
  readonly name: string;
  readonly csv: () => string;
  readonly onSaved: (path: string) => void;
  readonly onClose: () => void;
}

/** Asks where to save, and stays open to say why if that fails. */
export function SaveCsv({ name, csv, onSaved, onClose }: SaveCsvProps): ReactNode {
  const [error, setError] = useState<string>();

  function save(path: string): void {
    try {
      writeFileSafely(path, csv());
      onSaved(path);
    } catch (failure) {
      if (!(failure instanceof SaveError)) throw failure;
      setError(failure.message);
    }
  }

  return (
    <FilePicker mode="save" initialName={name} error={error} onPick={save} onClose={onClose} />
  );
}
