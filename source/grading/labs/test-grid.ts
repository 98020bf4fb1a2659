import type { Cell } from '../../engine/core/geometry.js';
import type { Random } from '../../engine/core/random.js';
import { Actor, Color } from '../../engine/gridworld/index.js';
import type { ActorData } from '../../formats/scene.js';
import { colorFromHex } from '../../worlds/actor-fields.js';
import type { ActorType } from '../../worlds/actor-type.js';
import { ActorTypes } from '../../worlds/grid/actor-types.js';
import { GridWorldAdapter } from '../../worlds/gridworld/adapter.js';
import { builtInTypes } from '../../worlds/gridworld/built-in-types.js';
import { GridState } from '../boards/grid-state.js';
import {
  type Answers,
  type CritterPhase,
  interceptPhases,
  isQuestion,
  readReply,
} from './answers.js';
import { correction, type Help, resultOf } from './help.js';
import type { Turn } from './turn.js';

export type StandInClass = new (...args: (Actor | null)[]) => Actor;

interface TestGridOptions {
  readonly labType: string;
  readonly StandIn: StandInClass;
  readonly size: GridState['size'];
  readonly random: Random;
  readonly help?: Help;
}

/** A grid on which a user's class stands in for a lab's type, and all that it does is noted. */
export class TestGrid {
  readonly turns: Turn[] = [];
  /** After an error, the phase that it came from. */
  phase: CritterPhase | undefined;
  readonly #options: TestGridOptions;
  readonly #adapter: GridWorldAdapter;
  readonly #actorTypes = new ActorTypes(Actor, builtInTypes, []);
  /** Each with the actor that its constructor was given. */
  readonly #standIns = new Map<Actor, Actor | null>();
  #answers: Answers = {};

  constructor(options: TestGridOptions) {
    const { size, random } = options;
    this.#options = options;
    this.#adapter = new GridWorldAdapter({ size, random, settings: {}, classes: [] });
  }

  /** Any colour and direction will do, so they are random: that shows if one is not kept. */
  add(glyph: string, cell: Cell, facing?: number, given?: Cell): void {
    const { labType, random } = this.#options;
    const actorType = this.#actorTypes.all.find((candidate) => candidate.glyph === glyph);
    if (actorType === undefined) return;
    const actor = this.#create(actorType, given);
    if (actor.getColor()) this.#adapter.setColor(actor, this.#anyColor());
    const direction = actorType.type === labType ? facing : undefined;
    this.#adapter.setDirection(actor, direction ?? 45 * random.int(8));
    this.#adapter.add(actor, cell);
  }

  /** Adds an actor as a world file would, drawing no random number. */
  place(data: ActorData, given?: Cell): void {
    const actor = this.#create(this.#actorTypes.named(data.type) as ActorType<Actor>, given);
    if (data.color !== undefined) this.#adapter.setColor(actor, colorFromHex(data.color));
    this.#adapter.setDirection(actor, data.direction ?? 0);
    this.#adapter.add(actor, data);
  }

  /** Removes an actor as a critter would, so a Phoenix comes back. */
  remove(cell: Cell): void {
    this.#adapter.at(cell)?.removeSelfFromGrid();
  }

  /** Gives a colour even to those that have none of their own. */
  paint(): void {
    for (const actor of this.#adapter.list()) this.#adapter.setColor(actor, this.#anyColor());
  }

  /** Turns for the stand-ins, while everyone else stands still. */
  takeTurns(count: number): void {
    this.#steps(count, () => {});
  }

  /** Turns for everyone. */
  takeSteps(count: number): void {
    this.#steps(count, (actor) => actor.act());
  }

  /** Notes what comes of doing something to each stand-in. */
  provoke(action: (standIn: Actor) => void): void {
    for (const standIn of this.#standIns.keys()) {
      if (standIn.getGrid()) this.#note(standIn, () => action(standIn));
    }
  }

  #steps(count: number, giveOthersTurn: (actor: Actor) => void): void {
    for (let step = 0; step < count; step++) {
      this.#adapter.step((actor) => {
        if (this.#standIns.has(actor)) this.#note(actor, () => actor.act());
        else giveOthersTurn(actor);
      });
    }
  }

  #note(standIn: Actor, action: () => void): void {
    const before = this.board();
    const self = before.at(Actor.cellOf(standIn)) as Turn['self'];
    const argument = this.#standIns.get(standIn);
    const given = argument
      ? before.actorViews.find(({ id }) => id === Actor.idOf(argument))
      : undefined;
    let hasLeft = false;
    this.#answers = {};
    this.#adapter.observe({
      willChange: () => {},
      willLeave: (actor) => {
        hasLeft ||= actor === standIn;
      },
    });
    action();
    this.turns.push({ self, before, after: this.board(), hasLeft, answers: this.#answers, given });
  }

  board(): GridState {
    const { labType, StandIn, size } = this.#options;
    const standInType = this.#actorTypes.named(labType);
    const actorViews = this.#adapter.list().flatMap((actor) => {
      const actorType = (actor instanceof StandIn && standInType) || this.#actorTypes.typeOf(actor);
      return this.#adapter.look(actor, actorType) ?? [];
    });
    return new GridState(size, actorViews);
  }

  #anyColor(): Color {
    const channel = (): number => this.#options.random.int(255);
    return new Color(channel(), channel(), channel());
  }

  #create(actorType: ActorType<Actor>, given: Cell | undefined): Actor {
    const { labType, StandIn } = this.#options;
    if (actorType.type !== labType) return new actorType.Class();
    const argument = given ? this.#adapter.at(given) : null;
    const usual = actorType.argumentsFor?.({ type: labType, row: 0, col: 0 }) ?? [];
    const standIn = new StandIn(...(argument ? [argument] : (usual as null[])));
    interceptPhases(standIn, (phase, proceed, input) =>
      this.#runPhase(standIn, phase, proceed, input),
    );
    this.#standIns.set(standIn, argument);
    return standIn;
  }

  #runPhase(standIn: Actor, phase: CritterPhase, proceed: () => unknown, input: unknown): unknown {
    const { help } = this.#options;
    this.phase = phase;
    const result = help ? resultOf(help, standIn, phase, input, proceed) : proceed();
    this.phase = undefined;
    if (!isQuestion(phase)) return result;
    const answer = { ...readReply(phase, result), board: this.board() };
    this.#answers[phase] = answer;
    return (help && correction(help, standIn, phase, answer)) ?? result;
  }
}
