// Small, seeded slips in Java files: a token dropped, a type swapped, a name misspelt.
import { readdirSync, readFileSync } from 'node:fs';
import { Random } from '../../source/engine/core/random.js';

const TOKEN = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])+'|[\w.]*\d[\w.]*|\w+|[-+*/=!<>&|]+|\S/g;
const TYPES = ['int', 'long', 'double', 'char', 'boolean', 'void', 'String', 'Object', 'Integer'];

const read = (url) => readFileSync(url, 'latin1');
const programs = new URL('../reference/java/programs/', import.meta.url);
const language = new URL('../fixtures/java-language/', import.meta.url);
const originals = [
  ...readdirSync(programs)
    .sort()
    .map((name) => ['Main.java', read(new URL(`${name}/Main.java`, programs))]),
  ...['Arithmetic', 'Construction', 'Control', 'Generics', 'Nesting'].map((name) => [
    `${name}.java`,
    read(new URL(`${name}.java`, language)),
  ]),
];

export function breakages(seed, count) {
  const random = new Random(seed);
  const withoutLetter = (word) => word.split('').toSpliced(random.int(word.length), 1).join('');
  const slips = [
    { suits: () => true, change: () => ' ' },
    { suits: (token) => TYPES.includes(token), change: () => random.pick(TYPES) },
    { suits: (token) => /^[a-z]\w+$/i.test(token), change: withoutLetter },
  ];
  return Array.from({ length: count }, () => {
    const [file, text] = random.pick(originals);
    const { suits, change } = random.pick(slips);
    const { 0: token, index } = random.pick(
      [...text.matchAll(TOKEN)].filter(([each]) => suits(each)),
    );
    const replacement = change(token);
    return {
      file,
      text: text.slice(0, index) + replacement + text.slice(index + token.length),
      slip: `${token} → ${replacement} in ${text
        .slice(text.lastIndexOf('\n', index) + 1)
        .split('\n')[0]
        .trim()}`,
    };
  });
}
