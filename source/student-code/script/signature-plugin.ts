import type { ClassSignature, Parameter } from '../../worlds/calls/parameter.js';
import { SIGNATURE } from '../../worlds/calls/signatures.js';
import { type Babel, bodyOf, type NodePath, type SyntaxNode } from './babel.js';

const LITERAL_TYPES: Readonly<Record<string, string>> = {
  NumericLiteral: 'number',
  StringLiteral: 'string',
  BooleanLiteral: 'boolean',
};

/** A Babel plugin that gives each class its signature, before TypeScript's types are erased. */
export function signaturePlugin({ template }: Babel): object {
  function describeClasses(program: NodePath, { file }: { file: { code: string } }): void {
    program.traverse({
      Class({ node }) {
        const members = bodyOf(node);
        const signature = JSON.stringify(signatureFrom(members, file.code));
        const getter = `static get [Symbol.for('${SIGNATURE.description}')]() { return ${signature}; }`;
        members.push(...bodyOf(template.expression.ast(`class { ${getter} }`)));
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
