// Changes made to Ink and its packages as they are bundled. Each names the text that it replaces,
// so a new version that no longer has that text fails the build instead of losing the change.
import { readFileSync } from 'node:fs';

const CACHE_LIMIT = 2000;

/** Text in which every code unit is one character of one column, as in source/terminal/text.ts. */
const SIMPLE = '/^[ -~¡-¬®-˿‐-‧‰-⁞←-⋿─-◼✓✗✿❯⠀-⣿]*$/';
const SIMPLE_WIDTH = `if (${SIMPLE}.test(string)) return string.length;`;

/** The first `Intl.Segmenter` loads Unicode's tables, which the program's own text never needs. */
const LAZY_SEGMENTER = `({
  segment(text) {
    if (${SIMPLE}.test(text.replaceAll('\\x1b', ' '))) {
      return text.split('').map((segment, index) => ({ segment, index }));
    }
    return this.segmentFully(text);
  },
  segmentFully(text) {
    return (this.real ??= new Intl.Segmenter()).segment(text);
  },
})`;

/** By path under node_modules. The first path that matches a file is the one used. */
const patches = {
  // React's devtools are not installed, and DEV=true in a user's shell must not ask for them.
  'ink/build/reconciler.js': [
    ["await import('./devtools.js');", ''],
    ['await loadPackageJson()', '{}'],
  ],
  // Ink never evicts from these two caches, so changing text would grow the heap for ever.
  'ink/build/measure-text.js': [
    ['cache.set(text,', `if (cache.size >= ${CACHE_LIMIT}) cache.clear(); cache.set(text,`],
  ],
  'ink/build/wrap-text.js': [
    ['const cache = {};', 'const cache = new Map();'],
    ['cachedText = cache[cacheKey];', 'cachedText = cache.get(cacheKey);'],
    [
      'cache[cacheKey] = wrappedText;',
      `if (cache.size >= ${CACHE_LIMIT}) cache.clear(); cache.set(cacheKey, wrappedText);`,
    ],
  ],

  // Without any one of the rest, the first frame takes at least a seventh more CPU.
  'wrap-ansi/node_modules/string-width/index.js': [
    ['new Intl.Segmenter()', LAZY_SEGMENTER],
    ['let width = 0;', `${SIMPLE_WIDTH} let width = 0;`],
  ],
  'string-width/index.js': [
    ['new Intl.Segmenter()', LAZY_SEGMENTER],
    [String.raw`const rgiEmojiRegex = /^\p{RGI_Emoji}$/v;`, 'let rgiEmojiRegex;'],
    ['rgiEmojiRegex.test', String.raw`(rgiEmojiRegex ??= RegExp('^\\p{RGI_Emoji}$', 'v')).test`],
    ['// Fast path: printable ASCII', `${SIMPLE_WIDTH} //`],
  ],
  'slice-ansi/tokenize-ansi.js': [
    ["new Intl.Segmenter(undefined, {granularity: 'grapheme'})", LAZY_SEGMENTER],
    [
      'graphemeSegments = GRAPHEME_SEGMENTER.segment(',
      'graphemeSegments = GRAPHEME_SEGMENTER.segmentFully(',
    ],
  ],
  '@alcalzone/ansi-tokenize/build/tokenize.js': [
    ['new Intl.Segmenter(undefined, { granularity: "grapheme" })', LAZY_SEGMENTER],
  ],
  // Merely naming `fetch` loads Node's HTTP client. Yoga's WebAssembly is inline, and needs none.
  'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js': [['"function"!=typeof fetch', 'true']],
};

export function patch(name, source) {
  return patches[name].reduce((text, [before, after]) => {
    if (!text.includes(before)) throw new Error(`${name} no longer contains: ${before}`);
    return text.replace(before, () => after);
  }, source);
}

export const inkPatches = {
  name: 'ink-patches',
  setup(build) {
    for (const name of Object.keys(patches)) {
      const filter = new RegExp(`node_modules/${name}$`.replaceAll('/', '[\\\\/]'));
      build.onLoad({ filter }, ({ path }) => ({
        contents: patch(name, readFileSync(path, 'utf8')),
      }));
    }
  },
};
