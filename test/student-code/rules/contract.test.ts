import { describe, expect, test } from 'vitest';
import { at, loadClasses } from '../../support/user-classes.js';
import { builtInScene, worldOf } from '../../support/worlds.js';

const FAR = 'this.grid.get(new Location(4, 4))';
const scene = (type = 'mine') => ({ actors: [at(type, 1, 1), at('rock', 1, 2), at('rock', 4, 4)] });
const critter = (body, name = 'Mine') => `export class ${name} extends lib.Critter { ${body} }`;

async function violationsOf(source, file = scene()) {
  const { run, violations } = await loadClasses(source);
  run(file);
  return violations;
}

describe('a broken postcondition', () => {
  test('names the class, the method, the rule and the actor affected', async () => {
    expect(await violationsOf(critter(`processActors() { ${FAR}.removeSelfFromGrid() }`))).toEqual([
      {
        key: expect.any(String),
        className: 'Mine',
        method: 'processActors',
        rule: 'only the critter and the actors in its list may change',
        affected: 'rock #3 at (4, 4)',
        message:
          'Mine.processActors broke the rule that only the critter and the actors in its list ' +
          'may change: rock #3 at (4, 4) was removed.',
        isWarning: false,
      },
    ]);
  });

  const put = (row, col) => `new lib.Rock().putSelfInGrid(this.grid, new Location(${row}, ${col}))`;
  test.each([
    ['getActors() { this.setDirection(90); return [] }', 'mine #1 at (1, 1) turned'],
    [`getActors() { ${FAR}.setColor(Color.RED); return [] }`, 'rock #3 at (4, 4) changed colour'],
    [`getActors() { ${put(3, 3)}; return [] }`, 'rock #4 at (3, 3) was added'],
    ['processActors() { this.moveTo(new Location(0, 0)) }', '(1, 1) moved to (0, 0)'],
    [`processActors() { ${put(4, 4)} }`, 'rock #3 at (4, 4) was removed'],
    [`processActors(list) { list.push(${FAR}); list.at(-1).setDirection(45) }`, '(4, 4) turned'],
    ['getMoveLocations() { this.setDirection(90); return [] }', 'no actor may change'],
    ['getMoveLocations() {}', 'mine #1 at (1, 1) returned nothing'],
    ['selectMoveLocation() { return new Location(3, 3) }', 'returned (3, 3)'],
    [
      'selectMoveLocation(list) { list[0] = new Location(3, 3); return list[0] }',
      'returned (3, 3)',
    ],
    ['selectMoveLocation(list) { this.setColor(null); return list[0] }', 'changed colour'],
    ['makeMove() {}', 'and ended at (1, 1)'],
    ['makeMove() { this.removeSelfFromGrid() }', 'and ended out of the grid'],
    ['makeMove() {} selectMoveLocation() { return null }', 'was given null and ended at (1, 1)'],
    [`makeMove(to) { super.makeMove(to); ${FAR}.setDirection(45) }`, '(4, 4) turned'],
    [`makeMove(to) { super.makeMove(to); ${put(3, 3)} }`, '(3, 3) was added'],
  ])('is found in %s', async (body, words) => {
    expect(await violationsOf(critter(body))).toMatchObject([
      { method: body.split('(')[0], message: expect.stringContaining(words), isWarning: false },
    ]);
  });

  test('lets the world run on, and keeps its key', async () => {
    const { run, violations } = await loadClasses(critter('makeMove() {}'));
    expect(run(scene(), 4).stepCount).toBe(4);
    expect(violations).toHaveLength(4);
    expect(new Set(violations.map(({ key }) => key)).size).toBe(1);
  });

  test('is told before the error that it leads to', async () => {
    const { failure, violations } = await loadClasses(critter('getActors() {}'));
    expect(failure(scene()).place.method).toBe('Mine.processActors');
    expect(violations).toMatchObject([{ method: 'getActors' }]);
  });
});

test.each([
  'processActors(list) { list.pop().moveTo(new Location(3, 0)); this.setColor(null) }',
  'processActors() { new lib.Bug().putSelfInGrid(this.grid, new Location(3, 3)) }',
  'getActors() { this.setDirection(90); this.setDirection(0); return [] }',
  'selectMoveLocation(list) { return list.splice(0, 1)[0] }',
  'selectMoveLocation() { return new Location(1, 1) }',
  'selectMoveLocation() { return null }',
  'getMoveLocations() { return [new Location(4, 4)] }',
  'makeMove(to) { const from = this.location; this.moveTo(to); new lib.Rock().putSelfInGrid(this.grid, from) }',
  'processActors() { this.makeMove(this.location); this.getMoveLocations() } makeMove(to) { if (!to.equals(this.location)) this.moveTo(to) }',
  'makeMove = (to) => this.moveTo(to)',
])('allows %s', async (body) => {
  expect(await violationsOf(critter(body))).toEqual([]);
});

test.each([
  ['itself', 'export class Bird extends lib.Phoenix {}'],
  [
    'a new object',
    `export class Bird extends lib.Rock { removeSelfFromGrid() {
      const { grid } = this; super.removeSelfFromGrid(); new Bird().putSelfInGrid(grid, new Location(4, 0));
    } }`,
  ],
])('counts a rebirth as %s as part of the removal', async (_, bird) => {
  const crusher = critter('getMoveLocations() { return [new Location(3, 3)] }');
  const { run, violations } = await loadClasses(crusher + bird);
  const world = run({ actors: [at('mine', 0, 0), at('bird', 3, 3)] });
  expect(world.stats()).toMatchObject({ 'count.bird': 1, 'count.mine': 1 });
  expect(violations).toEqual([]);
});

describe("the Dementor's two exceptions", () => {
  const leaves = `processActors() { this.removeSelfFromGrid() } getMoveLocations() { return null }
    selectMoveLocation() { return null } makeMove() {}`;
  const stays = 'makeMove() {}';

  test.each([leaves, stays])('go to its name and its subclasses alone (%#)', async (body) => {
    const dementor = `${critter(body, 'Dementor')} export class Heir extends Dementor {}`;
    expect(await violationsOf(dementor, scene('dementor'))).toEqual([]);
    expect(await violationsOf(dementor, scene('heir'))).toEqual([]);
    expect(await violationsOf(critter(body))).toHaveLength(1);
  });

  test.each([
    'processActors() { this.moveTo(new Location(0, 0)) }',
    'makeMove() { this.moveTo(new Location(3, 3)) }',
  ])('do not cover %s', async (body) => {
    expect(await violationsOf(critter(body, 'Dementor'), scene('dementor'))).toHaveLength(1);
  });
});

test('overriding act is a warning in a Critter, and nothing in an Actor', async () => {
  expect(await violationsOf(critter('act() { super.act(); super.act() }'))).toMatchObject([
    { method: 'act', isWarning: true, message: expect.stringContaining('extend Actor') },
  ]);
  expect(await violationsOf('export class Mine extends lib.Actor { act() {} }')).toEqual([]);
});

describe('the built-in critters', () => {
  const names = [
    'Critter',
    'ChameleonCritter',
    'CrabCritter',
    'WizardCritter',
    'Dementor',
    'Phoenix',
  ];
  const copies = names.map((name) => `export class My${name} extends lib.${name} {}`).join('\n');

  test.each([{}, { rows: 7, cols: 7 }, { rows: 1, cols: 9 }, { unbounded: true }])(
    'keep the contract in %j',
    async (size) => {
      const { run, classes, violations } = await loadClasses(copies);
      for (let seed = 1; seed <= 4; seed++)
        run(builtInScene('gridworld', { ...size, seed }, classes), 30);
      for (let seed = 1; seed <= 4; seed++)
        run(builtInScene('circus', { ...size, seed }, classes), 30);
      run({ rows: 1, cols: 1, actors: [at('my-dementor', 0, 0)] });
      expect(violations).toEqual([]);
    },
  );

  test('run, tell and explain the same when they are watched', async () => {
    const namesakes = names.slice(1).map((name) => `export class ${name} extends lib.${name} {}`);
    const { run, runtime } = await loadClasses(namesakes.join('\n'));
    const circus = builtInScene('circus');
    const [watched, plain] = [[], []];
    const into = (told) => ({ isListening: true, hear: ({ sentence }) => told.push(sentence) });
    const world = run(circus, 10, into(watched));
    const twin = worldOf(circus);
    for (let step = 0; step < 10; step++) twin.step(into(plain));
    expect(watched).toEqual(plain);

    const { id } = twin.actorViews().find(({ actorType }) => actorType.type === 'wizard');
    const inWords = (phases) => phases.map(({ method, summary }) => [method, summary]);
    const phases = runtime.guard(world, () => world.explain(id));
    expect(phases).toHaveLength(5);
    expect(inWords(phases)).toEqual(inWords(twin.explain(id)));
  });

  test('are not watched at all', async () => {
    const { run } = await loadClasses(
      critter('processActors([other]) { this.seen = Object.getOwnPropertyNames(other) }'),
    );
    const world = run({ rows: 1, cols: 2, actors: [at('critter', 0, 0), at('mine', 0, 1)] });
    expect(world.snapshot().actors[1].state).toEqual({ seen: [] });
  });
});

test('a phase that throws, and is caught by the critter, leaves nothing watching the grid', async () => {
  const { run } = await loadClasses(
    critter(`processActors() { throw new Error('oops') }
      act() { try { super.act() } catch {} }`),
    'export class Next extends lib.Rock { act() { this.isWatched = this.grid.observer !== null } }',
  );
  const world = run({ actors: [at('mine', 0, 0), at('next', 1, 1)] }, 3);
  expect(world.snapshot().actors[1].state).toEqual({ isWatched: false });
});

describe('a change to a field', () => {
  const MEMBERS = `n = 0; #secret = 0; seen = []; big = new Map(Array.from({ length: 99 }, (_, n) => [n, 0]));
    tally = { n: 0, up() { this.n++ } };
    feed() { this.#secret++ }
    get far() { return this.grid.getActors().find((other) => other !== this) }`;
  const heard = async (method, code) => {
    const { run, violations } = await loadClasses(
      critter(`${MEMBERS}\n${method}(given) { ${code}; return super.${method}(given) }`),
    );
    run({ rows: 1, cols: 9, actors: [at('mine', 0, 0), at('mine', 0, 8)] }, 2);
    return violations.map(({ message, isWarning }) => [isWarning, message]);
  };

  test.each([
    ['getActors', 'this.n++', 'n of mine #1 at (0, 0), but no actor may change'],
    ['getActors', '[this.n] = [this.n + 1]', 'n of mine #1'],
    ['getActors', 'Object.assign(this, { n: 5 })', 'n of mine #1'],
    ['getActors', 'this.fresh = 1', 'fresh of mine #1'],
    ['getMoveLocations', 'this.feed()', '#secret of mine #1'],
    ['getMoveLocations', 'const { seen } = this; seen.push(1)', 'seen of mine #1'],
    ['getMoveLocations', 'this.big.set(98, 1)', 'big of mine #1'],
    ['selectMoveLocation', 'this.tally.up()', 'tally of mine #1'],
    ['getActors', 'this.far.n++', 'n of mine #2'],
    ['processActors', 'this.far.feed()', '#secret of mine #2 at (0, 8), but only the critter and'],
    ['makeMove', 'const { far } = this; far.seen.push(1)', 'seen of mine #2'],
  ])('in %s by %s draws one warning', async (method, code, words) => {
    expect(await heard(method, code)).toEqual([
      [true, expect.stringContaining(`Mine.${method} changed the field ${words}`)],
    ]);
  });

  test.each([
    ['processActors', 'this.n++; this.feed()'],
    ['processActors', 'given.push(this.far); new Mine().n++'],
    ['makeMove', 'this.seen.push(1)'],
    ['getActors', 'this.n++; this.n--; const list = []; list.push(1)'],
  ])('in %s by %s is allowed', async (method, code) => {
    expect(await heard(method, code)).toEqual([]);
  });

  test('is not looked for in a large table, whose keys are listed only once', async () => {
    const { run, printed } = await loadClasses(
      critter(`table = new Proxy({ ...Array(500).fill(0) }, {
        ownKeys(cells) { console.log('listed'); return Reflect.ownKeys(cells) } });
        getActors() { this.table[0] = 0; return [] }`),
    );
    run(scene(), 20);
    expect(printed).toEqual(['listed']);
  });
});
