import { stringify } from 'csv-stringify/sync';

type CsvCell = boolean | number | string | null | undefined;

/** One row, with its line end. A spreadsheet reads numbers as numbers, and never runs text. */
export function csvLine(cells: readonly CsvCell[]): string {
  return stringify([cells], {
    escape_formulas: true,
    // Spreadsheets in much of Europe split an unquoted cell at a semicolon.
    quoted_match: ';',
    cast: {
      boolean: String,
      number: (number) => ({ value: String(number), escape_formulas: false }),
      string: withoutControls,
    },
  });
}

/** A CSV is often printed to a terminal, which would obey control characters. */
function withoutControls(text: string): string {
  return text
    .replace(/[\t\n\r]+/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd')
    .trimStart();
}

/** What a CSV begins with. Excel reads one as UTF-8 only after a byte-order mark. */
export function csvStart(wantsMark = false): string {
  return wantsMark ? '\ufeff' : '';
}
