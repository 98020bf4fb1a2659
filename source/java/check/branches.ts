// The type of an expression that has one of several values: `?:` and `switch`.
import type { SourcePosition } from '../compile-error.js';
import { isNumeric, promoted, unboxed } from './boxes.js';
import {
  boxed,
  convert,
  finishAs,
  fitsAsConstant,
  plainOperand,
  requireValue,
} from './conversions.js';
import { commonSupertype } from './inference.js';
import type { Operand, Scope } from './scope.js';
import { isIdentical, isSubtype } from './subtyping.js';
import type { Expression } from './tree.js';
import { BOOLEAN, isPrimitive, type Type } from './types.js';

export function branchOperand(
  branches: readonly Operand[],
  at: SourcePosition,
  scope: Scope,
  build: (values: Expression[], type: Type) => Expression,
): Operand {
  const standalone = () => {
    const values = branches.map((branch) => requireValue(branch.finish()));
    const type = sharedType(values, scope);
    return build(
      values.map((value) => convert(value, type, scope)),
      type,
    );
  };
  const types = branches.map(({ type }) => type);
  const isPlain =
    types.every((type) => type && isNumeric(type)) ||
    types.every((type) => type && isBoolean(type));
  if (isPlain || types.every((type) => type && types[0] && isIdentical(type, types[0])))
    return plainOperand(standalone(), scope);
  return {
    at,
    description: [...new Set(branches.map(({ description }) => description))].join(' or '),
    fits: (target, mayBox) => branches.every((branch) => branch.fits(target, mayBox)),
    finish: (target) =>
      target
        ? build(
            branches.map((branch) => finishAs(branch, target, scope)),
            target,
          )
        : standalone(),
  };
}

const isBoolean = (type: Type) => unboxed(type)?.name === 'boolean';

function sharedType(values: readonly Expression[], scope: Scope): Type {
  const types = values.map(({ type }) => type);
  const [first] = types as [Type];
  if (types.every((type) => isIdentical(type, first))) return first;
  if (types.every(isBoolean)) return BOOLEAN;
  if (!types.every(isNumeric)) {
    return types
      .map((type) => boxed(type, scope))
      .reduce((one, other) => commonSupertype(one, other, scope.lang('Object')));
  }
  // As in `test ? letter : 0`, which is a char.
  const holds = (narrow: Type, value: Expression) =>
    isSubtype(unboxed(value.type) as Type, narrow) ||
    (isPrimitive(value.type, 'int') && fitsAsConstant(value, narrow));
  const fitting = types
    .map((type) => unboxed(type) as Type)
    .filter((narrow) => values.every((value) => holds(narrow, value)));
  return fitting.find((type) => !isPrimitive(type, 'int')) ?? promoted(...types);
}
