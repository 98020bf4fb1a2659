import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { type DeclaredClass, declaredClasses } from '../../files/declared-classes.js';
import { readError, readInput } from '../../files/read.js';
import { readFolder } from '../../files/submissions/folder.js';
import { decodeText } from '../../formats/decode-text.js';
import { describeValue, type Field, field } from '../../formats/fields.js';
import { InputError } from '../../formats/input-error.js';
import { parseJson } from '../../formats/json.js';
import { JsonReader } from '../../formats/json-reader.js';
import { isJsonObject, type Json } from '../../formats/scene.js';
import { listed, quote } from '../../formats/wording.js';
import { YamlFile } from '../../formats/yaml.js';
import type { Criterion } from '../grade/grades.js';
import { IGNORABLE, type Ignorable } from '../scenes/ignoring.js';
import type { Assignment, CheckCriterion, SceneCriterion } from './assignment.js';
import { pointsField, stepsField, textField } from './assignment-file.js';

const CRITERION_KEYS = ['class', 'name', 'points', 'scene', 'steps', 'ignore', 'check', 'args'];

const classField = field("a class's name, such as Jumper", (value) =>
  typeof value === 'string' && /^[\p{L}_$][\p{L}\w$]*$/u.test(value) ? value : undefined,
);
const ignoredField = field(listed(IGNORABLE, 'or'), (value) =>
  IGNORABLE.find((name) => name === String(value).toLowerCase().replace('colour', 'color')),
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
    file.allowOnly(['title', 'solution', 'provided', 'ignore', 'criteria']);
    const solution = existingPath(path, file.required('solution', textField), 'solution');
    const ignored = oneOrMore(file, 'ignore', ignoredField) ?? [];
    const criteria: (SceneCriterion | CheckCriterion)[] = [];
    for (const [index, json] of file.list('criteria').entries()) {
      criteria.push(await readCriterion(json, index, yaml, ignored));
    }
    checkList(criteria);
    const title = file.optional('title', textField) ?? basename(dirname(resolve(path)));
    return { title, solution, provided: readProvided(file, path, criteria), criteria };
  } catch (error) {
    throw error instanceof InputError ? new InputError(yaml.cite(error.message)) : error;
  }
}

async function readCriterion(
  json: Json,
  index: number,
  yaml: YamlFile,
  ignoredByAll: readonly Ignorable[],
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
    for (const key of ['steps', 'ignore']) refuseKey(key, 'goes with a scene, not with check');
    return {
      ...common,
      kind: 'check',
      args: item.has('args') ? [...item.list('args')] : undefined,
    };
  }
  if (scene === undefined) throw new InputError(`${item.path} needs a scene, or "check: true".`);
  refuseKey('args', 'goes with check; in a scene, give args to each actor');
  const world = await readScene(scene, item.pathOf('scene'), yaml.name);
  const steps = item.optional('steps', stepsField) ?? 1;
  const ignored = oneOrMore(item, 'ignore', ignoredField) ?? ignoredByAll;
  return { ...common, kind: 'scene', world, steps, ignored };
}

/** A starter for a class under test is left out, or it would be graded for one who has no such class. */
function readProvided(file: JsonReader, path: string, criteria: readonly Criterion[]): string[] {
  const isTested = ({ name }: DeclaredClass): boolean =>
    criteria.some(({ className }) => className === name);
  return (oneOrMore(file, 'provided', textField) ?? [])
    .flatMap((typed) => readFolder(existingPath(path, typed, 'provided')).files)
    .filter((code) => !declaredClasses(code).some(isTested));
}

/** A list of one needs no brackets. */
function oneOrMore<Value>(
  parent: JsonReader,
  key: string,
  each: Field<Value>,
): Value[] | undefined {
  if (!parent.has(key)) return undefined;
  return [parent.raw(key)].flat().map((item) => each.read(item, parent.pathOf(key)));
}

function existingPath(assignmentFile: string, typed: string, key: string): string {
  const path = besideFile(assignmentFile, typed);
  if (existsSync(path)) return resolve(path);
  throw new InputError(`${key}: ${readError(path, { code: 'ENOENT' }).message}`);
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
