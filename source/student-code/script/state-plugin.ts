import { PROBES_NAME, REGISTRY_NAME } from '../probes.js';
import { SELF_CONTAINED } from '../state/classes.js';
import { type Babel, bodyOf, codeFrom, type NodePath, type SyntaxNode } from './babel.js';
import { findClosures } from './closures.js';

const HARMLESS_VALUE = /Literal$|Function|^ClassExpression$/;

/**
 * A Babel plugin that lays a file's state open to the registry: its variables, its classes and
 * their #private fields. It runs last, on plain JavaScript.
 */
export function statePlugin(babel: Babel): object {
  const statement = codeFrom(babel, 'statement');
  const expression = codeFrom(babel, 'expression');

  /** First in the file, since a driver's `show()` keeps it from reaching its end. */
  function exposeVariables({ node, scope }: NodePath): void {
    const variables = Object.entries(scope.bindings).flatMap(([name, { kind, constant, path }]) => {
      const isBabelsHelper = kind === 'hoisted' && !path.node.loc;
      const isWatchdogs = kind === 'var' && /^_loop\d*$/.test(name) && !path.node.loc;
      return isBabelsHelper || isWatchdogs
        ? []
        : [{ name, kind, constant, declaration: path.parent }];
    });
    // A constant that the code assigns to has to stay one, so that the assignment fails.
    const stayConstant = variables
      .filter(({ kind, constant }) => kind === 'const' && !constant)
      .map(({ declaration }) => declaration);
    const entries = variables.map(({ name, kind, declaration }) => {
      if (stayConstant.includes(declaration)) return `["${name}"]: [() => ${name}]`;
      if (kind === 'const') declaration.kind = 'let';
      return `["${name}"]: [() => ${name}, (__value) => { ${name} = __value }]`;
    });
    bodyOf(node).unshift(statement(`${REGISTRY_NAME}.addVariables(__filename, { ${entries} })`));
  }

  function registerClass(node: SyntaxNode, isClosure: boolean): void {
    const members = bodyOf(node);
    const privates = (isStatic: boolean): string[] =>
      members
        .filter((member) => member.type === 'ClassPrivateProperty' && !!member.static === isStatic)
        .map(({ key }) => `#${key?.id?.name}`)
        .map((name) => `"${name}": [(o) => o.${name}, (o, value) => { o.${name} = value }]`);
    const methods = members.flatMap(({ type, key, loc, static: isStatic }) =>
      type === 'ClassMethod' && !isStatic && key?.name && loc
        ? `["${key.name}"]: [${loc.start.line}, ${loc.end.line}]`
        : [],
    );
    const facts = `{
      file: __filename,
      methods: { ${methods} },
      privateFields: { ${privates(false)} },
      privateStatics: { ${privates(true)} },
      hasPrivates: ${members.some(({ type, static: isStatic }) => /Private/.test(type) && !isStatic)},
      reportsWrites: true,
      isClosure: ${isClosure},
      needsArguments: ${members.some(unpacksArguments)},
    }`;
    for (const member of members) allowBlank(member, Boolean(node.superClass));
    // A private name parses only inside a class that declares it.
    const names = members.flatMap(({ type, key }) =>
      type === 'ClassPrivateProperty' ? `#${key?.id?.name};` : [],
    );
    const block = `static { ${REGISTRY_NAME}.addClass(this, ${facts}) }`;
    members.unshift(...bodyOf(expression(`class { ${block} ${names.join(' ')} }`)).slice(0, 1));
  }

  /** Only a class's own constructor can give an object its #private fields, so it must be able to idle. */
  function allowBlank(member: SyntaxNode, isDerived: boolean): void {
    if (/Property$/.test(member.type) && !member.static && member.value) {
      member.value = unlessBlank(member.value);
    }
    if (member.kind !== 'constructor') return;
    for (const parameter of member.params ?? []) {
      if (parameter.right) parameter.right = unlessBlank(parameter.right);
    }
    const body = isDerived ? `super(...${PROBES_NAME}.blank); return;` : 'return;';
    const wrapper = `class extends Object { constructor() { if (${PROBES_NAME}.blank) { ${body} } } }`;
    bodyOf(member).unshift(...bodyOf(bodyOf(expression(wrapper))[0] as SyntaxNode));
  }

  function unlessBlank(value: SyntaxNode): SyntaxNode {
    if (value.type !== 'TemplateLiteral' && HARMLESS_VALUE.test(value.type)) return value;
    return expression(`${PROBES_NAME}.blank ? void 0 : $$VALUE`, { $$VALUE: value });
  }

  function post({ ast }: { ast: SyntaxNode }): void {
    // The other plugins leave Babel's record of the scopes out of date.
    babel.traverse.cache.clear();
    const closures = findClosures(babel, ast);
    const changes: (() => void)[] = [];
    babel.traverse(ast, {
      Program: (path: NodePath) => void changes.push(() => exposeVariables(path)),
      Class: ({ node }: NodePath) =>
        void changes.push(() => registerClass(node, closures.has(node))),
      'FunctionDeclaration|FunctionExpression|ArrowFunctionExpression|ObjectMethod'({
        node,
      }: NodePath) {
        changes.push(() => markFunction(node, closures.has(node)));
      },
    });
    for (const change of changes) change();
  }

  /** Each gets a body of its own, so that none ends in the mark of a function inside it. */
  function markFunction(node: SyntaxNode, isClosure: boolean): void {
    const body = node.body as SyntaxNode;
    if (body.type !== 'BlockStatement') {
      node.body = statement('{ return $$VALUE }', { $$VALUE: body });
      for (const added of [node.body, ...bodyOf(node)]) added.loc = body.loc;
    }
    if (!isClosure) bodyOf(node).push(statement(`void "${SELF_CONTAINED}"`));
  }

  return { post };
}

function unpacksArguments({ kind, params = [] }: SyntaxNode): boolean {
  const isPlain = (parameter: SyntaxNode): boolean =>
    (parameter.left ?? parameter.argument ?? parameter).type === 'Identifier';
  return kind === 'constructor' && !params.every(isPlain);
}
