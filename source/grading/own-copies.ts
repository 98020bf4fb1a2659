// A course hands out BoxBug.java and the like, so students often have their own copy of a built-in
// class. In a scene, the two count as one.
import type { ActorType } from '../worlds/actor-type.js';
import { gridworld } from '../worlds/gridworld/kind.js';
import type { StudentClass } from '../worlds/student-class.js';

const BUILT_INS = new Map(gridworld.actorTypes({}, []).map((each) => [each.className, each]));

export function builtInNamed(className: string): ActorType | undefined {
  return BUILT_INS.get(className);
}

/** Makes `instanceof Copy` true of the built-in class's actors too, if there is one of its name. */
export function countBuiltInAs(Copy: StudentClass): void {
  const BuiltIn = builtInNamed(Copy.name)?.Class;
  if (BuiltIn === undefined) return;
  Object.defineProperty(Copy, Symbol.hasInstance, {
    configurable: true,
    value(this: StudentClass, value: object): boolean {
      // The copy's subclasses inherit this method.
      return (
        Object.prototype.isPrototypeOf.call(this.prototype, value) ||
        (this === Copy && value instanceof BuiltIn)
      );
    },
  });
}
