// One student's page, in Markdown. It holds what the solution does, and never its code.
import type { OutputKind } from '../../files/replaceable.js';
import { type Grades, linesOf, type StudentGrade } from '../grade/grades.js';
import { criterionLabel } from './gradebook.js';

const SIGNATURE = 'Graded by critter-tui.';

export const FEEDBACK_PAGE: OutputKind = {
  name: 'a feedback page',
  recognises: (text) => text.trimEnd().endsWith(SIGNATURE),
};

/** `sceneFiles` has the path from the page to the world file of each failure that has one. */
export function formatFeedback(
  { title, criteria, outOf }: Grades,
  { submission, score, failures }: StudentGrade,
  sceneFiles: readonly (string | undefined)[],
): string {
  const rows = criteria.map((criterion, index) => {
    const [mark, earned] = failures[index] ? ['✗', 0] : ['✓', criterion.points];
    return `| ${mark} | ${asText(criterionLabel(criterion))} | ${earned} of ${criterion.points} |`;
  });
  const table = ['|   | Criterion | Points |', '| - | --------- | -----: |', ...rows].join('\n');

  // A class that does not load fails all of its criteria in the same words, which are said once.
  const texts = failures.map((failure) => (failure ? linesOf(failure).join('\n') : undefined));
  const sections = criteria.flatMap((criterion, index) => {
    const failure = failures[index];
    if (!failure || texts.indexOf(texts[index]) < index) return [];
    const others = texts.filter((text) => text === texts[index]).length - 1;
    const heading = `## ${asText(criterionLabel(criterion))}${others > 0 ? `, and ${others} more` : ''}`;
    const [sentence = '', ...details] = linesOf(failure);
    const block = details.length > 0 ? [asCode(details)] : [];
    return [heading, asText(sentence), ...block, ...howToWatch(sceneFiles[index])];
  });

  const opening = [
    `# ${asText(title)}: ${asText(submission)}`,
    `Score: **${score} of ${outOf}**`,
    table,
  ];
  return `${[...opening, ...sections, SIGNATURE].join('\n\n')}\n`;
}

function howToWatch(sceneFile: string | undefined): string[] {
  if (sceneFile === undefined) return [];
  const link = sceneFile
    .split('/')
    .map(encodeURIComponent)
    .join('/')
    .replace(/[()]/g, (bracket) => `\\${bracket}`);
  const name = sceneFile.split('/').at(-1);
  return [
    `To watch it, save [the scene](${link}) and run \`npx critter-tui open ${name} --load YOUR-FILE\`.`,
  ];
}

/** Markdown would take these for formatting, links or HTML. */
function asText(text: string): string {
  return withoutControls(text)
    .replace(/[\\`*_[\]<>|&~$@#]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/g, '\\$&')
    .trim();
}

function asCode(lines: readonly string[]): string {
  const text = lines.map(withoutControls).join('\n');
  const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}text\n${text}\n${fence}`;
}

function withoutControls(text: string): string {
  return text.replace(/[\t\n\r]/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');
}
