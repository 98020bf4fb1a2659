import { expect, test } from 'vitest';
import { csvLine } from '../../source/formats/csv.js';

test.each([
  [[-7, 0.5, true, false, null, 'ok'], '-7,0.5,true,false,,ok'],
  [['a,b', 'say "hi"', 'a;=1'], '"a,b","say ""hi""","a;=1"'],
  [['=1+1', '+1', '-7', '@A1', '\t=1'], "'=1+1,'+1,'-7,'@A1,'=1"],
  [['two\r\nlines', '\x1b[2J'], 'two lines,\ufffd[2J'],
])('writes %j', (cells, line) => {
  expect(csvLine(cells)).toBe(`${line}\n`);
});
