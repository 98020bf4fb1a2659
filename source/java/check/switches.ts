import { reject } from '../compile-error.js';
import type { CaseNode, ExpressionNode, ExpressionOf, StatementOf } from '../parse/syntax.js';
import { unboxed } from './boxes.js';
import { branchOperand } from './branches.js';
import { assignTo, checkValue, convert, withArticle } from './conversions.js';
import { fieldOf } from './names.js';
import type { Jump, Operand, Scope } from './scope.js';
import { block, type Case, type Expression, newLabel, type Statement } from './tree.js';
import { type ClassSymbol, className, isString, type Type, typeName } from './types.js';

type SwitchNode = StatementOf<'switch'> | ExpressionOf<'switch'>;

export function checkSwitchStatement(node: StatementOf<'switch'>, scope: Scope): Statement {
  const label = newLabel();
  const { selector, cases } = checkCases(node, { kind: 'switch', label }, scope);
  const completes =
    label.isBroken ||
    !cases.some(({ isDefault }) => isDefault) ||
    (cases.at(-1)?.body.completes ?? true);
  return { kind: 'switch', label, selector, cases, completes, at: node.at };
}

export function checkSwitchExpression(node: ExpressionOf<'switch'>, scope: Scope): Operand {
  const { at } = node;
  const label = newLabel();
  const results: NonNullable<Jump['results']> = [];
  const { selector, cases } = checkCases(node, { kind: 'switchExpression', label, results }, scope);
  const open = node.cases.find(
    (each, index) => cases[index]?.body.completes && (each.isArrow || index === cases.length - 1),
  );
  if (open || results.length === 0)
    reject((open ?? node).at, 'This can reach its end without a value for the switch.');
  const named = cases.flatMap(({ labels }) => labels).length;
  if (!cases.some(({ isDefault }) => isDefault) && named !== enumConstantCount(selector.type)) {
    reject(at, 'This switch must give a value in every case, so it needs a default.');
  }
  return branchOperand(
    results.map(({ operand }) => operand),
    at,
    scope,
    (values, type) => {
      for (const [index, result] of results.entries()) result.value = values[index];
      return { kind: 'switch', label, selector, cases, type, at };
    },
  );
}

function enumOf(type: Type): ClassSymbol | undefined {
  return type.kind === 'class' && type.symbol.node.kind === 'enum' ? type.symbol : undefined;
}

function enumConstantCount(type: Type): number | undefined {
  return enumOf(type)?.node.members.filter(
    (each) => each.kind === 'field' && each.modifiers.has('enum'),
  ).length;
}

function checkCases(
  node: SwitchNode,
  jump: Jump,
  around: Scope,
): { selector: Expression; cases: Case[] } {
  const value = checkValue(node.selector, around);
  const plain = unboxed(value.type);
  if (
    !enumOf(value.type) &&
    !isString(value.type) &&
    !['byte', 'short', 'char', 'int'].includes(plain?.name ?? '')
  ) {
    reject(
      value.at,
      `A switch works on an int, a char, a String or an enum, and not on ${withArticle(typeName(value.type))}.`,
    );
  }
  const selector = convert(value, plain ?? value.type, around);
  const scope = around.child({ jump });
  const seen = new Set<unknown>();
  const once = (key: unknown, { at }: CaseNode | ExpressionNode) => {
    if (seen.has(key)) reject(at, 'This switch already has this case.');
    seen.add(key);
  };
  const cases = node.cases.map((each): Case => {
    const labels = each.labels.map((written) => {
      const label = checkLabel(written, selector.type, scope);
      once(
        label.kind === 'field' ? label.field : label.kind === 'constant' && label.value,
        written,
      );
      return label;
    });
    if (each.isDefault) once(jump, each);
    const statements = scope.checker.statements(each.body, scope);
    if (each.isArrow && jump.kind === 'switch' && statements.at(-1)?.completes) {
      jump.label.isBroken = true;
      statements.push({ kind: 'break', label: jump.label, completes: false, at: each.at });
    }
    return { labels, isDefault: each.isDefault, body: block(statements, each.at) };
  });
  return { selector, cases };
}

function checkLabel(node: ExpressionNode, type: Type, scope: Scope): Expression {
  const owner = enumOf(type);
  if (owner) {
    const field = node.kind === 'name' ? owner.field(node.name) : undefined;
    if (field && (owner.library || field.modifiers.has('enum')))
      return fieldOf(field, undefined, node.at);
    return reject(node.at, `A case here is the bare name of a constant of ${className(owner)}.`);
  }
  const label = assignTo(checkValue(node, scope), type, scope);
  if (label.kind === 'constant') return label;
  return reject(
    node.at,
    'A case must be a constant: a literal, or a final variable that is given one.',
  );
}
