// Java's regular expressions, which are JavaScript's but for a few spellings.
import { exception, Halt, required } from './throwables.js';

const POSIX_CLASSES: Readonly<Record<string, string>> = {
  Alpha: 'a-zA-Z',
  Alnum: 'a-zA-Z0-9',
  Digit: '0-9',
  Lower: 'a-z',
  Upper: 'A-Z',
  Punct: '!-\\/:-@\\[-`\\{-~',
  Space: ' \\t-\\r',
  Blank: ' \\t',
};

const ESCAPES: Readonly<Record<string, string>> = {
  A: '^',
  z: '$',
  Z: '(?=\\n?$)',
  R: '(?:\\r\\n|[\\n-\\r])',
};

const PIECE = /\\Q(.*?)(?:\\E|$)|\\p\{(\w+)\}|\\(.)|&&|./gs;
/** As in `[\w-.]`, where it cannot make a range. */
const PLAIN_HYPHEN = /(?<=\\[wds])-/gi;
const LEADING_FLAGS = /^\(\?([ims]+)\)/;

/** `wrap` surrounds the translated pattern. */
export function toRegExp(pattern: string | null, flags = 'g', wrap = '$&'): RegExp {
  const text = required(pattern, 'the regular expression');
  const [prefix = '', ownFlags = ''] = LEADING_FLAGS.exec(text) ?? [];
  const source = translate(text.slice(prefix.length)).replace(/.*/s, wrap);
  try {
    return new RegExp(source, `${flags}${ownFlags}u`);
  } catch {
    const hint = 'it is not a regular expression that can be read here; put \\\\ before a symbol';
    throw exception('PatternSyntaxException', text, hint);
  }
}

function translate(pattern: string): string {
  let isInClass = false;
  return pattern
    .replace(PLAIN_HYPHEN, '\\-')
    .replace(PIECE, (piece, quoted?: string, property?: string, escaped?: string) => {
      if (quoted !== undefined) return [...quoted].map(literal).join('');
      if (property !== undefined) {
        const range = POSIX_CLASSES[property];
        return range === undefined ? piece : isInClass ? range : `[${range}]`;
      }
      if (escaped !== undefined) {
        return ESCAPES[escaped] ?? (/[a-z\d]/i.test(escaped) ? piece : literal(escaped));
      }
      if (isInClass && (piece === '[' || piece === '&&')) {
        throw new Halt(`A [ or && inside brackets, as in ${pattern}, is not supported here.`);
      }
      if (piece === ']' && !isInClass) return '\\]';
      if (piece === '[' || piece === ']') isInClass = piece === '[';
      return piece;
    });
}

function literal(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

export function matches(text: string, pattern: string | null): boolean {
  return toRegExp(pattern, '', '^(?:$&)$$').test(text);
}

/** In the replacement, `$1` is a group, and a backslash makes the next character plain. */
export function replace(text: string, pattern: RegExp, replacement: string | null): string {
  const template = required(replacement, 'the replacement').replace(
    /\\(.)|\$0|\$\{(\w+)\}/gs,
    (_, plain?: string, group?: string) =>
      plain === '$' ? '$$' : (plain ?? (group === undefined ? '$&' : `$<${group}>`)),
  );
  return text.replace(pattern, template);
}

/** A limit of 0 drops the empty strings at the end. */
export function split(text: string, pattern: string | null, limit: number): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { index, 0: separator } of text.matchAll(toRegExp(pattern))) {
    if (parts.length === limit - 1) break;
    if (index === 0 && separator === '') continue;
    parts.push(text.slice(start, index));
    start = index + separator.length;
  }
  if (parts.length === 0) return [text];
  parts.push(text.slice(start));
  while (limit === 0 && parts.at(-1) === '') parts.pop();
  return parts;
}
