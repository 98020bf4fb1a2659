const TEXT_OR_COMMENT =
  /""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(\/\/[^\n]*|\/\*.*?\*\/)/gs;

/** Java source with spaces in place of its comments, and every line where it was. */
export function withoutComments(source: string): string {
  return source.replace(TEXT_OR_COMMENT, (match, comment?: string) =>
    comment ? comment.replace(/./g, ' ') : match,
  );
}
