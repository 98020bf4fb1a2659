import type { Listener, WorldEvent } from '../../worlds/world.js';

const MOST_KEPT = 80;
const MOST_HEARD_IN_A_STEP = 400;

export interface DatedEvent extends WorldEvent {
  readonly step: number;
}

/** The latest events. Routine ones are shown only in a world where nothing else happens. */
export class EventLog {
  #notable: DatedEvent[] = [];
  #routine: DatedEvent[] = [];

  /** Oldest first. */
  get recent(): readonly DatedEvent[] {
    return this.#notable.length > 0 ? this.#notable : this.#routine;
  }

  add(event: WorldEvent, step: number): void {
    const events = event.isRoutine ? this.#routine : this.#notable;
    events.push({ ...event, step });
    if (events.length > MOST_KEPT) events.shift();
  }

  listenerFor(step: number): Listener {
    const listener = {
      heard: 0,
      isListening: true,
      hear: (event: WorldEvent): void => {
        this.add(event, step);
        listener.isListening = ++listener.heard < MOST_HEARD_IN_A_STEP;
      },
    };
    return listener;
  }

  keepUpTo(step: number): void {
    this.#notable = this.#notable.filter((event) => event.step <= step);
    this.#routine = this.#routine.filter((event) => event.step <= step);
  }
}
