import { describe, expect, test } from 'vitest';
import { argumentField } from '../../../source/worlds/calls/argument-fields.js';
import { publicMethodsOf } from '../../../source/worlds/calls/method-call.js';
import { at, loadClasses } from '../../support/user-classes.js';

const TALKER = `export class Talker extends lib.Actor {
  constructor(turns: number[], color: lib.Color | null = null, home?: lib.Location, friend?: lib.Actor) {
    super();
    turns.push(0);
    console.log([turns.join(' '), color, home, friend?.constructor.name].join('|'));
  }
  speak(times = 1) {}
  private secret() {}
  protected family() {}
  #hidden() {}
  override act() {}
}`;

describe("a constructor's arguments", () => {
  test('come from a world file, with colours, locations and actors', async () => {
    const { run, printed } = await loadClasses(TALKER);
    const args = [[3, 90], { color: 'LIGHT_GRAY' }, { location: [2, 3] }, { actor: 1 }];
    run({ actors: [at('rock', 0, 0), { ...at('talker', 1, 1), args }] });
    expect(printed).toEqual(['3 90 0|#c0c0c0|(2, 3)|Rock']);
  });

  test('are made afresh for each actor that is scattered', async () => {
    const { run, printed } = await loadClasses(TALKER);
    run({ add: { 'talker([1])': 2 } });
    expect(printed).toEqual(['1 0|||', '1 0|||']);
  });

  test.each([
    [[3], 'turns takes a value such as [3], not 3'],
    [[], 'Talker(turns, color?, home?, friend?) cannot take 0 arguments'],
    [[[1], { color: 'rde' }], 'did you mean "red"?'],
    [[[1], null, { location: [1] }], 'args[2].location must be a row and a column'],
    [[[1], null, null, { actor: [4, 4] }], 'no actor is at (4, 4)'],
  ])('%j are refused', async (args, message) => {
    const { failure } = await loadClasses(TALKER);
    expect(failure({ actors: [{ ...at('talker', 1, 1), args }] }).message).toContain(message);
  });
});

test('public methods are listed under the class that supplies them', async () => {
  const { classes } = await loadClasses(TALKER);
  const names = publicMethodsOf(classes[0]).map(({ supplier, name }) => `${supplier}.${name}`);
  expect(names.slice(0, 3)).toEqual(['Talker.act', 'Talker.speak', 'Actor.getColor']);
});

test.each([
  ['Location', '(2, 3)', { location: [2, 3] }],
  ['info.gridworld.grid.Location', '2 -3', { location: [2, -3] }],
  ['Color | null', 'null', null],
  ['int[]', '0, 270', [0, 270]],
  ['int[]', 'new int[] {1, Location.HALF_LEFT}', [1, -45]],
  ['Location', 'new Location(2, 3)', { location: [2, 3] }],
  ['readonly number[]', '[0, 270]', [0, 270]],
  ['Actor[]', '#7 (1, 2)', [{ actor: 7 }, { actor: [1, 2] }]],
  ['string', 'hello there', 'hello there'],
  [undefined, '{"a": [1]}', { a: [1] }],
])('a %s can be typed as %s', (type, text, value) => {
  expect(argumentField({ name: 'it', type }).read(text, 'it')).toEqual(value);
});
