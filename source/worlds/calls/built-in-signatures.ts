import { BreedingFish, Fish } from '../../engine/fish/index.js';
import {
  Actor,
  BoundedGrid,
  BoxBug,
  Bug,
  CrabCritter,
  Critter,
  Dementor,
  Flower,
  Rock,
} from '../../engine/gridworld/index.js';
import type { ClassSignature, MethodSignature, Parameter } from './parameter.js';

/**
 * The public members of the library's classes. An override is listed only where it is first
 * declared, since a running class still knows which methods it has.
 */
const MEMBERS = new Map<object, readonly string[]>([
  [
    Actor,
    [
      'act()',
      'getColor()',
      'getDirection()',
      'getGrid()',
      'getLocation()',
      'moveTo(location: Location)',
      'putSelfInGrid(grid: Grid, location: Location)',
      'removeSelfFromGrid()',
      'setColor(color: Color)',
      'setDirection(direction: number)',
      'toString()',
    ],
  ],
  [BoundedGrid, ['constructor(rows: number, cols: number)']],
  [Rock, ['constructor(color?: Color)']],
  [Flower, ['constructor(color?: Color)']],
  [Bug, ['constructor(color?: Color)', 'canMove()', 'move()', 'turn()']],
  [BoxBug, ['constructor(sideLength?: number)']],
  [
    Critter,
    [
      'getActors()',
      'getMoveLocations()',
      'makeMove(location: Location)',
      'processActors(actors: Actor[])',
      'selectMoveLocation(locations: Location[])',
    ],
  ],
  [CrabCritter, ['getLocationsInDirections(directions: number[])']],
  [Dementor, ['constructor(victim?: Actor)']],
  [
    Fish,
    [
      'act()',
      'emptyNeighbors()',
      'isInEnvironment()',
      'move()',
      'moveTo(position: Position)',
      'nextLocation()',
      'showMe()',
      'toString()',
    ],
  ],
  [
    BreedingFish,
    [
      'breed()',
      'die()',
      'forwardNeighbors()',
      'generateChild(position: Position)',
      'getColor()',
      'getDirection()',
      'getFacing()',
      'setColor(color: Color)',
      'setDirection(direction: number)',
    ],
  ],
]);

export function builtInSignature(Class: object): ClassSignature | undefined {
  const members = MEMBERS.get(Class)?.map(parseMember);
  if (members === undefined) return undefined;
  const isConstructor = ({ name }: MethodSignature): boolean => name === 'constructor';
  return {
    constructors: members.filter(isConstructor).map(({ parameters }) => parameters),
    methods: members.filter((member) => !isConstructor(member)),
  };
}

function parseMember(member: string): MethodSignature {
  const parameters = [...member.matchAll(/(\w+)(\??): ([^,)]+)/g)].map(
    ([, name = '', mark, type]): Parameter => ({ name, type, isOptional: mark === '?' }),
  );
  return { name: member.slice(0, member.indexOf('(')), parameters };
}
