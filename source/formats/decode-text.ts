import { InputError } from './input-error.js';

const CTRL_Z = '\x1a';
const SAMPLE_BYTES = 1024;
/** How workbooks, zipped documents, PDF and rich text begin. */
const DOCUMENT_SIGNATURES = ['PK\x03\x04', '\xd0\xcf\x11\xe0', '%PDF-', '{\\rtf'];

/** The text of a file, however an editor or a spreadsheet encoded it, with LF line ends. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const start = String.fromCharCode(...bytes.subarray(0, SAMPLE_BYTES));
  if (DOCUMENT_SIGNATURES.some((signature) => start.startsWith(signature))) {
    throw new InputError(`${name} is a workbook or a document; save it as plain text or CSV.`);
  }
  const utf16 = utf16Order(start);
  const text = utf16 ? decodeUtf16(bytes, utf16) : decodeBytes(bytes);
  if (text.includes('\0')) throw new InputError(`${name} is not a text file.`);
  return withoutEndMark(text).replace(/\r\n?/g, '\n');
}

/** With no byte-order mark, UTF-16 shows by the zero byte beside each ASCII character. */
function utf16Order(start: string): string | undefined {
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';
  const zerosAt = (parity: number): number =>
    [...start].filter((byte, index) => byte === '\0' && index % 2 === parity).length;
  if (zerosAt(1) > start.length / 4) return 'utf-16le';
  return zerosAt(0) > start.length / 4 ? 'utf-16be' : undefined;
}

function decodeUtf16(bytes: Uint8Array, order: string): string {
  // DOS's `copy` appends its end mark as one byte, whatever the encoding.
  const hasStrayMark = bytes.length % 2 === 1 && bytes.at(-1) === CTRL_Z.charCodeAt(0);
  return new TextDecoder(order).decode(hasStrayMark ? bytes.subarray(0, -1) : bytes);
}

function decodeBytes(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node decode this as Latin-1, which has no € or curly quotes.
    const text = new TextDecoder('windows-1252').decode(bytes, { stream: true });
    return text.replace(/^\xef\xbb\xbf/, '');
  }
}

function withoutEndMark(text: string): string {
  const mark = text.indexOf(CTRL_Z);
  const isFinal = mark >= 0 && text.slice(mark).replaceAll(CTRL_Z, '').trim() === '';
  return isFinal ? text.slice(0, mark) : text;
}
