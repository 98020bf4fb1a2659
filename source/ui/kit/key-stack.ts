import { type Binding, isCharacter, type Keymap, spellKeys } from './binding.js';

/** What one component asks of the keyboard. */
interface Claim {
  /** The screen is layer 0, and each pop-up has a higher one than those opened before it. */
  readonly layer: number;
  readonly keymap: Keymap;
  readonly typing?: Typing;
}

/** A text field's claim. The characters that it takes are no one's shortcuts. */
export interface Typing {
  takes(text: string): boolean;
  insert(text: string): void;
}

/** Decides who gets a key: only the top layer, and within it the newest claim that binds the key. */
export class KeyStack {
  readonly #claims = new Map<number, Claim>();
  readonly #listeners = new Set<() => void>();
  #summary = '';

  get topLayer(): number {
    return Math.max(0, ...Array.from(this.#claims.values(), ({ layer }) => layer));
  }

  /** Makes, replaces or withdraws a claim. A higher id is a newer claim. */
  set(id: number, claim: Claim | undefined): void {
    if (claim) this.#claims.set(id, claim);
    else this.#claims.delete(id);

    const shown = this.bindings().map((binding) => [spellKeys(binding), binding.label]);
    const summary = JSON.stringify([this.topLayer, shown]);
    if (summary === this.#summary) return;
    this.#summary = summary;
    for (const listener of this.#listeners) listener();
  }

  /** The bindings that work in a layer, each with only the keys that would reach it. */
  bindings(layer = this.topLayer): Binding[] {
    const claims = this.#claimsIn(layer);
    const taken = new Set<string>();
    const isTyped = (key: string): boolean =>
      isCharacter(key) && claims.some(({ typing }) => typing?.takes(key));

    const working: Binding[] = [];
    for (const binding of claims.flatMap(({ keymap }) => keymap)) {
      if (binding.enabled === false) continue;
      const keys = binding.keys.filter((key) => !taken.has(key) && !isTyped(key));
      for (const key of keys) taken.add(key);
      if (keys.length > 0 || binding.keys.length === 0) working.push({ ...binding, keys });
    }
    return working;
  }

  /** Runs the binding for the first of a key's names that has one. */
  press(names: readonly string[]): void {
    const bindings = this.bindings();
    const bindingFor = (name: string): Binding | undefined =>
      bindings.find(({ keys }) => keys.includes(name));
    const name = names.find(bindingFor);
    if (name !== undefined) bindingFor(name)?.run?.(name);
  }

  /** Gives text to the field that takes it, and says whether there was one. */
  type(text: string): boolean {
    const claim = this.#claimsIn(this.topLayer).find(({ typing }) => typing?.takes(text));
    claim?.typing?.insert(text);
    return claim !== undefined;
  }

  /** The newest first. */
  #claimsIn(layer: number): Claim[] {
    return [...this.#claims]
      .filter(([, claim]) => claim.layer === layer)
      .sort(([one], [other]) => other - one)
      .map(([, claim]) => claim);
  }

  /** Changes whenever the footer would. */
  readonly summary = (): string => this.#summary;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}
