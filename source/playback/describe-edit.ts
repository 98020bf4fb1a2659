import { withArticle } from '../formats/wording.js';
import { cellName } from '../worlds/phrases.js';
import type { Edit } from '../worlds/world.js';

/** To follow "Undid": `adding a rock at (2, 3)`. */
export function describeEdit(edit: Edit): string {
  switch (edit.action) {
    case 'add':
      return `adding ${withArticle(edit.type)} at ${cellName(edit.cell)}`;
    case 'erase':
      return `erasing the actor at ${cellName(edit.cell)}`;
    case 'turn':
      return `turning the actor at ${cellName(edit.cell)}`;
    case 'recolor':
      return `recolouring the actor at ${cellName(edit.cell)}`;
    case 'move':
      return `moving the actor at ${cellName(edit.cell)} to ${cellName(edit.to)}`;
    case 'clear':
      return 'erasing every actor';
    case 'configure':
      return 'changing the settings';
    case 'call':
      return `calling ${edit.method}`;
    case 'click':
      return `clicking ${cellName(edit.cell)}`;
    case 'key':
      return `pressing ${edit.key}`;
  }
}
