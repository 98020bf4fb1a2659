import type { ClassSignature, Parameter } from '../worlds/calls/parameter.js';
import { SIGNATURE } from '../worlds/calls/signatures.js';

// The little of Babel's interface that is used here; jiti bundles Babel without its types.
interface Babel {
  readonly template: { readonly expression: { ast(code: string): SyntaxNode } };
}

interface SyntaxNode {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly name?: string;
  readonly kind?: string;
  readonly static?: boolean;
  readonly computed?: boolean;
  readonly optional?: boolean;
  readonly accessibility?: string;
  readonly key?: SyntaxNode;
  readonly left?: SyntaxNode;
  readonly right?: SyntaxNode;
  readonly argument?: SyntaxNode;
  readonly parameter?: SyntaxNode;
  readonly typeAnnotation?: SyntaxNode;
  readonly params?: readonly SyntaxNode[];
  readonly body?: { readonly body: SyntaxNode[] };
}

interface Path {
  readonly node: SyntaxNode;
  traverse(visitor: Record<string, (path: Path) => void>): void;
}

const LITERAL_TYPES: Readonly<Record<string, string>> = {
  NumericLiteral: 'number',
  StringLiteral: 'string',
  BooleanLiteral: 'boolean',
};

/** A Babel plugin that gives each class its signature, before TypeScript's types are erased. */
export function signaturePlugin({ template }: Babel): object {
  function describeClasses(program: Path, { file }: { file: { code: string } }): void {
    program.traverse({
      Class({ node }) {
        const members = node.body?.body ?? [];
        const signature = JSON.stringify(signatureFrom(members, file.code));
        const getter = `static get [Symbol.for('${SIGNATURE.description}')]() { return ${signature}; }`;
        members.push(...(template.expression.ast(`class { ${getter} }`).body?.body ?? []));
      },
    });
  }
  return { visitor: { Program: describeClasses } };
}

function signatureFrom(members: readonly SyntaxNode[], code: string): ClassSignature {
  const named = members
    .filter((member) => member.type === 'ClassMethod' && !member.static && !member.computed)
    .map((member) => ({
      member,
      name: member.key?.name ?? '',
      parameters: (member.params ?? [])
        .filter(({ name }) => name !== 'this')
        .map((node) => parameterFrom(node, code)),
    }));
  return {
    constructors: named.flatMap(({ member, parameters }) =>
      member.kind === 'constructor' ? [parameters] : [],
    ),
    methods: named.flatMap(({ member: { kind, accessibility = 'public' }, name, parameters }) =>
      kind === 'method' && accessibility === 'public' && name ? [{ name, parameters }] : [],
    ),
  };
}

function parameterFrom(node: SyntaxNode, code: string): Parameter {
  if (node.parameter) return parameterFrom(node.parameter, code);
  if (node.type === 'RestElement') return { name: `...${node.argument?.name}`, isOptional: true };
  if (node.left) {
    const { name, type = LITERAL_TYPES[node.right?.type ?? ''] } = parameterFrom(node.left, code);
    return { name, type, isOptional: true };
  }
  const type = node.typeAnnotation?.typeAnnotation;
  return {
    name: node.name ?? 'options',
    type: type && code.slice(type.start, type.end),
    isOptional: node.optional,
  };
}
