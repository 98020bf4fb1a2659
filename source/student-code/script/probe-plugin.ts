import { mayBeMisspelt } from '../misspellings.js';
import { PROBES_NAME, REGISTRY_NAME } from '../probes.js';
import { type Babel, bodyOf, codeFrom, type NodePath, type SyntaxNode, wrap } from './babel.js';

const CHANGES_A_LIST = /^(push|pop|shift|unshift|splice|sort|reverse|fill|add|set|delete|clear)$/;
const CHANGES_AN_OBJECT = /^(assign|set|definePropert(y|ies)|deleteProperty)$/;
const DOES_NOTHING = /^(Block|Empty)Statement$|^(Function|Class)Declaration$/;
/** Where a missing member is a fair answer, or is about to be made, or fails anyway. */
const NO_PLAIN_READ = /^(callee|test|tag)$/;

/**
 * A Babel plugin that makes code tell the probes of the lines that it runs, the objects that it
 * changes, and the library's names that it reads. It runs on plain JavaScript.
 */
export function probePlugin(babel: Babel): object {
  const statement = codeFrom(babel, 'statement');
  const expression = codeFrom(babel, 'expression');
  let mayChangeCells = false;

  function reportLine({ node, parent, key }: NodePath): (() => void) | undefined {
    const isHeading = key === 'init' || key === 'left' || parent.type === 'LabeledStatement';
    if (DOES_NOTHING.test(node.type) || isHeading || !node.loc) return undefined;
    const report = statement(`${PROBES_NAME}.onLine?.(__filename, $$LINE)`, {
      $$LINE: { type: 'NumericLiteral', value: node.loc.start.line as never },
    });
    const siblings = typeof key === 'number' && (parent.consequent ?? parent.body);
    if (Array.isArray(siblings)) return () => siblings.splice(siblings.indexOf(node), 0, report);
    return () => wrap(node, (inner) => ({ type: 'BlockStatement', body: [report, inner] }));
  }

  /** In `a.b.c = 1`, both `a` and `a.b` are about to change. */
  function reportWrite(target: SyntaxNode | undefined): void {
    const object = target?.type === 'MemberExpression' ? target.object : undefined;
    if (!target?.loc || !object || object.type === 'Super') return;
    mayChangeCells ||= target.computed || /^(row|col)$/.test(target.property?.name ?? '');
    reportWrite(object);
    target.object = reported(object);
  }

  function reported($$OBJECT: SyntaxNode): SyntaxNode {
    const probe = $$OBJECT.type === 'ThisExpression' ? 'willWrite' : 'willWriteAnywhere';
    return expression(`${PROBES_NAME}.${probe}($$OBJECT)`, { $$OBJECT });
  }

  /** The callee stays as it is, since JavaScript quotes it in its errors. */
  function reportCall(path: NodePath): (() => void) | undefined {
    const changed = changedByCall(path);
    if (changed === undefined) return undefined;
    if (changed !== path.node.callee?.object) {
      mayChangeCells = true;
      return changed.type === 'SpreadElement' ? undefined : () => wrap(changed, reported);
    }
    let owner = changed;
    while (owner.object) owner = owner.object;
    const $$OWNER = /^(Identifier|ThisExpression)$/.test(owner.type)
      ? { ...owner }
      : expression('null');
    return () =>
      wrap(path.node, ($$CALL) =>
        expression(`(${PROBES_NAME}.willWrite($$OWNER), $$CALL)`, { $$OWNER, $$CALL }),
      );
  }

  function checkNames(owner: SyntaxNode, names: readonly string[]): () => void {
    const ownerName = (owner.property ?? owner).name ?? '';
    const doubtful = names.filter(
      (name) => owner.type !== 'Super' && mayBeMisspelt(ownerName, name),
    );
    return () => {
      for (const name of doubtful) {
        wrap(owner, ($$OWNER) =>
          expression(`${PROBES_NAME}.having($$OWNER, "${name}")`, { $$OWNER }),
        );
      }
    };
  }

  function post({ ast }: { ast: SyntaxNode }): void {
    const changes: ((() => void) | undefined)[] = [];
    const later = (change: (path: NodePath) => void) => (path: NodePath) => {
      changes.push(() => change(path));
    };
    mayChangeCells = false;
    babel.traverse.cache.clear();
    babel.traverse(ast, {
      Statement(path: NodePath) {
        if (path.getFunctionParent()) changes.push(reportLine(path));
      },
      AssignmentExpression: later(({ node }) => reportWrite(node.left)),
      UpdateExpression: later(({ node }) => reportWrite(node.argument)),
      UnaryExpression: later(
        ({ node }) => node.operator === 'delete' && reportWrite(node.argument),
      ),
      CallExpression: (path: NodePath) => void changes.push(reportCall(path)),
      MemberExpression(path: NodePath) {
        const { object, property, computed } = path.node;
        if (isUnpackedInto(path)) changes.push(() => reportWrite(path.node));
        else if (!computed && object && property?.name && isPlainRead(path))
          changes.push(checkNames(object, [property.name]));
      },
      VariableDeclarator({ node: { id, init } }: NodePath) {
        const names = (id?.properties ?? []).flatMap(({ key, value, computed }) =>
          !computed && value?.type === 'Identifier' ? (key?.name ?? []) : [],
        );
        if (init) changes.push(checkNames(init, names));
      },
    });
    // Innermost first, so that a node is whole before it is wrapped.
    for (const change of changes.reverse()) change?.();
    if (mayChangeCells)
      bodyOf(ast.program as SyntaxNode).unshift(
        statement(`${REGISTRY_NAME}.mayChangeCells = true`),
      );
  }

  return { post };
}

/** What a call such as `list.push(1)` changes, unless that is a list which its function has just made. */
function changedByCall(call: NodePath): SyntaxNode | undefined {
  const { object, property } = call.node.callee ?? {};
  if (!call.node.loc) return undefined;
  if (/^(Object|Reflect)$/.test(object?.name ?? '')) {
    return CHANGES_AN_OBJECT.test(property?.name ?? '') ? call.node.arguments?.[0] : undefined;
  }
  if (!CHANGES_A_LIST.test(property?.name ?? '')) return undefined;
  const binding = call.scope.getBinding(object?.name ?? '');
  const isLocal =
    binding?.constant && binding.path.getFunctionParent()?.node === call.getFunctionParent()?.node;
  return isLocal && binding.path.node.init?.type === 'ArrayExpression' ? undefined : object;
}

/** As in `[this.a, this.b] = pair`. */
function isUnpackedInto({ parent, parentPath, key }: NodePath): boolean {
  return (
    parent.type === 'ArrayPattern' ||
    (key === 'value' && parentPath?.parent.type === 'ObjectPattern')
  );
}

function isPlainRead({ key, parent }: NodePath): boolean {
  if (NO_PLAIN_READ.test(String(key)) || /Pattern$|^(Update|Rest)/.test(parent.type)) return false;
  if (parent.type === 'UnaryExpression') return parent.operator === '-' || parent.operator === '+';
  if (parent.type === 'BinaryExpression') {
    return ![parent.left, parent.right].some(
      (side) => side?.name === 'undefined' || side?.type === 'NullLiteral',
    );
  }
  return key !== 'left' && parent.type !== 'OptionalMemberExpression';
}
