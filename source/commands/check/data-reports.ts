import { csvLine } from '../../formats/csv.js';
import type { Entry } from '../../lab/check/entries.js';
import type { Problem } from '../../lab/check/problem.js';
import { suggestedCommand } from '../kit/suggested-command.js';

const COLUMNS = [
  'submission',
  'file',
  'class',
  'passed',
  'kind',
  'method',
  'message',
  'reproduce',
  'warnings',
];
/** JSON allows these as they are, but a terminal may obey them. */
const CONTROLS = /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu;

export function jsonReport(entries: readonly Entry[]): string {
  const data = entries.map(({ submission, file, className, problems, warnings }) => ({
    submission,
    file,
    class: className,
    passed: problems.length === 0,
    problems: problems.map(problemData),
    warnings: warnings.map(problemData),
  }));
  return `${JSON.stringify(data, null, 2).replace(CONTROLS, escaped)}\n`;
}

function problemData({ kind, method, lines, reproduce }: Problem): object {
  return { kind, method, message: lines.join('\n'), reproduce: suggestedCommand(reproduce) };
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A row an entry. The kind, method and command are those of its first problem. */
export function csvReport(entries: readonly Entry[]): string {
  const rows = entries.map(({ submission, file, className, problems, warnings }) => {
    const [first] = problems;
    return [
      ...[submission, file, className, first === undefined, first?.kind, first?.method],
      sentences(problems),
      first && suggestedCommand(first.reproduce),
      sentences(warnings),
    ];
  });
  return [COLUMNS, ...rows].map(csvLine).join('');
}

function sentences(problems: readonly Problem[]): string {
  return problems.map(({ lines }) => lines[0]).join(' ');
}
