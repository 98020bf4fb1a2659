import { expect, test } from 'vitest';
import { decodeText } from '../../source/formats/decode-text.js';

const TEXT = '3 4\n# café €5\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', utf16(TEXT)],
  ['UTF-16 LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 BE', utf16(TEXT).swap16()],
  ['UTF-16 BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from('3 4\n# caf\xe9 \x805\n', 'latin1')],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['a final Ctrl-Z', Buffer.from(`${TEXT}\x1a\r\n`)],
  ['a one-byte Ctrl-Z after UTF-16', Buffer.concat([utf16(TEXT), Buffer.of(0x1a)])],
])('reads %s', (_name, bytes) => {
  expect(decodeText(bytes, 'f')).toBe(TEXT);
});

test('keeps what follows a Ctrl-Z', () => {
  expect(decodeText(Buffer.from('1\x1a2'), 'f')).toBe('1\x1a2');
});

test.each([
  ['PK\x03\x04\x14\0\x06\0', 'f is a workbook or a document; save it as plain text or CSV.'],
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'f is not a text file.'],
])('refuses binary files (%#)', (bytes, message) => {
  expect(() => decodeText(Buffer.from(bytes, 'latin1'), 'f')).toThrow(message);
});
