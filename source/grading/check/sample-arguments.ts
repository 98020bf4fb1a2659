// A Java actor, unlike a script's, cannot be made at all without its constructor's arguments.
import { Actor } from '../../engine/gridworld/index.js';
import type { Json } from '../../formats/scene.js';
import { exampleFor, type Parameter, wantedBy } from '../../worlds/calls/parameter.js';
import { requiredParameters, signatureOf } from '../../worlds/calls/signatures.js';

/** A made-up location or actor could be the cause of a failure, where these could hardly be. */
function hasSample(parameter: Parameter): boolean {
  const { kind = '' } = wantedBy(parameter);
  return ['number', 'boolean', 'color'].includes(kind) || parameter.type === 'java.lang.String';
}

/** Undefined if the class can do without, and null if none can be made up for it. */
export function sampleArguments(Class: { prototype: unknown }): Json[] | null | undefined {
  if (!(Class.prototype instanceof Actor && signatureOf(Class)?.isStrict)) return undefined;
  const parameters = requiredParameters(Class);
  if (parameters.length === 0) return undefined;
  return parameters.every(hasSample)
    ? parameters.map((each) => JSON.parse(exampleFor(each)))
    : null;
}
