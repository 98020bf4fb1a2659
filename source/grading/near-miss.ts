import { distance } from 'fastest-levenshtein';
import { isMisspelling } from '../formats/wording.js';

/** What students add to a class's name, or leave off. */
const AFFIXES = /^my|(critter|bug|actor|class|lab)?[_\d]*$/g;
const LONG_NAME = 11;

/** Whether a class was surely meant to have another name: Dementer, Wizard or PhoenixCritter. */
export function isNearMiss(name: string, wanted: string): boolean {
  if (name === wanted) return false;
  const [typed, meant] = [name.toLowerCase(), wanted.toLowerCase()];
  const [typedCore, meantCore] = [typed.replace(AFFIXES, ''), meant.replace(AFFIXES, '')];
  // A Lizard is no Wizard.
  if (typedCore[0] !== meantCore[0]) return typed[0] === meant[0] && isMisspelling(name, wanted);
  if (meant.length >= LONG_NAME && distance(typed, meant) <= 2) return true;
  const isSameCore = typedCore === meantCore || isMisspelling(typedCore, meantCore);
  return isMisspelling(name, wanted) || (meantCore !== '' && isSameCore);
}
