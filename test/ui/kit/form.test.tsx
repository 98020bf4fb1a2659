import { expect, test, vi } from 'vitest';
import { field, oneOf, wholeNumber } from '../../../source/formats/fields.js';
import { InputError } from '../../../source/formats/input-error.js';
import { displayWidth } from '../../../source/terminal/text.js';
import { Form } from '../../../source/ui/kit/form.js';
import { Screen } from '../../../source/ui/kit/screen.js';
import { renderView } from '../../support/ink.js';
import { KEYS, paste } from '../../support/keys.js';

const settings = {
  rows: { label: 'Rows', field: wholeNumber(1, 99), initial: 10 },
  storage: { label: 'Storage', field: oneOf(['matrix', 'heap']) },
};
const name = { name: { label: 'Name', field: field('any text', String) } };

function show(fields, onSubmit = vi.fn()) {
  const quit = vi.fn();
  const view = renderView(
    <Screen keymap={[{ keys: ['q'], description: 'Quit', run: quit }]}>
      <Form fields={fields} onSubmit={onSubmit} />
    </Screen>,
  );
  return { ...view, onSubmit, quit };
}

test('a whole form can be filled in one chunk, typing over the suggestion', () => {
  const form = show(settings);
  form.type(`7\r${KEYS.left}\r`);
  expect(form.onSubmit).toHaveBeenCalledExactlyOnceWith({ rows: 7, storage: 'heap' });
});

test('a bad value gets the focus back, with the reason', () => {
  const form = show(settings);
  form.type('0\t\r');
  expect(form.text()).toContain('❯ Rows');
  expect(form.text()).toContain('✗ Rows must be a whole number from 1 to 99, not "0".');
  expect(form.onSubmit).not.toHaveBeenCalled();
});

test('a refusal of the whole is shown too', () => {
  const form = show(settings, () => {
    throw new InputError('Too small.');
  });
  form.type('\r\r');
  expect(form.text()).toContain('✗ Too small.');
});

test.each([
  ['arrows in an empty field', `${KEYS.left}${KEYS.left}b2`, 'b2'],
  ['Backspaces', 'a😀c\x7f\x7fb', 'ab'],
  ['an unused Ctrl+letter and the mouse', 'a\x07\x1b[<0;1;1Mb', 'ab'],
  ['shortcuts', 'q?', 'q?'],
])('typing survives %s', (_, input, expected) => {
  const form = show(name);
  form.type(`${input}\r`);
  expect(form.onSubmit).toHaveBeenCalledWith({ name: expected });
  expect(form.quit).not.toHaveBeenCalled();
});

test('? in an empty field opens the help and is not typed', () => {
  const form = show(name);
  form.press('?', 'x');
  expect(form.text()).toContain('This help');
  form.press('esc', 'a', 'enter');
  expect(form.onSubmit).toHaveBeenCalledWith({ name: 'a' });
});

test('long, wide text shows its end on one line and is kept whole', () => {
  const form = show(name);
  form.type(`${paste('日本'.repeat(100))}!\r`);
  expect(form.lines()[1]).toMatch(/^❯ Name {2}….*本!█$/);
  expect(displayWidth(form.lines()[1])).toBeLessThanOrEqual(80);
  expect(form.onSubmit).toHaveBeenCalledWith({ name: `${'日本'.repeat(100)}!` });
});
