import { glyphOf } from '../../engine/core/glyph.js';
import { InputError } from '../../formats/input-error.js';
import { kebabCase } from '../../formats/letter-case.js';
import type { ActorData } from '../../formats/scene.js';
import { quote } from '../../formats/wording.js';
import type { Species } from '../actor-type.js';
import { subclassesOf, type UserClass } from '../world-kind.js';

type ActorClass<Actor> = new (...args: never[]) => Actor;

/** A species, and how to make one. */
export interface Role<Actor> extends Species {
  readonly Class: ActorClass<Actor>;
  /** What its constructor takes. Most take nothing. */
  readonly argumentsFor?: (data: ActorData) => unknown[];
}

export type BuiltInRole<Actor> = Omit<Role<Actor>, 'className' | 'glyph'>;

/** A letter, digit or symbol that is one column wide in any terminal. */
const NARROW_CHARACTER =
  /^(?![\p{Emoji_Presentation}\u{590}-\u{1dff}\u{2329}\u{232a}\u{2630}-\u{2637}\u{268a}-\u{268f}\u{2e80}-\u{10ffff}])[\p{L}\p{N}\p{P}\p{S}]$/u;

/** The types of actor in a world: the built-in ones, and the users' classes that join them. */
export class Cast<Actor extends object> {
  readonly roles: Role<Actor>[];
  readonly #Base: ActorClass<Actor>;
  readonly #byClass = new Map<unknown, Role<Actor>>();

  constructor(
    Base: ActorClass<Actor>,
    builtIns: readonly BuiltInRole<Actor>[],
    classes: readonly UserClass[],
  ) {
    this.#Base = Base;
    this.roles = builtIns.map((role) => ({
      ...role,
      className: role.Class.name,
      glyph: glyphOf(role.Class),
    }));
    for (const role of this.roles) this.#byClass.set(role.Class, role);

    // First come those with the best claim: to a built-in's type, and then to a chosen glyph.
    const claim = (Class: UserClass): number => {
      if (builtIns.some((role) => role.Class.name === Class.name)) return 2;
      return Object.hasOwn(Class, 'glyph') ? 1 : 0;
    };
    for (const Class of subclassesOf(Base, classes).sort((a, b) => claim(b) - claim(a))) {
      if (!this.#byClass.has(Class)) this.#admit(Class, true);
    }
  }

  isActor(value: unknown): value is Actor {
    return value instanceof this.#Base;
  }

  roleNamed(type: string): Role<Actor> | undefined {
    return this.roles.find((role) => role.type === type);
  }

  /** A class that a user's file makes but does not export joins when it is first seen. */
  roleOf(actor: Actor): Role<Actor> {
    const Class = actor.constructor as UserClass;
    return this.#byClass.get(Class) ?? this.#admit(Class, false);
  }

  #admit(Class: UserClass, isExported: boolean): Role<Actor> {
    const className = Class.name || 'Unnamed';
    const namesake = isExported ? this.#builtInNamed(className) : undefined;
    const ancestor = this.#nearestAncestor(Class);
    const { color, isScenery } = namesake ?? ancestor;
    const role: Role<Actor> = {
      type: namesake?.type ?? this.#freeType(kebabCase(className)),
      className,
      glyph: this.#glyphFor(Class, namesake),
      color,
      fields: { ...ancestor.fields, ...namesake?.fields },
      isScenery,
      isUsers: true,
      isUnexported: !isExported,
      Class: Class as ActorClass<Actor>,
      argumentsFor: namesake?.argumentsFor,
    };
    if (namesake) this.roles[this.roles.indexOf(namesake)] = role;
    else this.roles.push(role);
    this.#byClass.set(Class, role);
    return role;
  }

  #builtInNamed(name: string): Role<Actor> | undefined {
    return this.roles.find(
      ({ isUsers, className, type }) =>
        !isUsers && (className === name || type === kebabCase(name)),
    );
  }

  #freeType(wanted: string): string {
    let type = wanted;
    for (let number = 2; this.roleNamed(type); number++) type = `${wanted}-${number}`;
    return type;
  }

  #nearestAncestor(Class: UserClass): Role<Actor> {
    for (let parent: unknown = Class; parent !== null; parent = Object.getPrototypeOf(parent)) {
      const role = this.#byClass.get(parent);
      if (role) return role;
    }
    // With no ancestor in the cast, it borrows only a look.
    return { ...(this.roles[0] as Role<Actor>), fields: {} };
  }

  /** A class that chooses no glyph gets the first letter of its name that is still free. */
  #glyphFor(Class: UserClass, namesake: Species | undefined): string {
    if (Object.hasOwn(Class, 'glyph')) {
      const glyph = glyphOf(Class);
      if (NARROW_CHARACTER.test(glyph)) return glyph;
      throw new InputError(
        `${Class.name}.glyph must be one narrow character, such as "H", not ${quote(glyph)}.`,
      );
    }
    if (namesake) return namesake.glyph;
    const { name } = Class;
    const letters = [...name.replace(/\P{Lu}/gu, ''), ...name.toUpperCase(), ...name.toLowerCase()];
    const isFree = (letter: string): boolean => this.roles.every(({ glyph }) => glyph !== letter);
    return letters.find((letter) => NARROW_CHARACTER.test(letter) && isFree(letter)) ?? '?';
  }
}
