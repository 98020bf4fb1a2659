import { Option } from 'commander';
import { type Field, seedField } from '../../formats/fields.js';

/** A flag such as `--steps <n>`, whose value is read by a field. */
export function flag<Value>(usage: string, description: string, field: Field<Value>): Option {
  const option = new Option(usage, description);
  return option.argParser((text) => field.read(text, `--${option.name()}`));
}

/** A flag that may be given many times. Its value is a list of texts, empty if it never was. */
export function repeatedFlag(usage: string, description: string): Option {
  const option = new Option(usage, description);
  return option.argParser((text, earlier: string[]) => [...earlier, text]).default([], 'none');
}

export function seedFlag(): Option {
  return flag('--seed <n>', 'Any whole number; the same seed gives the same run', seedField);
}

export function loadFlag(): Option {
  return repeatedFlag('--load <file>', 'Run a file of your own classes; repeatable');
}

/** For every command that writes CSV, which then begins it with `csvStart`. */
export function bomFlag(): Option {
  return new Option('--bom', 'Begin the CSV with a byte-order mark, which Excel needs');
}
