import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { readError, readInput } from '../../files/read.js';
import { decodeText } from '../../formats/decode-text.js';
import { describeValue, field } from '../../formats/fields.js';
import { InputError } from '../../formats/input-error.js';
import { parseJson } from '../../formats/json.js';
import { JsonReader } from '../../formats/json-reader.js';
import { isJsonObject, type Json } from '../../formats/scene.js';
import { quote } from '../../formats/wording.js';
import { YamlFile } from '../../formats/yaml.js';
import type { Assignment, CheckCriterion, SceneCriterion } from './assignment.js';
import { pointsField, stepsField, textField } from './assignment-file.js';

const CRITERION_KEYS = ['class', 'name', 'points', 'scene', 'steps', 'check', 'args'];

const classField = field("a class's name, such as Jumper", (value) =>
  typeof value === 'string' && /^[\p{L}_$][\p{L}\w$]*$/u.test(value) ? value : undefined,
);
const checkField = field('true or false', (value) =>
  /^(true|yes|false|no)$/i.test(String(value)) ? /^[ty]/i.test(String(value)) : undefined,
);

/** Throws an `InputError` that names the line. */
export async function readAssignment(path: string): Promise<Assignment> {
  const yaml = new YamlFile(decodeText(await readInput(path), path), path);
  if (!isJsonObject(yaml.value)) {
    throw new InputError(`${path} is not an assignment, which has a solution and criteria.`);
  }
  try {
    const file = new JsonReader(yaml.value, '');
    file.allowOnly(['title', 'solution', 'criteria']);
    const solution = besideFile(path, file.required('solution', textField));
    if (!existsSync(solution)) {
      throw new InputError(`solution: ${readError(solution, { code: 'ENOENT' }).message}`);
    }
    const criteria: (SceneCriterion | CheckCriterion)[] = [];
    for (const [index, json] of file.list('criteria').entries()) {
      criteria.push(await readCriterion(json, index, yaml));
    }
    checkList(criteria);
    const title = file.optional('title', textField) ?? basename(dirname(resolve(path)));
    return { title, solution: resolve(solution), criteria };
  } catch (error) {
    throw error instanceof InputError ? new InputError(yaml.cite(error.message)) : error;
  }
}

async function readCriterion(
  json: Json,
  index: number,
  yaml: YamlFile,
): Promise<SceneCriterion | CheckCriterion> {
  const item = new JsonReader(json, `criteria[${index}]`);
  item.allowOnly(CRITERION_KEYS);
  const scene = item.raw('scene');
  const common = {
    className: item.required('class', classField),
    name: item.required('name', textField),
    points: item.required('points', pointsField),
    cite(sentence: string, part?: 'scene'): string {
      const inFile = part && typeof scene === 'string' ? `In ${scene}, ` : '';
      return yaml.cite(inFile + sentence, ['criteria', index, ...(part ? [part] : [])]);
    },
  };
  const refuseKey = (key: string, advice: string): void => {
    if (item.has(key)) throw new InputError(`${item.pathOf(key)} ${advice}.`);
  };

  if (item.optional('check', checkField)) {
    refuseKey('scene', 'cannot go with check; make them two criteria');
    refuseKey('steps', 'goes with a scene, not with check');
    return {
      ...common,
      kind: 'check',
      args: item.has('args') ? [...item.list('args')] : undefined,
    };
  }
  if (scene === undefined) throw new InputError(`${item.path} needs a scene, or "check: true".`);
  refuseKey('args', 'goes with check; in a scene, give args to each actor');
  const world = await readScene(scene, item.pathOf('scene'), yaml.name);
  return { ...common, kind: 'scene', world, steps: item.optional('steps', stepsField) ?? 1 };
}

async function readScene(scene: Json, where: string, assignmentFile: string): Promise<Json> {
  if (isJsonObject(scene)) return scene;
  if (typeof scene !== 'string') {
    throw new InputError(
      `${where} must be a world file's path or content, not ${describeValue(scene)}.`,
    );
  }
  const path = besideFile(assignmentFile, scene);
  try {
    const text = decodeText(await readInput(path), path);
    return /\.ya?ml$/i.test(path) ? new YamlFile(text, path).value : parseJson(text, path);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
  }
}

function checkList(criteria: readonly (SceneCriterion | CheckCriterion)[]): void {
  if (criteria.length === 0) throw new InputError('criteria must list at least one criterion.');
  const keys = criteria.map(({ className, name }) => `${className} ${name}`);
  const repeat = keys.findIndex((key, index) => keys.indexOf(key) < index);
  if (repeat < 0) return;
  const name = quote(criteria[repeat]?.name ?? '');
  throw new InputError(
    `criteria[${repeat}].name is ${name}, as an earlier one's is; each names a column.`,
  );
}

/** A path written on Windows works anywhere. */
function besideFile(file: string, path: string): string {
  return isAbsolute(path) ? path : join(dirname(file), path.replaceAll('\\', '/'));
}
