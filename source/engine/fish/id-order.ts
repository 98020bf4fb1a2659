/** Ids that spread wider than this many a fish are cheaper to sort than to deal into slots. */
const MOST_SLOTS_A_FISH = 16;

/** A new list, oldest first. Ids are distinct and usually close, so it seldom needs a sort. */
export function inIdOrder<Fish>(school: readonly Fish[], idOf: (fish: Fish) => number): Fish[] {
  const ids = school.map(idOf);
  const first = ids.reduce((a, b) => Math.min(a, b), Infinity);
  const slotCount = ids.reduce((most, id) => Math.max(most, id - first + 1), 0);
  if (slotCount > MOST_SLOTS_A_FISH * school.length) {
    return school.toSorted((a, b) => idOf(a) - idOf(b));
  }
  const slots = new Array<Fish | null>(slotCount).fill(null);
  for (const fish of school) slots[idOf(fish) - first] = fish;
  return slots.filter((fish) => fish !== null);
}
