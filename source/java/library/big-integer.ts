// java.math.BigInteger, for factorials and Fibonacci numbers that outgrow a long.
import { nameClasses } from '../runtime/class-names.js';
import { compare } from '../runtime/objects.js';
import { exception, required } from '../runtime/throwables.js';
import { type ClassTable, forEach } from './overloads.js';

/** Its `value` is a box's, so it has the methods of Number. */
class BigInteger {
  constructor(readonly value: bigint) {}

  equals(other: unknown): boolean {
    return other instanceof BigInteger && other.value === this.value;
  }

  compareTo(other: BigInteger): number {
    return compare(this.value, wholeOf(other));
  }

  hashCode(): number {
    const hashOfWords = (rest: bigint): bigint =>
      rest === 0n ? 0n : 31n * hashOfWords(rest >> 32n) + BigInt.asUintN(32, rest);
    return Number(BigInt.asIntN(32, hashOfWords(abs(this.value)) * (this.value < 0n ? -1n : 1n)));
  }

  toString(): string {
    return String(this.value);
  }
}
nameClasses('java.math', { BigInteger });

const wholeOf = (number: BigInteger | null): bigint => required(number, 'the other number').value;
const abs = (value: bigint): bigint => (value < 0n ? -value : value);

function divisor(value: bigint): bigint {
  if (value === 0n) throw exception('ArithmeticException', 'BigInteger divide by zero');
  return value;
}

function mod(value: bigint, modulus: bigint): bigint {
  if (modulus <= 0n) throw exception('ArithmeticException', 'BigInteger: modulus not positive');
  return ((value % modulus) + modulus) % modulus;
}

function gcd(first: bigint, second: bigint): bigint {
  let [a, b] = [abs(first), abs(second)];
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

function parse(text: string): BigInteger {
  if (/^[+-]?\d+$/.test(required(text, 'the text'))) return new BigInteger(BigInt(text));
  throw exception('NumberFormatException', `For input string: "${text}"`);
}

const OPERATIONS: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / divisor(b),
  remainder: (a, b) => a % divisor(b),
  max: (a: bigint, b: bigint) => (a > b ? a : b),
  min: (a: bigint, b: bigint) => (a < b ? a : b),
  mod,
  gcd,
};

export const bigIntegerClasses: ClassTable = {
  'java.math.BigInteger': {
    header: 'class BigInteger extends Number implements Comparable<BigInteger>',
    class: BigInteger,
    members: {
      ...forEach({ ZERO: 0n, ONE: 1n, TWO: 2n, TEN: 10n }, (name, value) => ({
        [`static final BigInteger ${name}`]: () => new BigInteger(value),
      })),
      'BigInteger(String text)': parse,
      'static BigInteger valueOf(long value)': (value: bigint) => new BigInteger(value),
      ...forEach(OPERATIONS, (name, operate) => ({
        [`BigInteger ${name}(BigInteger other)`]: ({ value }: BigInteger, other: BigInteger) =>
          new BigInteger(operate(value, wholeOf(other))),
      })),
      'BigInteger pow(int exponent)': ({ value }: BigInteger, exponent: number) => {
        if (exponent < 0) throw exception('ArithmeticException', 'Negative exponent');
        return new BigInteger(value ** BigInt(exponent));
      },
      'BigInteger negate()': ({ value }: BigInteger) => new BigInteger(-value),
      'BigInteger abs()': ({ value }: BigInteger) => new BigInteger(abs(value)),
      'int signum()': ({ value }: BigInteger) => compare(value, 0n),
      'String toString(int radix)': ({ value }: BigInteger, radix: number) =>
        value.toString(radix < 2 || radix > 36 ? 10 : radix),
      'int compareTo(BigInteger other)': 'compareTo',
    },
  },
};
