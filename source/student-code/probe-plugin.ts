import { type Babel, codeFrom, type Path, type SyntaxNode } from './babel.js';
import { mayBeMisspelt } from './misspellings.js';
import { PROBES_NAME } from './probes.js';

const CHANGES_A_LIST = /^(push|pop|shift|unshift|splice|sort|reverse|fill|add|set|delete|clear)$/;
const DOES_NOTHING = /^(Block|Empty)Statement$|^(Function|Class)Declaration$/;
/** Where a missing member is a fair answer, or is about to be made, or fails anyway. */
const NO_PLAIN_READ = /^(callee|test|tag)$/;

/**
 * A Babel plugin that makes code tell the probes of the lines that it runs, the objects that it
 * changes and the library's names that it reads. It runs on plain JavaScript.
 */
export function probePlugin(babel: Babel): object {
  const statement = codeFrom(babel, 'statement');
  const expression = codeFrom(babel, 'expression');

  /** The node is changed in place, so that its parent need not be. */
  function wrap(node: SyntaxNode, make: (inner: SyntaxNode) => SyntaxNode): void {
    const inner = { ...node };
    for (const key of Object.keys(node)) Reflect.deleteProperty(node, key);
    Object.assign(node, make(inner), { loc: inner.loc });
  }

  function reportLine({ node, parent, key }: Path): (() => void) | undefined {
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
    reportWrite(object);
    target.object = expression(`${PROBES_NAME}.willWrite($$OBJECT)`, { $$OBJECT: object });
  }

  /** The callee stays as it is, since JavaScript quotes it in its errors. */
  function reportCall(call: SyntaxNode): void {
    let owner = call.callee?.object?.object;
    if (!owner || !CHANGES_A_LIST.test(call.callee?.property?.name ?? '')) return;
    while (owner.type === 'MemberExpression') owner = owner.object as SyntaxNode;
    if (owner.type !== 'Identifier' && owner.type !== 'ThisExpression') return;
    const $$OWNER = owner;
    wrap(call, ($$CALL) =>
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
    const later = (change: (path: Path) => void) => (path: Path) => {
      changes.push(() => change(path));
    };
    babel.traverse.cache.clear();
    babel.traverse(ast, {
      noScope: true,
      Statement(path: Path) {
        if (path.getFunctionParent()) changes.push(reportLine(path));
      },
      AssignmentExpression: later(({ node }) => reportWrite(node.left)),
      UpdateExpression: later(({ node }) => reportWrite(node.argument)),
      UnaryExpression: later(
        ({ node }) => node.operator === 'delete' && reportWrite(node.argument),
      ),
      CallExpression: later(({ node }) => reportCall(node)),
      MemberExpression(path: Path) {
        const { object, property, computed } = path.node;
        if (computed || !object || !property?.name || !isPlainRead(path)) return;
        changes.push(checkNames(object, [property.name]));
      },
      VariableDeclarator({ node: { id, init } }: Path) {
        const names = (id?.properties ?? []).flatMap(({ key, value, computed }) =>
          !computed && value?.type === 'Identifier' ? (key?.name ?? []) : [],
        );
        if (init) changes.push(checkNames(init, names));
      },
    });
    // Innermost first, so that a node is whole before it is wrapped.
    for (const change of changes.reverse()) change?.();
  }

  return { post };
}

function isPlainRead({ key, parent }: Path): boolean {
  if (NO_PLAIN_READ.test(String(key)) || /Pattern$|^(Update|Rest)/.test(parent.type)) return false;
  if (parent.type === 'UnaryExpression') return parent.operator === '-' || parent.operator === '+';
  if (parent.type === 'BinaryExpression') {
    return ![parent.left, parent.right].some(
      (side) => side?.name === 'undefined' || side?.type === 'NullLiteral',
    );
  }
  return key !== 'left' && parent.type !== 'OptionalMemberExpression';
}
