import type { Scene } from '../formats/scene.js';
import type { DatedEdit } from './timeline/playhead.js';

/** All that the user has made of a world, and where in it they are. */
export interface Version {
  readonly origin: Scene;
  readonly edits: readonly DatedEdit[];
  /** The last edit that a restart has made part of the origin. */
  readonly absorbedEdit?: DatedEdit;
  readonly step: number;
  readonly lastStep: number;
}

/** A version without the first edits, which it shares with its neighbour. So no list is copied. */
interface VersionTail extends Version {
  readonly sharedEdits: number;
}

interface UndoStep {
  /** `the restart` */
  readonly name: string;
  readonly before: VersionTail;
}

interface RedoStep extends UndoStep {
  readonly after: VersionTail;
}

/** The versions that edits, settings and restarts have replaced, and those that undoing has. */
export class UndoHistory {
  readonly #done: UndoStep[] = [];
  #undone: RedoStep[] = [];

  /** The name of the change that `undo` would take back. */
  get nextUndo(): string | undefined {
    return this.#done.at(-1)?.name;
  }

  get nextRedo(): string | undefined {
    return this.#undone.at(-1)?.name;
  }

  record(name: string, before: Version, sharedEdits: number): void {
    this.#done.push({ name, before: tailOf(before, sharedEdits) });
    this.#undone = [];
  }

  /** If `restore` throws, the history stays as it was. */
  undo(present: Version, restore: (version: Version) => void): void {
    const change = this.#done.at(-1);
    if (change === undefined) return;
    const after = tailOf(present, change.before.sharedEdits);
    restore(versionOf(change.before, present));
    this.#done.pop();
    this.#undone.push({ ...change, after });
  }

  /** Goes back to just where the undo was made from. */
  redo(present: Version, restore: (version: Version) => void): void {
    const change = this.#undone.at(-1);
    if (change === undefined) return;
    restore(versionOf(change.after, present));
    this.#undone.pop();
    this.#done.push(change);
  }
}

function tailOf(version: Version, sharedEdits: number): VersionTail {
  return { ...version, sharedEdits, edits: version.edits.slice(sharedEdits) };
}

function versionOf({ sharedEdits, ...version }: VersionTail, neighbour: Version): Version {
  return { ...version, edits: [...neighbour.edits.slice(0, sharedEdits), ...version.edits] };
}
