// What a terminal can show, judged from its environment.
import { release } from 'node:os';
import isUnicodeSupported from 'is-unicode-supported';

export type ColorDepth = 'none' | '16' | '256' | 'truecolor';

type EnvironmentVariables = Readonly<Record<string, string | undefined>>;

const WINDOWS_11 = 22_000;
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

/** Whether to keep to ASCII: when `--ascii` asks for it, or the terminal or locale has no more. */
export function needsAscii(
  requested = false,
  env: EnvironmentVariables = process.env,
  platform: string = process.platform,
): boolean {
  if (requested) return true;
  // Windows 11 opens consoles in Windows Terminal, which then sets none of its variables.
  if (platform === 'win32') return !isUnicodeSupported() && windowsBuild() < WINDOWS_11;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // With no locale at all, as in most containers, the terminal is nearly always a UTF-8 one.
  return !isUnicodeSupported() || (Boolean(locale) && !/utf-?8/i.test(locale ?? ''));
}

function windowsBuild(): number {
  return Number(release().split('.')[2]);
}
