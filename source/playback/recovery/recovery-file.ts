// Lines of JSON: a heading, the scene that the world began as, and then each edit. So a new edit
// is only appended, however large the world.
import { readFileSync, statSync } from 'node:fs';
import type { Cell } from '../../engine/core/geometry.js';
import type { OutputKind } from '../../files/replaceable.js';
import { jsonText } from '../../formats/json-text.js';
import type { Scene } from '../../formats/scene.js';
import type { DatedEdit } from '../timeline/playhead.js';

const VERSION = 1;

export const RECOVERY_FILE: OutputKind = {
  name: 'a recovery file',
  recognises: (text) => text.startsWith('{"recovery":'),
};

interface Heading {
  readonly title: string;
  /** The file that the world came from. */
  readonly path?: string;
  /** The source files that were loaded. They are compared with those loaded now, and never read. */
  readonly code: readonly string[];
}

export interface UnsavedWork extends Heading {
  readonly file: string;
  readonly editedAt: Date;
}

export function formatStart(heading: Heading, origin: Scene): string {
  return `${jsonText({ recovery: VERSION, ...heading })}\n${jsonText(origin)}\n`;
}

export function formatEdits(edits: readonly DatedEdit[]): string {
  // An edit's cell may be a whole view of the actor in it.
  const bare = ({ row, col }: Cell): Cell => ({ row, col });
  return edits
    .map(({ step, edit }) => ({
      step,
      edit: {
        ...edit,
        ...('cell' in edit && { cell: bare(edit.cell) }),
        ...('to' in edit && { to: bare(edit.to) }),
      },
    }))
    .map((dated) => `${jsonText(dated)}\n`)
    .join('');
}

/** Undefined for a file that is not ours, or is of another version. */
export function readHeading(file: string): UnsavedWork | undefined {
  try {
    const bytes = readFileSync(file);
    const { recovery, title, path, code } = JSON.parse(
      bytes.toString('utf8', 0, bytes.indexOf('\n')),
    );
    if (recovery !== VERSION || typeof title !== 'string' || !Array.isArray(code)) return undefined;
    return { title, path, code, file, editedAt: statSync(file).mtime };
  } catch {
    return undefined;
  }
}

export function readWork(file: string): { scene: Scene; edits: DatedEdit[] } {
  // After the last line end comes nothing, or an edit that a crash cut short.
  const lines = readFileSync(file, 'utf8').split('\n').slice(1, -1);
  try {
    const [scene, ...edits] = lines.map((line) => JSON.parse(line));
    if (Array.isArray(scene.actors) && edits.every(({ edit }) => edit.action))
      return { scene, edits };
  } catch {
    // It is told below.
  }
  throw new Error(`${file} is damaged.`);
}
