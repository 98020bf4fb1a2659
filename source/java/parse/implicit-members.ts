// The members that enums and records have without declaring them.
import { reject, type SourcePosition } from '../compile-error.js';
import { arrayOf } from './read-types.js';
import { parseMethodSignature } from './signatures.js';
import type {
  ClassNode,
  ExpressionNode,
  MemberNode,
  MethodNode,
  StatementNode,
  TypeNode,
} from './syntax.js';

export function enumMethods({ name, at }: ClassNode): MethodNode[] {
  const self: TypeNode = { kind: 'named', name, at };
  return [
    { ...generated('static void values()', at), returns: arrayOf(self) },
    { ...generated('static void valueOf(java.lang.String name)', at), returns: self },
  ];
}

export function recordMembers(
  record: ClassNode,
  { parameters: components, isVarargs }: Pick<MethodNode, 'parameters' | 'isVarargs'>,
  written: readonly MemberNode[],
): MemberNode[] {
  const { at } = record;
  const stray = written.find((each) => each.kind === 'field' && !each.modifiers.has('static'));
  if (stray) reject(stray.at, 'The fields of a record are declared in its header.');
  const unfinished = written.find(
    (each) =>
      each.kind === 'method' &&
      !each.returns &&
      !each.constructorCall &&
      each.parameters.length !== components.length,
  );
  if (unfinished) reject(unfinished.at, 'This constructor of a record must start with this(...).');
  const fields = components.flatMap(({ type, ...component }): MemberNode[] =>
    type ? [{ ...component, kind: 'field', type, modifiers: new Set(['private', 'final']) }] : [],
  );
  const plain = { ...generated('void plain()', at), isGenerated: false };
  const accessors = components.map(({ name, type, at }): MethodNode => {
    const statements = [{ kind: 'return', value: ownField(name, at), at } as const];
    return { ...plain, name, returns: type, body: { kind: 'block', statements, at, end: at } };
  });
  const canonical: MethodNode = {
    ...generated('Canonical()', at),
    name: record.name,
    parameters: components,
    isVarargs,
    body: { kind: 'block', statements: [], at, end: at },
  };
  const implicit = [
    canonical,
    ...accessors,
    generated('java.lang.String toString()', at),
    generated('boolean equals(java.lang.Object other)', at),
    generated('int hashCode()', at),
  ].filter((method) => !written.some((each) => isSameMethod(each, method)));
  return [...fields, ...written, ...implicit].map(withAssignments);
}

/** A compact constructor ends by giving each field its parameter. */
function withAssignments(member: MemberNode): MemberNode {
  if (member.kind !== 'method' || !member.isGenerated || !member.body) return member;
  const assignments = member.parameters.map(({ name, at }): StatementNode => {
    const [target, value] = [ownField(name, at), { kind: 'name', name, at } as const];
    return { kind: 'expression', value: { kind: 'assign', operator: '', target, value, at }, at };
  });
  const body = { ...member.body, statements: [...member.body.statements, ...assignments] };
  return { ...member, isGenerated: false, body };
}

function generated(signature: string, at: SourcePosition): MethodNode {
  return { ...parseMethodSignature(`public ${signature}`, at), isGenerated: true };
}

function ownField(name: string, at: SourcePosition): ExpressionNode {
  return { kind: 'member', target: { kind: 'this', at }, name, at };
}

function isSameMethod(member: MemberNode, method: MethodNode): boolean {
  const key = ({ name, parameters }: MethodNode) => [name, ...parameters.map(typeName)].join();
  return member.kind === 'method' && key(member) === key(method);
}

function typeName({ type }: { type?: TypeNode }): string {
  if (type?.kind === 'array') return `${typeName({ type: type.element })}[]`;
  return type && type.kind !== 'wildcard' ? type.name : '';
}
