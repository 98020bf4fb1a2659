import { pickSeed } from '../engine/core/seeds.js';
import { InputError, type Warn } from '../formats/input-error.js';
import type { Scene } from '../formats/scene.js';
import { withCommas } from '../formats/wording.js';
import type { Runtime } from '../student-code/runtime.js';
import type { ActorView } from '../worlds/actor-type.js';
import { checkScene } from '../worlds/scene/scene-checks.js';
import type { Edit, Phase, World } from '../worlds/world.js';
import { type Alert, alertFrom } from './alert.js';
import { Player } from './player.js';
import { saveWorld } from './save-world.js';
import { USUAL_SPEED } from './speeds.js';
import { timeLimited } from './time-limited.js';
import type { DatedEdit } from './timeline/playhead.js';
import { Timeline } from './timeline/timeline.js';

export interface Opening {
  readonly title: string;
  readonly scene: Scene;
  /** The file that it came from. */
  readonly path?: string;
  readonly speed?: number;
  readonly isPaused?: boolean;
  /** What reading it gave cause to say. */
  readonly warnings?: readonly string[];
}

export interface Explanation {
  readonly subject: ActorView;
  readonly phases: readonly Phase[];
}

/** One world as the dashboard has it open. It lives outside React, which only listens. */
export class Session {
  readonly player: Player;
  title: string;
  path: string | undefined;
  alert: Alert | null = null;
  explanation: Explanation | null = null;
  onFrame: () => void = () => {};
  onChange: () => void = () => {};
  /** The last edit that the last save holds. Null if a restart has absorbed unsaved ones. */
  #savedEdit: DatedEdit | undefined | null;

  constructor({ title, scene, path, speed = USUAL_SPEED, isPaused }: Opening, runtime: Runtime) {
    this.title = title;
    this.path = path;
    this.player = new Player(
      new Timeline(scene, timeLimited(runtime)),
      {
        onFrame: () => this.onFrame(),
        onChange: () => this.onChange(),
        onFault: (error) => {
          this.alert = alertFrom('Paused at the last good step', error);
        },
      },
      { speed, isRunning: !isPaused },
    );
  }

  get timeline(): Timeline {
    return this.player.timeline;
  }

  get world(): World {
    return this.timeline.world;
  }

  get hasUnsavedEdits(): boolean {
    return this.timeline.edits.at(-1) !== this.#savedEdit;
  }

  show(alert: Alert | null): void {
    this.alert = alert;
    this.onChange();
  }

  edit(edit: Edit): void {
    this.timeline.edit(edit);
    this.player.settle();
  }

  explain(subject: ActorView): void {
    this.player.setRunning(false);
    this.player.withCopyAt(this.world.stepCount, (copy) => {
      const phases = this.timeline.runtime.guard(copy, () => copy.explain(subject.id));
      if (phases.length > 0) this.explanation = { subject, phases };
    });
  }

  endExplanation(): void {
    this.explanation = null;
    this.onChange();
  }

  /** Starts again from the scene as it was last set up or edited. */
  restart(seed: 'same' | 'new'): void {
    const seeded = (scene: Scene): Scene => (seed === 'new' ? reseeded(scene) : scene);
    const { edits, origin } = this.timeline;
    // A game starts again from before it was played.
    const lastEdit = edits.findLast(({ edit }) => edit.action !== 'key' && edit.action !== 'click');
    if (lastEdit === undefined) {
      this.startOver(seeded(origin));
      return;
    }
    this.player.withCopyAt(lastEdit.step, (copy) => {
      this.#begin(() => seeded(asOpening(copy)));
    });
  }

  startOver(scene: Scene): void {
    this.#begin(() => scene);
    this.player.cancel();
  }

  /** Replays to the present step under new code. Throws, and changes nothing, if it cannot start. */
  reload(runtime: Runtime): void {
    checkScene(this.timeline.origin, runtime.classes);
    this.player.cancel();
    this.timeline.replaceRuntime(runtime);
    this.alert = null;
    this.explanation = null;
    this.player.settle();
  }

  save(path: string, warn: Warn): void {
    const { jump } = this.timeline;
    if (jump) {
      throw new InputError(
        `The world is still on its way to step ${withCommas(jump.to)}; try again.`,
      );
    }
    saveWorld(path, this.world, this.timeline.runtime, warn);
    this.path = path;
    this.#savedEdit = this.timeline.edits.findLast(({ step }) => step <= this.world.stepCount);
  }

  /** Making a world runs users' constructors, which may throw. */
  #begin(makeScene: () => Scene): void {
    try {
      const timeline = new Timeline(makeScene(), this.timeline.runtime);
      this.#savedEdit = this.hasUnsavedEdits ? null : undefined;
      this.alert = null;
      this.player.timeline = timeline;
    } catch (error) {
      this.alert = alertFrom('Could not restart', error);
    }
  }
}

/** A world as it stands, but at step 0. */
function asOpening(world: World): Scene {
  return { ...world.snapshot(), step: 0, counters: undefined, trail: undefined };
}

function reseeded(scene: Scene): Scene {
  const fresh = { ...scene, seed: pickSeed(), random: undefined };
  // A saved run that nobody is left in has nothing to go on from.
  return scene.actors.length > 0 ? fresh : { ...fresh, step: 0, counters: undefined };
}
