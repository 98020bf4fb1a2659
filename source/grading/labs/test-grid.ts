import type { Cell } from '../../engine/core/geometry.js';
import type { Random } from '../../engine/core/random.js';
import { Actor, Color } from '../../engine/gridworld/index.js';
import { Cast } from '../../worlds/grid/actor-types.js';
import { GridHabitat } from '../../worlds/gridworld/adapter.js';
import { roles } from '../../worlds/gridworld/built-in-types.js';
import { Board } from '../grid-state.js';
import { type Answers, listenToPhases } from './answers.js';
import type { Episode, Lab } from './lab.js';

/** A grid on which a user's class stands in for a lab's type, and all that it does is noted. */
export class Stage {
  readonly #episodes: Episode[];
  readonly #lab: Lab;
  readonly #StandIn: new () => Actor;
  readonly #size: Board['size'];
  readonly #random: Random;
  readonly #habitat: GridHabitat;
  readonly #cast = new Cast(Actor, roles, []);
  readonly #standIns: Actor[] = [];
  #answers: Answers = {};

  /** What happens is added to `episodes`, which outlive an exception. */
  constructor(
    lab: Lab,
    StandIn: new () => Actor,
    size: Board['size'],
    random: Random,
    episodes: Episode[],
  ) {
    this.#episodes = episodes;
    this.#lab = lab;
    this.#StandIn = StandIn;
    this.#size = size;
    this.#random = random;
    this.#habitat = new GridHabitat({ size, random, settings: {}, classes: [] });
  }

  /** Any colour and direction will do, so they are random: that shows if one is not kept. */
  add(glyph: string, cell: Cell, facing?: number): void {
    const role = this.#cast.roles.find((candidate) => candidate.glyph === glyph);
    if (role === undefined) return;
    const isStandIn = role.type === this.#lab.type;
    const actor = isStandIn ? this.#createStandIn() : new role.Class();
    const channel = (): number => this.#random.int(255);
    if (actor.getColor()) this.#habitat.setColor(actor, new Color(channel(), channel(), channel()));
    this.#habitat.setDirection(actor, (isStandIn ? facing : undefined) ?? 45 * this.#random.int(8));
    this.#habitat.add(actor, cell);
  }

  /** Removes an actor as a critter would, so a Phoenix comes back. */
  remove(cell: Cell): void {
    this.#habitat.at(cell)?.removeSelfFromGrid();
  }

  /** Gives the stand-ins a colour. */
  paint(color: Color): void {
    for (const standIn of this.#standIns) this.#habitat.setColor(standIn, color);
  }

  /** Turns for the stand-ins, while everyone else stands still. */
  turns(count: number): void {
    this.#steps(count, () => {});
  }

  /** Turns for everyone. */
  steps(count: number): void {
    this.#steps(count, (actor) => actor.act());
  }

  /** Notes what comes of doing something to each stand-in. */
  provoke(action: (standIn: Actor) => void): void {
    for (const standIn of this.#standIns) {
      if (standIn.getGrid()) this.#note(standIn, () => action(standIn));
    }
  }

  #steps(count: number, giveOthersTurn: (actor: Actor) => void): void {
    for (let step = 0; step < count; step++) {
      this.#habitat.step((actor) => {
        if (this.#standIns.includes(actor)) this.#note(actor, () => actor.act());
        else giveOthersTurn(actor);
      });
    }
  }

  #note(standIn: Actor, action: () => void): void {
    const before = this.#board();
    const self = before.at(Actor.cellOf(standIn)) as Episode['self'];
    let hasLeft = false;
    this.#answers = {};
    this.#habitat.observe({
      willChange: () => {},
      willLeave: (actor) => {
        hasLeft ||= actor === standIn;
      },
    });
    action();
    this.#episodes.push({ self, before, after: this.#board(), hasLeft, answers: this.#answers });
  }

  #board(): Board {
    const labRole = this.#cast.roleNamed(this.#lab.type);
    const sprites = this.#habitat.list().flatMap((actor) => {
      const role = (actor instanceof this.#StandIn && labRole) || this.#cast.roleOf(actor);
      return this.#habitat.look(actor, role) ?? [];
    });
    return new Board(this.#size, sprites);
  }

  #createStandIn(): Actor {
    const standIn = new this.#StandIn();
    listenToPhases(standIn, (question, reply) => {
      this.#answers[question] = { ...reply, board: this.#board() };
    });
    this.#standIns.push(standIn);
    return standIn;
  }
}
