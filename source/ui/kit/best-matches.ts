/** The items that match what was typed, the closest first. Ties keep their order. */
export function bestMatches<Item>(
  items: readonly Item[],
  typed: string,
  namesOf: (item: Item) => readonly string[],
): Item[] {
  const query = typed.trim().toLowerCase();
  if (query === '') return [...items];
  const distanceTo = (name: string): number => distance(name.toLowerCase(), query);
  return items
    .map((item) => ({ item, rank: Math.min(...namesOf(item).map(distanceTo)) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

function distance(name: string, query: string): number {
  const parts = query.split(/[\s-]+/);
  const words = name.split(/[\s-]+/);
  const rank = [
    name === query,
    name.startsWith(query),
    parts.every((part) => words.some((word) => word.startsWith(part))),
    parts.every((part) => name.includes(part)),
    hasInOrder(name, parts.join('')),
  ].indexOf(true);
  return rank < 0 ? Infinity : rank;
}

function hasInOrder(name: string, letters: string): boolean {
  let from = 0;
  return [...letters].every((letter) => {
    from = name.indexOf(letter, from) + 1;
    return from > 0;
  });
}
