// What the main thread shares with the thread that stands in for it while it is busy.
import type { MessagePort } from 'node:worker_threads';

/** The places in the shared array. */
export const WORK = 0;
export const CANCEL = 1;
/** 1 while the stand-in has the terminal. */
export const STANDING_IN = 2;
/** 1 while an app has the whole screen, and 0 at the shell's prompt. */
export const FULL_SCREEN = 3;
export const PLACES = 4;

/** `WORK` holds one of these, or else the serial number of the work under way. */
export const IDLE = 0;
export const NOTICED = -1;

/** What `CANCEL` holds. */
export const CANNOT_CANCEL = 0;
export const CAN_CANCEL = 1;
export const CANCELLED = 2;

export interface BusyThreadData {
  readonly shared: Int32Array;
  /** Takes what was typed meanwhile back to the main thread. */
  readonly port: MessagePort;
}
