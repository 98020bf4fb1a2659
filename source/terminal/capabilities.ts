// What a terminal can show, judged from its environment.

export type ColorDepth = 'none' | '16' | '256' | 'truecolor';

type EnvironmentVariables = Readonly<Record<string, string | undefined>>;

const TRUECOLOR_TERMS = /direct|truecolor|kitty|alacritty|ghostty|wezterm|foot/;

/** The colours of a terminal. Unlike chalk, this obeys `NO_COLOR` and pays no heed to `CI`. */
export function colorDepth(
  env: EnvironmentVariables = process.env,
  platform: string = process.platform,
): ColorDepth {
  const { NO_COLOR, COLORTERM = '', TERM = '' } = env;
  if (NO_COLOR || TERM === 'dumb') return 'none';
  if (/^(truecolor|24bit)$/i.test(COLORTERM) || TRUECOLOR_TERMS.test(TERM)) return 'truecolor';
  if (platform === 'win32') return 'truecolor';
  return TERM.includes('256') ? '256' : '16';
}

/** Whether to keep to ASCII: when `--ascii` asks for it, or the locale is not UTF-8. */
export function needsAscii(
  requested = false,
  env: EnvironmentVariables = process.env,
  platform: string = process.platform,
): boolean {
  if (requested) return true;
  if (platform === 'win32') return false;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // With no locale at all, as in most containers, the terminal is nearly always a UTF-8 one.
  return Boolean(locale) && !/utf-?8/i.test(locale ?? '');
}
