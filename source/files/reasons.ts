// The system's error codes, in plain words.

export const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links go round in a circle',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the file would be larger than the system allows',
  EROFS: 'the disk is read-only',
  EBUSY: 'another program is using it; close it there, and try again',
  EMFILE: 'too many files are open',
  EIO: 'the disk or the network drive failed',
};

export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}

export function reasonFor(error: unknown): string {
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  // This is how Windows refuses to replace a file that another program has open.
  const isHeld = process.platform === 'win32' && code === 'EPERM' && syscall === 'rename';
  return REASONS[isHeld ? 'EBUSY' : code] ?? message;
}
