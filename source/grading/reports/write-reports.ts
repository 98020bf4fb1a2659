// Writes the folder of `grade --out`.
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { reasonFor } from '../../files/reasons.js';
import { safeFileName } from '../../files/safe-file-name.js';
import { checkWritable, writeFileSafely } from '../../files/write.js';
import { InputError } from '../../formats/input-error.js';
import { SAVED_WORLD } from '../../formats/saved-world.js';
import type { Scene } from '../../formats/scene.js';
import type { Criterion, Grades } from '../grade/grades.js';
import { formatScene, sceneFileStem } from '../scenes/format-scene.js';
import { FEEDBACK_PAGE, formatFeedback } from './feedback.js';
import { formatGradebook, GRADEBOOK } from './gradebook.js';

/** In characters, each of which may take four of the 255 bytes that a name can have. */
const LONGEST_NAME = 60;
const SCENE_FILE = /^\d\d+-.*\.json$/;

export class ReportFolder {
  readonly #folder: string;
  /** The name that each submission's files go by. */
  readonly #stems: readonly string[];

  /** Finds what would spoil the writing, before the grading. Throws an `InputError`. */
  constructor(folder: string, submissions: readonly string[]) {
    this.#folder = folder;
    this.#stems = distinctFileNames(submissions);
    try {
      mkdirSync(join(folder, 'feedback'), { recursive: true });
    } catch (error) {
      throw new InputError(`Cannot make the folder ${folder}: ${reasonFor(error)}.`);
    }
    checkWritable(join(folder, 'grades.csv'), GRADEBOOK);
    for (const stem of this.#stems)
      checkWritable(join(folder, 'feedback', `${stem}.md`), FEEDBACK_PAGE);
  }

  write(grades: Grades): void {
    writeFileSafely(join(this.#folder, 'grades.csv'), formatGradebook(grades), GRADEBOOK);
    for (const [index, student] of grades.students.entries()) {
      const stem = this.#stems[index] as string;
      const scenes = join(this.#folder, 'feedback', stem);
      removeEarlierScenes(scenes);
      const sceneFiles = grades.criteria.map((criterion, at) => {
        const scene = student.failures[at]?.replay?.student.scene;
        return scene && `${stem}/${writeScene(scenes, scene, criterion, at)}`;
      });
      writeFileSafely(`${scenes}.md`, formatFeedback(grades, student, sceneFiles), FEEDBACK_PAGE);
    }
  }
}

function writeScene(folder: string, scene: Scene, { name }: Criterion, index: number): string {
  const file = `${String(index + 1).padStart(2, '0')}-${sceneFileStem(name)}.json`;
  mkdirSync(folder, { recursive: true });
  writeFileSafely(join(folder, file), formatScene(scene), SAVED_WORLD);
  return file;
}

/** A student who has since put something right must not be handed its scene. */
function removeEarlierScenes(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (SCENE_FILE.test(name)) rmSync(join(folder, name));
  }
}

function distinctFileNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const wanted = safeFileName([...name].slice(0, LONGEST_NAME).join('')).replace(
      /^\.|\.(?=md$)/i,
      '_',
    );
    let stem = wanted;
    for (let count = 2; taken.has(stem.toLowerCase()); count++) stem = `${wanted} (${count})`;
    taken.add(stem.toLowerCase());
    return stem;
  });
}
