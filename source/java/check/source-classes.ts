// The symbols of the classes that a student declares.
import { reject } from '../compile-error.js';
import type { ClassNode, MethodNode, TypeNode } from '../parse/syntax.js';
import { declareClass, type TypePlace } from './declare-class.js';
import { accessOf } from './members.js';
import { resolveType } from './resolve-type.js';
import type { Scope } from './scope.js';
import {
  type ClassSymbol,
  type ClassType,
  CONSTRUCTOR,
  classType,
  isInterface,
  type TypeVariable,
  typeName,
} from './types.js';

/** An anonymous class or a lambda is given its `supertype`. */
export function declareSourceClass(
  node: ClassNode,
  around: Scope,
  supertype?: ClassType,
  isLambda = false,
): ClassSymbol {
  const outer = around.nearest('owner');
  const modifiers = impliedModifiers(node, around);
  const isStatic = modifiers.has('static');
  const hasOuterInstance = !!outer && !isStatic && (!!around.members || !around.body.isStatic);
  const { packageName } = around.file;
  const name = binaryName(node, around, isLambda);
  const methods = methodsOf(node);
  const scopeFor = (where: TypePlace, variables: readonly TypeVariable[]) =>
    withTypeVariables(
      where === 'header' ? header : body.child(where === 'static' ? { barrier: 'static' } : {}),
      variables,
    );
  const symbol: ClassSymbol = declareClass(
    { name, packageName, node, modifiers, isLambda, outer, hasOuterInstance },
    {
      object: () => around.lang('Object'),
      supertypes: () =>
        supertype ? givenSupertypes(supertype, around) : writtenSupertypes(symbol, header),
      methodNames: () => [...new Set(methods.map(symbolName))],
      methods: (name) => methods.filter((method) => symbolName(method) === name),
      field: (name) =>
        node.members.filter((each) => each.kind === 'field').find((each) => each.name === name),
      memberClass: (name) => {
        const member = node.members
          .filter((each) => each.kind === 'class')
          .find((each) => each.declaration.name === name);
        return member && declareSourceClass(member.declaration, body);
      },
      resolve: (type, where, variables) => resolveType(type, scopeFor(where, variables)),
    },
  );
  const header = withTypeVariables(
    around.child(isStatic ? { barrier: 'static' } : {}),
    symbol.typeParameters,
  );
  const body = header.child({ owner: symbol });
  around.checker.classScopes.set(symbol, body);
  return symbol;
}

export function withTypeVariables(around: Scope, variables: readonly TypeVariable[]): Scope {
  const scope = around.child();
  for (const variable of variables) scope.types.set(variable.name, variable);
  return scope;
}

const symbolName = ({ name, returns }: MethodNode) => (returns ? name : CONSTRUCTOR);

function impliedModifiers(node: ClassNode, around: Scope): Set<string> {
  const modifiers = new Set(node.modifiers);
  if (node.kind !== 'class') modifiers.add('static');
  if (node.kind === 'interface') modifiers.add('abstract');
  if (node.kind === 'record' || node.kind === 'enum') modifiers.add('final');
  if (around.members && isInterface(around.members)) modifiers.add('static').add('public');
  return modifiers;
}

/** A class that declares no constructor has one that takes nothing. */
function methodsOf(node: ClassNode): MethodNode[] {
  const methods = node.members.filter((member) => member.kind === 'method');
  const { kind, name, at } = node;
  if (kind === 'interface' || name === '' || methods.some(({ returns }) => !returns))
    return methods;
  const plain: MethodNode = {
    kind: 'method',
    name,
    modifiers: new Set([accessOf(node)]),
    typeParameters: [],
    parameters: [],
    isVarargs: false,
    throws: [],
    body: { kind: 'block', statements: [], at, end: at },
    at,
  };
  return [plain, ...methods];
}

const namesTaken = new WeakMap<ClassSymbol, Map<string, number>>();

function binaryName({ name }: ClassNode, around: Scope, isLambda: boolean): string {
  if (!around.nearest('owner')) return [around.file.packageName, name].filter(Boolean).join('.');
  const outer = around.thisClass;
  if (around.members) return `${outer.name}$${name}`;
  const counts = namesTaken.get(outer) ?? new Map<string, number>();
  const key = isLambda ? '$Lambda$' : name;
  const number = (counts.get(key) ?? 0) + 1;
  namesTaken.set(outer, counts.set(key, number));
  return isLambda ? `${outer.name}$${key}${number}` : `${outer.name}$${number}${name}`;
}

function givenSupertypes(supertype: ClassType, scope: Scope): ClassType[] {
  return isInterface(supertype.symbol) ? [scope.lang('Object'), supertype] : [supertype];
}

function writtenSupertypes(symbol: ClassSymbol, scope: Scope): ClassType[] {
  const { kind, superclass, interfaces } = symbol.node;
  const resolve = (node: TypeNode, mustBeInterface: boolean) => {
    const type = resolveType(node, scope);
    const name = typeName(type);
    if (type.kind !== 'class' || type.args.some(({ kind }) => kind === 'wildcard')) {
      return reject(node.at, `Nothing can inherit from ${name}.`);
    }
    if (isInterface(type.symbol) === mustBeInterface) return type;
    const advice = mustBeInterface
      ? 'a class; only a class can extend it, with "extends"'
      : 'an interface; a class "implements" it';
    return reject(node.at, `${name} is ${advice}.`);
  };
  const implied =
    kind === 'enum'
      ? classType(scope.lang('Enum').symbol, [classType(symbol)])
      : scope.lang(kind === 'record' ? 'Record' : 'Object');
  return [
    superclass ? resolve(superclass, false) : implied,
    ...interfaces.map((node) => resolve(node, true)),
  ];
}
