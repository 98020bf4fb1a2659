import type { World } from '../worlds/world.js';
import { SLICE_MS, StepTimer } from './step-timer.js';
import type { Playhead, Progress } from './timeline/playhead.js';
import type { Timeline } from './timeline/timeline.js';

/** Work that is over within this time is done before the next frame, and shows no progress. */
const AT_ONCE_MS = 40;
/** A replay of this few turns gets longer, so that on a busy machine no typed-ahead key is lost. */
const SHORT_REPLAY = { turns: 20_000, milliseconds: 1000 };

interface PlayerListener {
  /** The world has moved on. */
  onFrame(): void;
  /** It has started or stopped, or a jump has begun or ended. */
  onChange(): void;
  onFault(error: unknown): void;
}

interface CopyReplay {
  readonly head: Playhead;
  readonly from: number;
  readonly to: number;
  readonly use: (copy: World) => void;
}

/** Moves a timeline in real time: run, pause and jump. */
export class Player {
  timeline: Timeline;
  readonly #listener: PlayerListener;
  readonly #timer = new StepTimer((steps, milliseconds) => this.#tick(steps, milliseconds));
  #speed: number;
  #isRunning: boolean;
  #isInterrupted = false;
  #copyReplay: CopyReplay | null = null;

  /** Nothing moves until the first `settle`. */
  constructor(
    timeline: Timeline,
    listener: PlayerListener,
    { speed, isRunning }: { speed: number; isRunning: boolean },
  ) {
    this.#speed = speed;
    this.#isRunning = isRunning;
    this.timeline = timeline;
    this.#listener = listener;
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  get speed(): number {
    return this.#speed;
  }

  /** A long replay that is under way. */
  get progress(): Progress | null {
    if (this.#copyReplay === null) return this.timeline.jump;
    const { head, from, to } = this.#copyReplay;
    return { from, at: head.world.stepCount, to };
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
    this.settle();
  }

  setRunning(isRunning: boolean): void {
    this.#isRunning = isRunning;
    this.settle();
  }

  /** From inside a step: has the listener told of a change once that step is over. */
  interrupt({ pauses }: { pauses: boolean }): void {
    if (pauses) this.#isRunning = false;
    this.#isInterrupted = true;
    this.timeline.interrupt();
  }

  goTo(step: number): void {
    this.#isRunning = false;
    this.#copyReplay = null;
    this.#startReplay(() => this.timeline.seek(step));
  }

  undo(): void {
    this.#isRunning = false;
    this.#startReplay(() => this.timeline.undo());
  }

  /** Replays a separate world as far as a step, and hands it over to be spent. */
  withCopyAt(step: number, use: (copy: World) => void): void {
    this.#startReplay(() => {
      const head = this.timeline.fork(step);
      this.#copyReplay = { head, from: head.world.stepCount, to: step, use };
    });
  }

  cancel(): void {
    this.#copyReplay = null;
    this.timeline.cancelJump();
    this.settle();
  }

  /** Stops every timer. */
  close(): void {
    this.#timer.setSpeed(0);
  }

  /** To be called after any change to the timeline: finishes short work, and paces the rest. */
  settle(): void {
    const { progress } = this;
    if (progress) {
      const isShort =
        (progress.to - progress.at) * this.timeline.world.population <= SHORT_REPLAY.turns;
      this.#work(isShort ? SHORT_REPLAY.milliseconds : AT_ONCE_MS);
    }
    this.#pace();
  }

  /** A replay makes the world anew, and users' code may fail where it once did not. */
  #startReplay(start: () => void): void {
    try {
      start();
    } catch (error) {
      this.#isRunning = false;
      this.#listener.onFault(error);
    }
    this.settle();
  }

  #pace(): void {
    const fault = this.timeline.takeFault();
    this.#isInterrupted = false;
    if (fault || (this.timeline.world.ending !== null && !this.progress)) this.#isRunning = false;
    if (fault) this.#listener.onFault(fault);
    const speed = this.#isRunning ? this.#speed : 0;
    this.#timer.setSpeed(this.progress ? Infinity : speed);
    this.#listener.onChange();
  }

  #tick(steps: number, milliseconds: number): void {
    const wasBusy = this.progress !== null;
    if (wasBusy) this.#work(SLICE_MS);
    else this.timeline.run(steps, milliseconds);

    const { world, hasFault } = this.timeline;
    const hasArrived = wasBusy && this.progress === null;
    const hasEnded = !wasBusy && world.ending !== null;
    if (hasArrived || hasEnded || hasFault || this.#isInterrupted) this.#pace();
    else this.#listener.onFrame();
  }

  #work(milliseconds: number): void {
    if (this.#copyReplay === null) {
      this.timeline.work(milliseconds);
      return;
    }
    const { head, to, use } = this.#copyReplay;
    const deadline = performance.now() + milliseconds;
    try {
      head.advance(to, () => performance.now() < deadline);
      if (!head.hasReached(to)) return;
      this.#copyReplay = null;
      use(head.world);
    } catch (error) {
      this.#copyReplay = null;
      this.#listener.onFault(error);
    }
  }
}
