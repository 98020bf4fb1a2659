import type { Json } from '../../formats/scene.js';
import type { MethodSignature } from './parameter.js';
import { signatureOf } from './signatures.js';

/** A method that a user can call on an actor. */
export interface PublicMethod extends MethodSignature {
  readonly key: string;
  /** The class whose version of it runs. */
  readonly supplier: string;
}

/** A call, as plain data. */
export interface MethodCall {
  /** The actor's id. */
  readonly id: number;
  /** The method's key. */
  readonly method: string;
  readonly args: Json[];
}

/** Those that a class supplies itself come first, then its parent's, each lot in name order. */
export function publicMethodsOf(Class: { readonly prototype: object }): PublicMethod[] {
  const prototypes: object[] = [];
  for (let at = Class.prototype; at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    prototypes.push(at);
  }
  const declared = new Map(
    prototypes
      .toReversed()
      .flatMap((prototype) => signatureOf(prototype.constructor)?.methods ?? [])
      .map((method) => [method.key ?? method.name, method]),
  );
  return prototypes.flatMap((prototype) =>
    [...declared]
      .filter(([key]) => prototypes.find((owner) => Object.hasOwn(owner, key)) === prototype)
      .map(([key, method]) => ({ ...method, key, supplier: prototype.constructor.name }))
      .sort((a, b) => a.name.localeCompare(b.name, 'en')),
  );
}
