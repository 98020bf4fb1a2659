import { basename, dirname } from 'node:path';
import { type ReactNode, useEffect, useState } from 'react';
import { withCommas } from '../../../formats/wording.js';
import { FilePicker } from '../../kit/file-picker.js';
import { Label } from '../../kit/label.js';
import { Popup } from '../../kit/popup.js';
import { ProgressBar } from '../../kit/progress-bar.js';
import { useTheme } from '../../kit/theme.js';
import type { SimulationPopupProps } from './popup-props.js';
import { suggestedName } from './suggested-name.js';

/** Asks for a file, then records the run so far. A failure goes back to the picker, with the reason. */
export function RecordPopup({ controller, finish }: SimulationPopupProps): ReactNode {
  const { session } = controller;
  const palette = useTheme();
  const [leaving] = useState(() => new AbortController());
  const [name, setName] = useState(suggestedName(session.title, '.gif'));
  const [percent, setPercent] = useState<number>();
  const [error, setError] = useState<string>();
  const steps = `steps ${withCommas(session.timeline.origin.step)} to ${withCommas(session.world.stepCount)}`;
  useEffect(() => () => leaving.abort(), [leaving]);

  async function record(path: string): Promise<void> {
    setName(path);
    setPercent(0);
    try {
      const { recordSession } = await import('../../recording/record-session.js');
      const onProgress = (share: number): void => setPercent(Math.floor(100 * share));
      const { signal } = leaving;
      const stride = await recordSession(session, { path, palette, signal, onProgress });
      const pace = stride > 1 ? `, ${withCommas(stride)} to a frame,` : '';
      finish(() => controller.say(`Recorded ${steps}${pace} in ${basename(path)}.`, 'good'));
    } catch (failure) {
      setPercent(undefined);
      setError((failure as Error).message);
    }
  }

  if (percent === undefined) {
    return (
      <FilePicker
        mode="save"
        title={`Export ${steps} as a GIF`}
        initialFolder={dirname(name)}
        initialName={basename(name)}
        error={error}
        onPick={record}
        onClose={() => finish()}
      />
    );
  }
  return (
    <Popup title={`Recording ${basename(name)}`} onClose={() => finish()}>
      <Label tone="muted">{`Drawing ${steps}. Esc cancels.`}</Label>
      <ProgressBar share={percent / 100} />
    </Popup>
  );
}
