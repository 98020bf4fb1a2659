import type { Command } from 'commander';
import { spelled } from '../formats/fields.js';
import { strategyTypes } from '../lab/match/strategy-types.js';
import { builtInWorlds, kinds } from '../worlds/catalogue.js';
import type { Kind } from '../worlds/kind.js';
import { addCommand } from './kit/command.js';
import { print } from './kit/output.js';
import { formatTable } from './kit/table.js';

export function addListCommand(program: Command): void {
  addCommand(program, 'list', {
    summary: 'List the built-in worlds, actor types, settings and strategies.',
    examples: [['list', 'Every name that the other commands take']],
  }).action(list);
}

function list(): void {
  const sections = [
    section(
      'Worlds',
      builtInWorlds.map(({ name, description }) => [name, description]),
    ),
    ...kinds.map((kind) =>
      section(`Types in a ${kind.name} world (--add type=count)`, typesOf(kind)),
    ),
    ...kinds.map((kind) =>
      section(`Settings of a ${kind.name} world (--set name=value)`, settingsOf(kind)),
    ),
    section(
      'Strategies (play, match)',
      strategyTypes().map(({ name, summary }) => [name, summary]),
    ),
  ];
  print(sections.filter((text) => text !== '').join('\n\n'));
}

function section(title: string, rows: readonly (readonly string[])[]): string {
  return rows.length === 0 ? '' : `${title}\n${formatTable(rows).replace(/^/gm, '  ')}`;
}

/** The types of every built-in world of the kind, with the settings that each needs. */
function typesOf(kind: Kind): string[][] {
  const rows = new Map<string, string[]>();
  for (const { settings = {} } of kind.isSolo ? [] : kind.presets) {
    const needs = Object.entries(settings).map(([name, value]) => `with ${name}=${value}`);
    for (const { glyph, type, className } of kind.species(settings, [])) {
      if (!rows.has(type)) rows.set(type, [`${glyph} ${type}`, className, needs.join(' ')]);
    }
  }
  return [...rows.values()];
}

function settingsOf(kind: Kind): string[][] {
  return kind.settings(true, []).flatMap(({ name, description, field, fallback }) => {
    return [
      [name, `${description}; usually ${spelled(fallback)}`],
      ['', `  ${field.wanted}`],
    ];
  });
}
