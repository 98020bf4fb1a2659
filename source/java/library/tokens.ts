// StringTokenizer and StringJoiner, which take text apart and put it together.
import { nameClasses } from '../runtime/class-names.js';
import { noMoreItems } from '../runtime/collection.js';
import { stringOf } from '../runtime/objects.js';
import { required } from '../runtime/throwables.js';
import type { ClassTable } from './overloads.js';

class StringTokenizer {
  readonly tokens: string[] = [];

  constructor(text: string, delimiters = ' \t\n\r\f', keepsDelimiters = false) {
    let isInToken = false;
    for (const character of required(text, 'the text')) {
      const isDelimiter = delimiters.includes(character);
      if (!isDelimiter) this.tokens.push((isInToken ? this.tokens.pop() : '') + character);
      else if (keepsDelimiters) this.tokens.push(character);
      isInToken = !isDelimiter;
    }
  }
}

class StringJoiner {
  readonly parts: string[] = [];

  constructor(
    readonly separator: string,
    readonly prefix = '',
    readonly suffix = '',
  ) {}

  toString(): string {
    return this.prefix + this.parts.join(this.separator) + this.suffix;
  }
}
nameClasses('java.util', { StringTokenizer, StringJoiner });

const newJoiner = (separator: unknown, ...ends: unknown[]): StringJoiner =>
  new StringJoiner(stringOf(separator), ...ends.map(stringOf));

export const tokenClasses: ClassTable = {
  'java.util.StringTokenizer': {
    header: 'class StringTokenizer',
    class: StringTokenizer,
    reserved: ['tokens'],
    members: {
      'StringTokenizer(String text)': 'new',
      'StringTokenizer(String text, String delimiters)': 'new',
      'StringTokenizer(String text, String delimiters, boolean keepsDelimiters)': 'new',
      'int countTokens()': ({ tokens }: StringTokenizer) => tokens.length,
      'boolean hasMoreTokens()': ({ tokens }: StringTokenizer) => tokens.length > 0,
      'String nextToken()': ({ tokens }: StringTokenizer) => {
        if (tokens.length === 0) throw noMoreItems();
        return tokens.shift();
      },
    },
  },
  'java.util.StringJoiner': {
    header: 'final class StringJoiner',
    class: StringJoiner,
    members: {
      'StringJoiner(CharSequence separator)': newJoiner,
      'StringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix)': newJoiner,
      'StringJoiner add(CharSequence part)': (self: StringJoiner, part: unknown) => {
        self.parts.push(stringOf(part));
        return self;
      },
      'int length()': (self: StringJoiner) => self.toString().length,
    },
  },
};
