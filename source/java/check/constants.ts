// Works out constant expressions, which decide case labels, endless loops and narrowing.
import type { Constant, ExpressionNode } from '../parse/syntax.js';
import {
  doubleToInt,
  doubleToLong,
  longToFloat,
  longToInt,
  wrapLong,
} from '../runtime/arithmetic.js';
import type { Expression } from './tree.js';
import type { Type } from './types.js';

const nameOf = (type: Type) => (type.kind === 'primitive' ? type.name : 'String');

export function convertConstant(value: Constant, to: Type): Constant {
  if (typeof value !== 'number' && typeof value !== 'bigint') return value;
  const isLong = typeof value === 'bigint';
  const name = nameOf(to);
  if (name === 'double') return Number(value);
  if (name === 'float') return isLong ? longToFloat(value) : Math.fround(value);
  if (name === 'long') return isLong ? value : doubleToLong(value);
  const int = isLong ? longToInt(value) : doubleToInt(value);
  if (name === 'char') return int & 0xffff;
  const unused = name === 'byte' ? 24 : name === 'short' ? 16 : 0;
  return (int << unused) >> unused;
}

/** Gives a constant in place of an operation on constants, and anything else as it is. */
export function fold(expression: Expression): Expression {
  const value = constantValue(expression);
  const { type, at } = expression;
  return value === undefined ? expression : { kind: 'constant', value, type, at };
}

function constantValue(expression: Expression): Constant | undefined {
  const known = (part: Expression) => (part.kind === 'constant' ? part.value : undefined);
  switch (expression.kind) {
    case 'convert': {
      const value = known(expression.value);
      return value === undefined ? undefined : convertConstant(value, expression.type);
    }
    case 'unary': {
      const value = known(expression.operand);
      if (typeof value === 'boolean') return !value;
      if (value === undefined || typeof value === 'string') return undefined;
      if (expression.operator === '~') return ~value;
      if (typeof value === 'bigint') return wrapLong(-value);
      return nameOf(expression.type) === 'int' ? -value | 0 : -value;
    }
    case 'binary': {
      const [left, right] = [known(expression.left), known(expression.right)];
      if (left === undefined || right === undefined) return undefined;
      const { operator } = expression;
      return (
        compare(operator, left, right) ?? calculate(operator, left, right, nameOf(expression.type))
      );
    }
    case 'conditional': {
      const [test, ifTrue, ifFalse] = [expression.test, expression.ifTrue, expression.ifFalse].map(
        known,
      );
      if (test === undefined || ifTrue === undefined || ifFalse === undefined) return undefined;
      return test ? ifTrue : ifFalse;
    }
    default:
      return undefined;
  }
}

function compare(operator: string, left: Constant, right: Constant): boolean | undefined {
  const outcomes: Record<string, boolean> = {
    '==': left === right,
    '!=': left !== right,
    '<': left < right,
    '<=': left <= right,
    '>': left > right,
    '>=': left >= right,
  };
  return outcomes[operator];
}

function calculate(
  operator: string,
  left: Constant,
  right: Constant,
  type: string,
): Constant | undefined {
  if (type === 'boolean') {
    if (operator === '^') return left !== right;
    return operator.startsWith('&') ? left && right : left || right;
  }
  if (type === 'int' || type === 'long') {
    const bits = type === 'int' ? 32 : 64;
    const whole = calculateWhole(operator, BigInt(left), BigInt(right), bits);
    if (whole === undefined) return undefined;
    return type === 'int' ? longToInt(whole) : wrapLong(whole);
  }
  const [a, b] = [Number(left), Number(right)];
  const result = { '+': a + b, '-': a - b, '*': a * b, '/': a / b }[operator] ?? a % b;
  return type === 'float' ? Math.fround(result) : result;
}

/** Dividing by zero is no constant: it fails when the program runs. */
function calculateWhole(operator: string, a: bigint, b: bigint, bits: number): bigint | undefined {
  if (operator === '/') return b === 0n ? undefined : a / b;
  if (operator === '%') return b === 0n ? undefined : a % b;
  const shift = b & BigInt(bits - 1);
  const results: Record<string, bigint> = {
    '+': a + b,
    '-': a - b,
    '*': a * b,
    '&': a & b,
    '|': a | b,
    '^': a ^ b,
    '<<': a << shift,
    '>>': a >> shift,
    '>>>': BigInt.asUintN(bits, a) >> shift,
  };
  return results[operator];
}

/** Whether it is built only of what a constant expression may have. */
export function mayBeConstant(node: ExpressionNode): boolean {
  switch (node.kind) {
    case 'literal':
    case 'name':
      return true;
    case 'member':
      return mayBeConstant(node.target);
    case 'parentheses':
      return mayBeConstant(node.inner);
    case 'unary':
      return mayBeConstant(node.operand);
    case 'cast':
      return mayBeConstant(node.value);
    case 'binary':
      return [node.left, node.right].every(mayBeConstant);
    case 'conditional':
      return [node.test, node.ifTrue, node.ifFalse].every(mayBeConstant);
    default:
      return false;
  }
}
