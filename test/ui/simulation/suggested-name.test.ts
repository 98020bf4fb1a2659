import { expect, test } from 'vitest';
import { suggestedName } from '../../../source/ui/simulation/popups/suggested-name.js';

test.each([
  ['Random walk', 'random-walk.gif'],
  ['BugRunner.java', 'bug-runner.gif'],
  ['étang.json', 'étang.gif'],
])('%s is offered the name %s', (title, name) => {
  expect(suggestedName(title, '.gif')).toBe(name);
});
