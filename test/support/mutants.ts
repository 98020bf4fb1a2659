// Small changes to right answers, in a seeded order. The patterns suit Java and TypeScript alike.
import { seededRandom } from '../../source/engine/core/seeds.js';
import { answer } from './check.js';

const TYPES = ['Bug', 'Rock', 'Flower', 'Critter'];
const otherTypes = (type) => TYPES.filter((other) => other !== type);
const OPPOSITES = {
  ' < ': [' <= ', ' > '],
  ' <= ': [' < '],
  ' > ': [' >= ', ' < '],
  ' >= ': [' > ', ' <= '],
  ' === ': [' !== '],
  ' !== ': [' === '],
  ' == ': [' != '],
  ' != ': [' == '],
  ' && ': [' || '],
  ' || ': [' && '],
  ' + ': [' - '],
  ' - ': [' + '],
  ' * ': [' + '],
};
const swap = (a, b) => [new RegExp(`(${a}|${b})(?![a-z])`, 'g'), (found) => [found === a ? b : a]];

const OPERATORS = [
  [/ (<|<=|>|>=|===?|!==?|&&|\|\||\+|-|\*) /g, (found) => OPPOSITES[found]],
  [
    /(?<![\w.])\d+(?![\w.])/g,
    (found) => (found < 45 ? [+found + 1, found - 1] : [+found + 45, found - 45]),
  ],
  [/(?<![\w.])\d\.\d+/g, (found) => [found / 2, found * 1.5]],
  [/(?<=instanceof |new )(Bug|Rock|Flower|Critter)\b/g, otherTypes],
  [/Location\.(HALF_)?(LEFT|RIGHT)/g, () => ['Location.AHEAD']],
  [/Color\.white/gi, () => ['Color.GRAY']],
  [/!(?=[a-z(])/g, () => ['']],
  [/\bcontinue;/g, () => ['break;']],
  [/(?<=^ +|\) |else )(?!return|super\(|if|for|else)[a-z][\w.]*\(.*\);$/gm, () => ['{}']],
  [/(?<=\bif \()/g, () => ['true || ']],
  swap('getNumRows', 'getNumCols'),
  swap('getRow', 'getCol'),
  swap('getEmptyAdjacent', 'getValidAdjacent'),
];

/** Every mutant of the files, shuffled. */
export function mutantsOf(files, seed) {
  const mutants = files.flatMap((file) => {
    const source = answer(file);
    return OPERATORS.flatMap(([pattern, replacements]) =>
      [...source.matchAll(pattern)].flatMap(({ 0: found, index }) => {
        const [start, end] = [source.lastIndexOf('\n', index) + 1, source.indexOf('\n', index)];
        if (/^\s*(import|\/?\*|\/\/)/.test(source.slice(start, end))) return [];
        return replacements(found).map((replacement) => {
          const mutated = source.slice(0, index) + replacement + source.slice(index + found.length);
          const line = mutated.slice(start, mutated.indexOf('\n', index)).trim();
          return {
            file,
            source: mutated,
            name: `${file}: ${replacement === '{}' ? `no ${found}` : line}`,
          };
        });
      }),
    );
  });
  const random = seededRandom(seed);
  return [...mutants].flatMap(() => mutants.splice(random.int(mutants.length), 1));
}
