import type { Cell } from '../../engine/core/geometry.js';
import type { Random } from '../../engine/core/random.js';
import { Actor, Color } from '../../engine/gridworld/index.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { ActorTypes } from '../../worlds/grid/actor-types.js';
import { GridWorldAdapter } from '../../worlds/gridworld/adapter.js';
import { builtInTypes } from '../../worlds/gridworld/built-in-types.js';
import { GridState } from '../grid-state.js';
import { type Answers, listenToPhases } from './answers.js';

/** One thing that an answer did, usually a turn. */
export interface Turn {
  /** As it was before. */
  readonly self: ActorView;
  readonly before: GridState;
  readonly after: GridState;
  /** Whether it was taken out along the way, even if it came back. */
  readonly hasLeft: boolean;
  readonly answers: Answers;
}

/** A grid on which a user's class stands in for a lab's type, and all that it does is noted. */
export class TestGrid {
  readonly #turns: Turn[];
  readonly #labType: string;
  readonly #StandIn: new () => Actor;
  readonly #size: GridState['size'];
  readonly #random: Random;
  readonly #adapter: GridWorldAdapter;
  readonly #actorTypes = new ActorTypes(Actor, builtInTypes, []);
  readonly #standIns: Actor[] = [];
  #answers: Answers = {};

  /** What happens is added to `turns`, which outlive an exception. */
  constructor(
    labType: string,
    StandIn: new () => Actor,
    size: GridState['size'],
    random: Random,
    turns: Turn[],
  ) {
    this.#turns = turns;
    this.#labType = labType;
    this.#StandIn = StandIn;
    this.#size = size;
    this.#random = random;
    this.#adapter = new GridWorldAdapter({ size, random, settings: {}, classes: [] });
  }

  /** Any colour and direction will do, so they are random: that shows if one is not kept. */
  add(glyph: string, cell: Cell, facing?: number): void {
    const actorType = this.#actorTypes.all.find((candidate) => candidate.glyph === glyph);
    if (actorType === undefined) return;
    const isStandIn = actorType.type === this.#labType;
    const actor = isStandIn ? this.#createStandIn() : new actorType.Class();
    const channel = (): number => this.#random.int(255);
    if (actor.getColor()) this.#adapter.setColor(actor, new Color(channel(), channel(), channel()));
    this.#adapter.setDirection(actor, (isStandIn ? facing : undefined) ?? 45 * this.#random.int(8));
    this.#adapter.add(actor, cell);
  }

  /** Removes an actor as a critter would, so a Phoenix comes back. */
  remove(cell: Cell): void {
    this.#adapter.at(cell)?.removeSelfFromGrid();
  }

  /** Gives the stand-ins a colour. */
  paint(color: Color): void {
    for (const standIn of this.#standIns) this.#adapter.setColor(standIn, color);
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
      this.#adapter.step((actor) => {
        if (this.#standIns.includes(actor)) this.#note(actor, () => actor.act());
        else giveOthersTurn(actor);
      });
    }
  }

  #note(standIn: Actor, action: () => void): void {
    const before = this.#board();
    const self = before.at(Actor.cellOf(standIn)) as Turn['self'];
    let hasLeft = false;
    this.#answers = {};
    this.#adapter.observe({
      willChange: () => {},
      willLeave: (actor) => {
        hasLeft ||= actor === standIn;
      },
    });
    action();
    this.#turns.push({ self, before, after: this.#board(), hasLeft, answers: this.#answers });
  }

  #board(): GridState {
    const labType = this.#actorTypes.named(this.#labType);
    const actorViews = this.#adapter.list().flatMap((actor) => {
      const actorType =
        (actor instanceof this.#StandIn && labType) || this.#actorTypes.typeOf(actor);
      return this.#adapter.look(actor, actorType) ?? [];
    });
    return new GridState(this.#size, actorViews);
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
