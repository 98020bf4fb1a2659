import { InputError } from '../../formats/input-error.js';
import { populationOf, type Scene } from '../../formats/scene.js';
import { plural } from '../../formats/wording.js';
import { kinds } from '../catalogue.js';
import { sizeName } from '../phrases.js';

/** A scene with the kind, size, settings and generator of the world that its driver has shown. */
export function withShown(scene: Scene, shown: object): Scene {
  const [found] = kinds.flatMap((kind) => {
    const facts = kind.factsOf?.(shown);
    return facts ? [{ ...facts, kind: kind.name }] : [];
  });
  if (found === undefined) throw new TypeError('Only a World or an Environment can be shown.');
  const { kind, size, settings, random, population } = found;
  const room = size === null ? Infinity : size.rows * size.cols - population;
  if (populationOf(scene) > room) {
    throw new InputError(
      `The driver leaves ${plural(room, 'empty cell')} in its ${sizeName(size)} grid, too few for ${plural(populationOf(scene), 'more actor')}.`,
    );
  }
  return { ...scene, kind, size, random, settings: { ...scene.settings, ...settings } };
}
