import { nameClass } from './class-names.js';

/** What `getClass()` gives: a class's name, and no way into it. */
export class ClassObject {
  constructor(readonly name: string) {}

  equals(other: unknown): boolean {
    return other instanceof ClassObject && other.name === this.name;
  }

  hashCode(): number {
    return this.name.length;
  }

  toString(): string {
    return `class ${this.name}`;
  }
}
nameClass(ClassObject, 'java.lang.Class');

/** One object a name, so that `==` compares classes. */
const classObjects = new Map<string, ClassObject>();

export function classNamed(name: string): ClassObject {
  const known = classObjects.get(name) ?? new ClassObject(name);
  classObjects.set(name, known);
  return known;
}
