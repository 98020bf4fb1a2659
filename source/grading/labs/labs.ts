import { isNearMiss } from '../near-miss.js';
import { dementorLab } from './dementor-lab.js';
import type { Lab } from './lab.js';
import type { LabName } from './lab-names.js';
import { phoenixLab } from './phoenix-lab.js';
import { wizardLab } from './wizard-lab.js';

export const LABS: readonly Lab[] = [wizardLab, dementorLab, phoenixLab];

export function labOfType(type: LabName): Lab {
  return LABS.find((lab) => lab.type === type) as Lab;
}

export function labNamed(className: string): Lab | undefined {
  return LABS.find(({ BuiltIn }) => BuiltIn.name === className);
}

export function labNearlyNamed(className: string): Lab | undefined {
  return LABS.find(({ BuiltIn }) => isNearMiss(className, BuiltIn.name));
}
