// The terminal's modes: set on taking the screen, and undone on giving it back.

const ALTERNATE_SCREEN = 1049;
const CURSOR = 25;
/** With it off, writing the bottom-right cell cannot scroll the screen. */
const LINE_WRAP = 7;
const BRACKETED_PASTE = 2004;
const SYNCHRONIZED_UPDATE = 2026;
const MOUSE_BUTTONS = 1000;
const MOUSE_AS_TEXT = 1006;

const on = (...modes: number[]): string => modes.map((mode) => `\x1b[?${mode}h`).join('');
const off = (...modes: number[]): string => modes.map((mode) => `\x1b[?${mode}l`).join('');
const mouseModes = (mouse: boolean): number[] => (mouse ? [MOUSE_BUTTONS, MOUSE_AS_TEXT] : []);

export function takeScreen(mouse: boolean): string {
  return on(ALTERNATE_SCREEN, BRACKETED_PASTE, ...mouseModes(mouse)) + off(CURSOR, LINE_WRAP);
}

/** It may follow half of a frame, so it also ends the update and the style. */
export function giveScreenBack(mouse: boolean): string {
  const undo = off(SYNCHRONIZED_UPDATE, BRACKETED_PASTE, ...mouseModes(mouse));
  return `\x1b[0m${undo}${on(LINE_WRAP)}${off(ALTERNATE_SCREEN)}${on(CURSOR)}`;
}
