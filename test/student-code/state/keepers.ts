// Ways for a class to keep a number from turn to turn. `$` becomes a suffix that makes the names
// unique. `turn` changes the state, and leaves in `n` a number that depends on all of it.

export const CAPTURED = {
  'grid of its own': {
    members: 'a$ = new lib.UnboundedGrid()',
    turn: 'n = this.a$.getOccupiedLocations().length; this.a$.put(new Location(n, 0), 1)',
  },
  field: { members: 'a$ = 0', turn: 'n = ++this.a$' },
  private: { members: '#a$ = 0; #next$() { return ++this.#a$ }', turn: 'n = this.#next$()' },
  static: { members: 'static a$ = 0', turn: 'n = ++Mine.a$' },
  'private static': { members: 'static #a$ = [0]', turn: 'n = ++Mine.#a$[0]' },
  'module variable': { top: 'let a$ = 0', turn: 'n = ++a$' },
  'exported variable': { top: 'export let a$ = 0', turn: 'n = ++a$' },
  'module constant': {
    top: 'const a$ = { deep: [{ n: 0 }] }',
    members: 'b$ = a$.deep[0]',
    turn: 'this.b$.n++; n = a$.deep[0].n',
  },
  'constant drawn at random': { top: 'const a$ = [Math.random()]', turn: 'n = a$[0] * 1e6 | 0' },
  'kept Math.random': { top: 'const { random: a$, floor: f$ } = Math', turn: 'n = f$(a$() * 99)' },
  'secure random numbers': {
    turn: 'n = crypto.randomUUID().charCodeAt(0) + crypto.getRandomValues(new Uint16Array(1))[0]',
  },
  'map by actor': {
    top: 'const a$ = new Map()',
    turn: 'a$.set(this, (a$.get(this) ?? 0) + 1); n = a$.get(this) + a$.size',
  },
  'order of a set': {
    members: 'a$ = new Set([1, 2, 3])',
    turn: '[n] = this.a$; this.a$.delete(n); this.a$.add(n)',
  },
  'order of keys': {
    top: 'const a$ = { x: 1, y: 2, z: 3 }',
    turn: 'const [key] = Object.keys(a$); n = a$[key]; delete a$[key]; a$[key] = n',
  },
  'awkward keys': {
    members: 'a$ = Object.create(null); b$ = { class: 1, actor: 2, constructor: 3 }',
    turn: `n = this.a$.__proto__ = (this.a$.__proto__ ?? 0) + ++this.b$.constructor + ('toString' in this.a$)`,
  },
  helper: {
    top: `class Base$ { #n = 0; up() { return ++this.#n } }
      class Tally$ extends Base$ { #n; constructor(private owner, step = made$++) { super(); this.#n = owner.constructor.name.length + step }
        up() { return super.up() + (this.#n += 2) + made$ } }
      let made$ = 0`,
    members: 'a$ = new Tally$(this)',
    turn: 'n = this.a$.up() + (this.a$.owner === this)',
  },
  'subclass of a container': {
    top: 'class Bag$ extends Map { #n = 0; put() { return this.set(this.#n++ % 3, this.#n).get(0) } }',
    members: 'a$ = new Bag$()',
    turn: 'n = this.a$.put()',
  },
  cycle: {
    members: 'a$ = (() => { const x = { n: 1 }; x.next = { n: 5, next: x }; return x })()',
    turn: 'this.a$ = this.a$.next; n = this.a$.n++',
  },
  'long chain': {
    members: 'a$ = null',
    turn: 'for (let i = 0; i < 9; i++) this.a$ = { next: this.a$ }; for (let x = this.a$; x; x = x.next) n++',
  },
  'shared array': { members: 'a$ = [0]; b$ = this.a$', turn: 'this.a$[0]++; n = this.b$[0]' },
  undefined: {
    members: 'a$ = 1',
    turn: `this.a$ = this.a$ === null ? 1 : this.a$ ? undefined : null; n = String(this.a$).length`,
  },
  'deleted field': {
    members: '#p$; a$ = 1; b$ = 2',
    turn: `if ('a$' in this) delete this.a$; else this.a$ = 1; n = Object.keys(this).indexOf('a$')`,
  },
  'odd numbers': {
    members: 'a$ = [-0, NaN, -Infinity, 2n ** 70n]; b$ = new Array(3)',
    turn: `this.a$.push(this.a$.shift()); this.b$.tag = (this.b$.tag ?? 0) + 1;
      n = String(Object.is(this.a$[0], -0) || this.a$[0]).length + (1 in this.b$) + this.b$.tag`,
  },
  'built-in objects': {
    members: 'a$ = new Uint8Array(2); b$ = /a/g; c$ = new lib.Random(5)',
    turn: `this.a$[1] += 100; this.b$.test('aaa'); n = this.a$[1] + this.b$.lastIndex + this.c$.int(99)`,
  },
  'chosen function': {
    top: 'const a$ = [(x) => x + 1, (x) => x * 2]; const idle$ = Symbol()',
    members: 'b$ = a$[0]; c$ = idle$',
    turn: 'this.b$ = a$[1 - a$.indexOf(this.b$)]; n = this.b$(5) + (this.c$ === idle$)',
  },
  'property of a function': { top: 'function a$() {}', turn: 'n = a$.n = (a$.n ?? 0) + 1' },
  'own prototype': { turn: 'n = Mine.prototype.a$ = (Mine.prototype.a$ ?? 0) + 1' },
  frozen: {
    members: 'a$ = {}',
    turn: 'n = +Object.isFrozen(this.a$); this.a$ = n ? {} : Object.freeze({})',
  },
  'same location': {
    turn: 'n = +(this.a$ === this.location); if (this.random.int(3) === 0) this.a$ = this.location',
  },
  'listed location': {
    turn: 'const [cell] = this.grid.getEmptyLocations(); n = +(cell === this.a$); this.a$ = cell',
  },
  'same colour': {
    members: 'a$ = new Color(255, 0, 0)',
    turn: `for (const other of this.grid.getActors()) {
        n += (other.getColor() === Color.RED) + 2 * (other.getColor() === this.a$) + 4 * (other.getColor() === this.b$);
      }
      this.b$ = this.random.pick(this.grid.getActors()).getColor();
      if (this.random.int(4) === 0) this.setColor(this.random.pick([Color.RED, this.a$, this.b$]))`,
  },
  'carried actor': {
    turn: `const cell = this.grid.getRandomEmptyLocation();
      if (this.a$ && cell && !this.a$.getGrid()) { this.a$.putSelfInGrid(this.grid, cell); this.a$ = null }
      else if (!this.a$) { this.a$ = this.grid.getNeighbors(this.location)[0]; this.a$?.removeSelfFromGrid() }`,
  },
  'mark on a built-in actor': {
    turn: 'for (const other of this.grid.getActors()) n += other.a$ = (other.a$ ?? 0) + 1',
  },
  'mark on the grid': {
    turn: `this.b$ ??= [this.grid, this.random]; n = this.b$[0].a$ = (this.grid.a$ ?? 0) + this.b$[1].int(9)`,
  },
  'unexported actor with arguments': {
    top: `let laid$ = 0; class Egg$ extends lib.Rock { #ages; constructor(ages) { super(); this.#ages = [...ages]; laid$++ }
      putSelfInGrid(grid, cell) { laid$++; super.putSelfInGrid(grid, cell) }
      act() { if (this.#ages.pop() === undefined) this.removeSelfFromGrid() } }`,
    turn: `const cell = this.grid.getRandomEmptyLocation(); n = laid$;
      if (cell && this.random.int(3) === 0) new Egg$([1, 2, 3]).putSelfInGrid(this.grid, cell)`,
  },
};

/** Each with the words in which a save names the loss. */
export const LOST = {
  'closure in a field': {
    members: 'a$ = ((count) => () => ++count)(0)',
    turn: 'n = this.a$()',
    loss: 'Mine.a$ (a closure)',
  },
  'closure in a module': {
    top: 'const a$ = (() => { let count = 0; return { next() { return ++count } } })()',
    turn: 'n = a$.next()',
    loss: 'a$.next (a closure)',
  },
  'closure over a block': {
    top: 'let a$; { let count = 0; a$ = () => count++ }',
    turn: 'n = a$()',
    loss: 'a$ in mine0.ts (a closure)',
  },
  'closure that only writes': {
    top: 'const a$ = ((count) => () => () => [count] = [count + 1])(0)',
    turn: '[n] = a$()()',
    loss: 'a$ in mine0.ts (a closure)',
  },
  'closure behind a getter': {
    top: 'const a$ = ((count) => ({ get next() { return ++count } }))(0)',
    turn: 'n = a$.next',
    loss: 'a$ (a getter',
  },
  'class that is a closure': {
    top: 'const A$ = ((count) => class { next() { return ++count } })(0)',
    turn: 'n = new A$().next()',
    loss: 'A$ in mine0.ts (a closure)',
  },
  'class that is a closure, with only a subclass in use': {
    top: 'class B$ extends ((count) => class C$ { next() { return ++count } })(0) {}',
    turn: 'n = new B$().next()',
    loss: 'the local variables that C$ uses',
  },
  namespace: {
    top: 'namespace A$ { let count = 0; export function next() { return ++count } }',
    turn: 'n = A$.next()',
    loss: 'A$.next (a closure)',
  },
  'bound function': {
    top: 'const a$ = function () { return ++this.n }.bind({ n: 0 })',
    turn: 'n = a$()',
    loss: 'a$ in mine0.ts (a closure)',
  },
  generator: {
    top: 'function* count$() { for (let i = 0; ; ) yield i++ }',
    members: 'a$ = { deep: [count$()] }',
    turn: 'n = this.a$.deep[0].next().value',
    loss: 'Mine.a$ (a generator',
  },
  'generator in a module': {
    top: 'const a$ = (function* () { for (let i = 0; ; ) yield i++ })()',
    turn: 'n = a$.next().value',
    loss: 'a$ in mine0.ts (a generator',
  },
  iterator: {
    members: 'a$ = [...Array(99).keys()].values()',
    turn: 'n = this.a$.next().value',
    loss: 'Mine.a$ (a generator, an iterator',
  },
  WeakMap: {
    top: 'const a$ = new WeakMap()',
    turn: 'n = (a$.get(this) ?? 0) + 1; a$.set(this, n)',
    loss: 'a$ in mine0.ts (a WeakMap)',
  },
  Proxy: {
    members: 'a$ = new Proxy({ n: 0 }, {})',
    turn: 'n = ++this.a$.n',
    loss: 'Mine.a$ (a Proxy)',
  },
  'symbol key': {
    top: 'const a$ = Symbol()',
    turn: 'n = this[a$] = (this[a$] ?? 0) + 1',
    loss: 'Mine.Symbol() (a getter or a symbol)',
  },
  'two views of a buffer': {
    members: 'a$ = new Uint8Array(4); b$ = new Uint32Array(this.a$.buffer)',
    turn: 'this.a$[0]++; n = this.b$[0]',
    loss: 'Mine.b$ (two arrays over one buffer)',
  },
  'global variable': {
    top: 'const all$ = globalThis',
    turn: 'n = all$.count$ = (all$.count$ ?? 0) + 1',
    loss: 'the changes to globalThis',
  },
  'static field on a built-in class': {
    turn: 'n = lib.Rock.count$ = (lib.Rock.count$ ?? 0) + 1',
    loss: 'the changes to Rock',
  },
  'mark on a library function': {
    turn: 'n = lib.Bug.prototype.move.a$ = (lib.Bug.prototype.move.a$ ?? 0) + 1',
    loss: 'the changes to Bug.prototype.move',
  },
  'patched prototype': {
    turn: `const { turn } = lib.Bug.prototype;
      if (this.random.int(9) === 0) Object.assign(lib.Bug.prototype, { turn() { turn.call(this); turn.call(this) } });
      Array.prototype.last$ ??= function () { return this.at(-1) }; n = [1, 2].last$()`,
    loss: 'the changes to Array.prototype',
  },
  'unpacking constructor': {
    top: 'class A$ { #n; constructor({ n }) { this.#n = n } next() { return ++this.#n } }',
    members: 'a$ = new A$({ n: 0 })',
    turn: 'n = this.a$.next()',
    loss: 'Mine.a$ (an object whose constructor unpacks',
  },
};

/** A bug that prints each number, and steers by them all. */
export function classKeeping(keepers) {
  const all = (part, write = (code) => code) =>
    keepers.map((keeper, at) => write(keeper[part] ?? '').replaceAll('$', at)).join(';\n');
  return `${all('top')};
    export class Mine extends lib.Bug {
      ${all('members')};
      act() {
        const numbers = [];
        ${all('turn', (code) => `{ let n = 0; ${code}; numbers.push(n) }`)}
        console.log(numbers.join());
        this.setDirection(this.getDirection() + 45 * numbers.reduce((a, b) => a + b));
        super.act();
      }
    }`;
}
