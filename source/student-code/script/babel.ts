// The little of Babel's interface that the plugins use; jiti bundles Babel without its types.

export interface Babel {
  readonly template: Record<'statement' | 'expression', Template>;
  readonly traverse: ((root: SyntaxNode, visitor: object) => void) & {
    readonly cache: { clear(): void };
  };
}

interface Template {
  (code: string, options?: object): (parts?: object) => SyntaxNode;
  ast(code: string): SyntaxNode;
}

export interface SyntaxNode {
  type: string;
  start?: number;
  end?: number;
  /** Missing in what Babel has added itself. */
  loc?: { readonly start: { readonly line: number }; readonly end: { readonly line: number } };
  name?: string;
  kind?: string;
  operator?: string;
  static?: boolean;
  computed?: boolean;
  generator?: boolean;
  optional?: boolean;
  accessibility?: string;
  id?: SyntaxNode | null;
  key?: SyntaxNode;
  value?: SyntaxNode | null;
  argument?: SyntaxNode;
  left?: SyntaxNode;
  right?: SyntaxNode;
  object?: SyntaxNode;
  property?: SyntaxNode;
  callee?: SyntaxNode;
  parameter?: SyntaxNode;
  typeAnnotation?: SyntaxNode;
  superClass?: SyntaxNode | null;
  init?: SyntaxNode | null;
  consequent?: SyntaxNode | SyntaxNode[];
  properties?: SyntaxNode[];
  arguments?: SyntaxNode[];
  program?: SyntaxNode;
  params?: SyntaxNode[];
  body?: SyntaxNode | SyntaxNode[];
}

export interface NodePath {
  readonly node: SyntaxNode;
  readonly parent: SyntaxNode;
  readonly parentPath: NodePath | null;
  /** Which of its parent's parts it is. */
  readonly key: string | number;
  readonly scope: BabelScope;
  getFunctionParent(): NodePath | null;
  traverse(visitor: Record<string, (path: NodePath) => void>): void;
  ensureBlock(): void;
  get(key: 'body'): { unshiftContainer(key: 'body', node: SyntaxNode): void };
  insertBefore(node: SyntaxNode): void;
}

export interface BabelScope {
  readonly path: NodePath;
  readonly bindings: Readonly<Record<string, BabelBinding>>;
  generateUid(name: string): string;
  getBinding(name: string): BabelBinding | undefined;
}

interface BabelBinding {
  readonly kind: string;
  /** Whether nothing assigns to it. */
  readonly constant: boolean;
  readonly path: NodePath;
  readonly scope: BabelScope;
}

/** The statements of a file or a function, or the members of a class. */
export function bodyOf({ body }: SyntaxNode): SyntaxNode[] {
  return Array.isArray(body) ? body : bodyOf(body as SyntaxNode);
}

/** The node is changed in place, so that its parent need not be. */
export function wrap(node: SyntaxNode, make: (inner: SyntaxNode) => SyntaxNode): void {
  const inner = { ...node };
  for (const key of Object.keys(node)) Reflect.deleteProperty(node, key);
  Object.assign(node, make(inner), { loc: inner.loc });
}

/** Parses a piece of code in which `$$NAME` stands for a node. */
export function codeFrom({ template }: Babel, kind: 'statement' | 'expression') {
  const made = new Map<string, (parts?: object) => SyntaxNode>();
  return (code: string, parts?: Record<`$$${string}`, SyntaxNode>): SyntaxNode => {
    if (!made.has(code)) {
      made.set(code, template[kind](code, { placeholderPattern: /^\$\$[A-Z]+$/ }));
    }
    return made.get(code)?.(parts) as SyntaxNode;
  };
}
