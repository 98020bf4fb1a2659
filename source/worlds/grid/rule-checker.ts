import { isMisspelling } from '../../formats/wording.js';
import { type Breach, breachOf, Mistake, type OnBreach } from '../violation.js';
import type { Sprite } from '../world.js';
import type { Roster } from './actor-index.js';
import type { Role } from './actor-types.js';
import type { Acting, Ecology, Referee } from './grid-adapter.js';
import { isAsync, prototypesOf } from './methods.js';

/** Keeps an eye on users' classes, which nobody has type-checked. Other worlds have none. */
export class Supervisor<Actor extends Acting> {
  /** As its turn found it, so that it can be named even after it has left. */
  acting: Sprite | null = null;
  readonly #ecology: Ecology<Actor>;
  readonly #onBreach: OnBreach;
  readonly #referee: Referee<Actor> | undefined;
  readonly #vetted = new Set<unknown>();

  constructor(ecology: Ecology<Actor>, onBreach: OnBreach) {
    this.#ecology = ecology;
    this.#onBreach = onBreach;
    this.#referee = ecology.referee?.(onBreach);
  }

  /** Makes an actor of a user's class. */
  make({ Class, className }: Role<Actor>, args: readonly unknown[]): Actor {
    if (Class.length > args.length && !this.#vetted.has(Class)) this.#adviseDefaults(className);
    const actor = new Class(...(args as never[]));
    this.#vet(actor);
    return actor;
  }

  takeTurn(actor: Actor, roster: Roster<Actor>): void {
    this.acting = roster.spriteOf(actor);
    if (this.#referee && this.acting.species.isUsers) this.#referee(actor, roster);
    else actor.act();
  }

  /** Lists the actors and meets the newcomers now, so that drawing them runs no user's code. */
  review(roster: Roster<Actor>): void {
    this.acting = null;
    for (const actor of roster.actors) {
      if (roster.cast.roleOf(actor).isUsers) this.#vet(actor);
    }
  }

  /** The first actor of a class speaks for all of them. */
  #vet(actor: Actor): void {
    if (this.#vetted.has(actor.constructor)) return;
    this.#vetted.add(actor.constructor);
    const { name } = actor.constructor;

    const hidden = hiddenMember(actor, this.#ecology.reservedNames ?? []);
    if (hidden !== undefined) {
      const message = `${name}'s own "${hidden}" hides the one that it inherits; rename it.`;
      throw new Mistake(name, hidden, message);
    }
    const turnMethods = ['act', ...Object.keys(this.#ecology.turnPlan?.(actor)?.methods ?? {})];
    const late = turnMethods.find((method) => isAsync(Reflect.get(actor, method)));
    if (late !== undefined) {
      const message = `${name}.${late} cannot be async, because a turn must be over when it returns.`;
      throw new Mistake(name, late, message);
    }
    this.#adviseSpelling(actor, turnMethods);
  }

  #adviseDefaults(className: string): void {
    const rule = 'give each parameter a default, as in constructor(size = 3)';
    const message = `A world makes each ${className} with no arguments, so ${rule}.`;
    this.#advise({ className, method: 'constructor', rule, message });
  }

  /** A misspelt override is never called, and JavaScript does not say so. */
  #adviseSpelling(actor: Actor, turnMethods: readonly string[]): void {
    const className = actor.constructor.name;
    const written = Object.getOwnPropertyNames(Object.getPrototypeOf(actor));
    for (const meant of turnMethods.filter((method) => !written.includes(method))) {
      const method = written.find((name) => isMisspelling(name, meant));
      if (method === undefined) continue;
      const rule = `did you mean ${meant}?`;
      const message = `${className}.${method} overrides nothing; ${rule}`;
      this.#advise({ className, method, rule, message });
    }
  }

  #advise(advice: Pick<Breach, 'className' | 'method' | 'rule' | 'message'>): void {
    this.#onBreach(breachOf({ ...advice, affected: null, isWarning: true }));
  }
}

/** A reserved name that the class has taken, or a field that stands in front of a method. */
function hiddenMember(actor: object, reservedNames: readonly string[]): string | undefined {
  const prototypes = prototypesOf(actor);
  const aboveBase = [actor, ...prototypes.slice(0, -1)];
  const holdsMethod = (owner: object, name: string): boolean =>
    typeof Object.getOwnPropertyDescriptor(owner, name)?.value === 'function';
  return (
    reservedNames.find((name) => aboveBase.some((owner) => Object.hasOwn(owner, name))) ??
    Object.keys(actor).find(
      (name) => !holdsMethod(actor, name) && prototypes.some((owner) => holdsMethod(owner, name)),
    )
  );
}
