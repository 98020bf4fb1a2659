import { type Area, type Cell, contains } from '../../engine/core/geometry.js';
import { capitalised } from '../../formats/letter-case.js';
import { nameOf } from '../actor-type.js';
import type { Mark, Phase, Sprite } from '../world.js';
import type { Roster } from './actor-index.js';
import { type Change, ChangeLog } from './change-log.js';
import { describeChanges } from './describe-changes.js';
import type { Acting, Ecology } from './grid-adapter.js';
import { spyOn, supplierOf } from './methods.js';
import { whatChanged } from './phase-reports.js';

/** How far around the actor a phase keeps a picture of the world. */
const SURROUNDINGS = 200;
const MOST_PHASES = 40;

/** A method call that has just returned. */
export interface Call {
  readonly result: unknown;
  /** The actor as the call found it. */
  readonly self: Sprite;
  readonly changes: readonly Change[];
  /** The changes, in words. */
  readonly sentences: readonly string[];
  look(actor: unknown): Sprite | null;
}

export interface Report {
  readonly summary: string;
  readonly marks: readonly Mark[];
}

export interface TurnPlan {
  readonly methods: Readonly<Record<string, (call: Call) => Report>>;
  /** Whether a call that one of the methods makes to another is a phase too. */
  readonly showsInnerCalls?: boolean;
}

/** Really takes the next step, as far as one actor's turn, and watches that actor's methods. */
export function explainTurn<Actor extends Acting>(
  subject: Actor,
  roster: Roster<Actor>,
  ecology: Ecology<Actor>,
  takeTurn: (actor: Actor) => void,
): Phase[] {
  const log = new ChangeLog<Actor>((actor) => roster.look(actor));
  const phases: Phase[] = [];
  let self = roster.look(subject) as Sprite;
  let hasActed = false;

  function show(method: string, { summary, marks }: Report): void {
    self = roster.look(subject) ?? self;
    if (phases.length === MOST_PHASES) return;
    const area = around(self);
    roster.forget();
    phases.push({
      method: `${supplierOf(subject, method)}.${method}`,
      summary,
      marks: marks.filter((mark) => mark.role === 'choice' || contains(area, mark)),
      focus: self,
      sprites: roster.sprites(area),
    });
  }

  function callOf(result: unknown): Call {
    const changes = log.drain();
    log.willChange(subject);
    const sentences = describeChanges(self, changes, ecology.verbs).map(({ sentence }) => sentence);
    return { result, self, changes, sentences, look: (actor) => roster.lookAtAny(actor) };
  }

  function watchTurn(): void {
    const { methods = {}, showsInnerCalls } = ecology.turnPlan?.(subject) ?? {};
    let depth = 0;
    for (const [method, report] of Object.entries(methods)) {
      spyOn(subject, method, (proceed) => {
        depth++;
        const result = proceed();
        depth--;
        if (depth === 0 || showsInnerCalls) show(method, report(callOf(result)));
        return result;
      });
    }
    self = roster.look(subject) ?? self;
    log.willChange(subject);
    roster.observing(log, () => takeTurn(subject));
    const rest = callOf(undefined);
    if (rest.changes.length > 0 || phases.length === 0) show('act', whatChanged(rest));
  }

  roster.habitat.step((actor) => {
    if (hasActed) return;
    hasActed = actor === subject;
    if (hasActed) watchTurn();
    else takeTurn(actor);
  });
  if (!hasActed) {
    const summary = `${capitalised(nameOf(self))} is removed before its turn comes.`;
    show('act', { summary, marks: [{ row: self.row, col: self.col, role: 'changed' }] });
  }
  return phases;
}

function around({ row, col }: Cell): Area {
  const side = 2 * SURROUNDINGS + 1;
  return { row: row - SURROUNDINGS, col: col - SURROUNDINGS, rows: side, cols: side };
}
