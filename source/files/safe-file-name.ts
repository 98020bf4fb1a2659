const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Bidi_Control}]|[. ]$/gu;
const WINDOWS_DEVICE = /^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i;

/** Anyone's text as one name in a folder, which Windows, macOS and Linux all accept. */
export function safeFileName(text: string): string {
  return text.replace(FORBIDDEN, '_').replace(WINDOWS_DEVICE, '_');
}
