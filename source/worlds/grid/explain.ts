import { type Area, type Cell, contains } from '../../engine/core/geometry.js';
import { capitalised } from '../../formats/letter-case.js';
import type { ActorView } from '../actor-type.js';
import { nameOf } from '../actor-type.js';
import type { Phase } from '../world.js';
import type { ActorIndex } from './actor-index.js';
import { ChangeLog } from './change-log.js';
import { describeChanges } from './describe-changes.js';
import type { Acting } from './grid-adapter.js';
import type { GridKind } from './grid-kind.js';
import { spyOn, supplierOf } from './methods.js';
import { type Call, type PhaseReport, whatChanged } from './phase-reports.js';

/** How far around the actor a phase keeps a picture of the world. */
const SURROUNDINGS = 200;
const MOST_PHASES = 40;

/** Really takes the next step, as far as one actor's turn, and watches that actor's methods. */
export function explainTurn<Actor extends Acting>(
  subject: Actor,
  actorIndex: ActorIndex<Actor>,
  gridKind: GridKind<Actor>,
  takeTurn: (actor: Actor) => void,
): Phase[] {
  const log = new ChangeLog<Actor>((actor) => actorIndex.look(actor));
  const phases: Phase[] = [];
  let self = actorIndex.look(subject) as ActorView;
  let hasActed = false;

  function show(method: string, { summary, marks }: PhaseReport): void {
    self = actorIndex.look(subject) ?? self;
    if (phases.length === MOST_PHASES) return;
    const area = around(self);
    actorIndex.forget();
    phases.push({
      method: `${supplierOf(subject, method)}.${method}`,
      summary,
      marks: marks.filter((mark) => mark.role === 'choice' || contains(area, mark)),
      focus: self,
      actorViews: actorIndex.actorViews(area),
    });
  }

  function callOf(result: unknown): Call {
    const changes = log.drain();
    log.willChange(subject);
    const sentences = describeChanges(self, changes, gridKind.verbs).map(
      ({ sentence }) => sentence,
    );
    return { result, self, changes, sentences, look: (actor) => actorIndex.lookAtAny(actor) };
  }

  function watchTurn(): void {
    const { methods = {}, showsInnerCalls } = gridKind.turnPlan?.(subject) ?? {};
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
    self = actorIndex.look(subject) ?? self;
    log.willChange(subject);
    actorIndex.observing(log, () => takeTurn(subject));
    const rest = callOf(undefined);
    if (rest.changes.length > 0 || phases.length === 0) show('act', whatChanged(rest));
  }

  actorIndex.adapter.step((actor) => {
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
