// The primitive types, and the classes that stand for them.
import type { PrimitiveName } from '../parse/syntax.js';
import { classBounds } from './generics.js';
import { INT, type PrimitiveType, primitive, type Type } from './types.js';

const BOXES: Readonly<Record<PrimitiveName, string>> = {
  boolean: 'Boolean',
  byte: 'Byte',
  short: 'Short',
  char: 'Character',
  int: 'Integer',
  long: 'Long',
  float: 'Float',
  double: 'Double',
  void: 'Void',
};

const UNBOXED = new Map(
  Object.entries(BOXES)
    .filter(([name]) => name !== 'void')
    .map(([name, box]) => [`java.lang.${box}`, primitive(name as PrimitiveName)]),
);

export function boxName({ name }: PrimitiveType): string {
  return BOXES[name];
}

/** The primitive that a type is, or is a box of. */
export function unboxed(type: Type): PrimitiveType | undefined {
  if (type.kind === 'primitive') return type;
  return UNBOXED.get(classBounds(type)[0]?.symbol.name ?? '');
}

export function isNumeric(type: Type): boolean {
  return !['boolean', 'void', undefined].includes(unboxed(type)?.name);
}

export function isIntegral(type: Type): boolean {
  return isNumeric(type) && !['float', 'double'].includes(unboxed(type)?.name ?? '');
}

/** The type in which arithmetic on such numbers is done. */
export function promoted(...types: Type[]): PrimitiveType {
  const names = types.map((type) => unboxed(type)?.name);
  const widest = (['double', 'float', 'long'] as const).find((name) => names.includes(name));
  return widest ? primitive(widest) : INT;
}
