import { basename, dirname } from 'node:path';
import { type ReactNode, useState } from 'react';
import { SAVED_WORLD } from '../../../formats/saved-world.js';
import { FilePicker } from '../../kit/file-picker.js';
import type { SimulationPopupProps } from './popup-props.js';
import { suggestedName } from './suggested-name.js';

/** A failed save keeps the picker open, with the reason, for another try. */
export function SavePopup({ controller, finish }: SimulationPopupProps): ReactNode {
  const { session } = controller;
  const [error, setError] = useState<string>();
  const suggested = session.path ?? suggestedName(session.title, '.json');

  function save(path: string): void {
    const warnings: string[] = [];
    try {
      session.save(path, (warning) => warnings.push(warning));
    } catch (failure) {
      setError((failure as Error).message);
      return;
    }
    const title = `Saved ${basename(path)}`;
    finish(() => {
      if (warnings.length === 0) controller.say(`${title}.`, 'good');
      else session.show({ title, lines: warnings, isWarning: true });
    });
  }

  return (
    <FilePicker
      mode="save"
      saves={SAVED_WORLD}
      initialFolder={dirname(suggested)}
      initialName={basename(suggested)}
      error={error}
      onPick={save}
      onClose={() => finish()}
    />
  );
}
