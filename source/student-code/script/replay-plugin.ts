import { PROBES_NAME, REGISTRY_NAME } from '../probes.js';
import { hasStandIn } from '../stand-ins.js';
import {
  type Babel,
  type BabelScope,
  codeFrom,
  type NodePath,
  type SyntaxNode,
  wrap,
} from './babel.js';

const WAITS = /^(then|catch|finally)$/;

/**
 * A Babel plugin that takes out what would make a replay differ from the first run: the real clock,
 * chance that has no seed, and work that is put off until a promise settles.
 */
export function replayPlugin(babel: Babel): object {
  const expression = codeFrom(babel, 'expression');
  const standIn = (name: string): string => `${REGISTRY_NAME}.standIns.${name}`;

  function meetMember({ node, key, scope }: NodePath): void {
    const { object, property, computed } = node;
    if (computed || !object || object.type === 'Super') return;
    const [owner = '', member = ''] = [(object.property ?? object).name, property?.name];
    const isReplaced = key !== 'left' && hasStandIn(owner, member) && isFromOutside(object, scope);
    if (isReplaced) wrap(object, () => expression(standIn(owner)));
    else if (key === 'callee' && WAITS.test(member)) passThrough(object, 'stalledIfPromise');
  }

  function meetCall({ node, scope }: NodePath): void {
    const isNow = node.callee?.name === 'Date' && node.arguments?.length === 0;
    if (!isNow || scope.getBinding('Date')) return;
    const date = `new Date(${standIn('Date')}.now())`;
    wrap(node, ({ type }) => expression(type === 'NewExpression' ? date : `${date}.toString()`));
  }

  function passThrough(node: SyntaxNode, probe: string): void {
    wrap(node, ($$VALUE) => expression(`${PROBES_NAME}.${probe}($$VALUE)`, { $$VALUE }));
  }

  function post({ ast }: { ast: SyntaxNode }): void {
    babel.traverse.cache.clear();
    babel.traverse(ast, {
      MemberExpression: { exit: meetMember },
      'CallExpression|NewExpression': { exit: meetCall },
      AwaitExpression: {
        exit: ({ node }: NodePath) => passThrough(node.argument as SyntaxNode, 'stalled'),
      },
    });
  }

  return { post };
}

/** Whether it is a global or comes from an import, for which Babel has written a variable. */
function isFromOutside(owner: SyntaxNode, scope: BabelScope): boolean {
  const { type, name = '' } = owner.object ?? owner;
  const declaration = scope.getBinding(name)?.path.node;
  return (
    type === 'Identifier' && (!declaration || (owner.object !== undefined && !declaration.loc))
  );
}
