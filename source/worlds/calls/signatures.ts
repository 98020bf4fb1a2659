// What a class's source says of its constructors and public methods, which a running class has
// forgotten. Each language's compiler attaches it to the classes that it makes.
import { builtInSignature } from './built-in-signatures.js';
import type { ClassSignature, Parameter } from './parameter.js';

/** The key of a class's own static property that holds its `ClassSignature`. */
export const SIGNATURE = Symbol.for('critter-tui.signature');

export function signatureOf(Class: object): ClassSignature | undefined {
  return Object.hasOwn(Class, SIGNATURE) ? Reflect.get(Class, SIGNATURE) : builtInSignature(Class);
}

/** The ways to make one. A class that declares no constructor has those of its parent. */
export function constructorsOf(Class: object | null): readonly (readonly Parameter[])[] {
  if (Class === null) return [[]];
  const { constructors = [] } = signatureOf(Class) ?? {};
  return constructors.length > 0 ? constructors : constructorsOf(Object.getPrototypeOf(Class));
}

/** The parameters that must be given values, in the constructor that has the fewest. */
export function requiredParameters(Class: object): readonly Parameter[] {
  return constructorsOf(Class)
    .map((parameters) => parameters.filter(({ isOptional }) => !isOptional))
    .reduce((fewest, next) => (next.length < fewest.length ? next : fewest));
}

/** Whether a student wrote a constructor for it that takes anything. */
export function declaresParameters(Class: object): boolean {
  if (!Object.hasOwn(Class, SIGNATURE)) return false;
  const { constructors } = signatureOf(Class) as ClassSignature;
  if (constructors.length === 0) return declaresParameters(Object.getPrototypeOf(Class));
  return constructors.some((parameters) => parameters.length > 0);
}
