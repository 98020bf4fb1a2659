import { type ReactNode, useState } from 'react';
import type { OutputKind } from '../../files/replaceable.js';
import { SaveError, writeFileSafely } from '../../files/write.js';
import { FilePicker } from '../kit/file-picker.js';

interface SaveCsvProps {
  readonly name: string;
  readonly csv: () => string;
  readonly onSaved: (path: string) => void;
  readonly onClose: () => void;
}

/** Known by the first columns of the trials, or of the strategies' odds. */
const RESULTS_CSV: OutputKind = {
  name: "an experiment's CSV",
  recognises: (text) => /^(trial,seed|x,o,xWins),/.test(text),
};

/** Asks where to save, and stays open to say why if that fails. */
export function SaveCsv({ name, csv, onSaved, onClose }: SaveCsvProps): ReactNode {
  const [error, setError] = useState<string>();

  function save(path: string): void {
    try {
      writeFileSafely(path, csv(), RESULTS_CSV);
      onSaved(path);
    } catch (failure) {
      if (!(failure instanceof SaveError)) throw failure;
      setError(failure.message);
    }
  }

  return (
    <FilePicker
      mode="save"
      saves={RESULTS_CSV}
      initialName={name}
      error={error}
      onPick={save}
      onClose={onClose}
    />
  );
}
