import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Session } from '../../playback/session.js';
import type { Palette } from '../kit/theme.js';
import { MOST_FRAMES, Recording } from './recording.js';

const SLICE_MS = 20;

interface RecordSessionOptions {
  readonly path: string;
  readonly palette: Palette;
  /** Once it is aborted, nothing is written. */
  readonly signal: AbortSignal;
  readonly onProgress: (share: number) => void;
}

/**
 * Replays a session from its start to the present, edits and all, into a file. Gives the steps from
 * one frame to the next, which is more than 1 for a long run.
 */
export async function recordSession(
  session: Session,
  request: RecordSessionOptions,
): Promise<number> {
  const { timeline, world, title, player } = session;
  const { path, palette, signal, onProgress } = request;
  const [first, last] = [timeline.origin.step, world.stepCount];
  const stride = Math.max(1, Math.ceil((last - first) / MOST_FRAMES));
  const recording = new Recording(world, { path, title, palette, framesPerSecond: player.speed });
  const head = timeline.fork(first);
  recording.add(head.world);
  for (let next = first + stride; !head.hasReached(last) && !recording.isTooLarge; ) {
    const target = Math.min(next, last);
    const deadline = performance.now() + SLICE_MS;
    head.advance(target, () => performance.now() < deadline);
    if (head.hasReached(target)) {
      recording.add(head.world);
      next += stride;
    }
    onProgress((head.world.stepCount - first) / (last - first));
    await nextTurn();
    signal.throwIfAborted();
  }
  recording.save();
  return stride;
}
