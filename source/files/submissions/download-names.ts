// The names that Canvas and Moodle give to what students hand in. They follow Canvas's
// lib/content_zipper.rb and Moodle's mod/assign/classes/downloader.php.

/** `doejo_LATE_101_9001_Jumper.java`, or `doejo_101_text.html` for an answer typed in a box. */
const CANVAS =
  /^(?<student>[\p{L}\p{M}\p{N}_]*?)(?<late>_LATE|_late)?_(?<id>\d+)_(?:(?<upload>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$/u;
const ANONYMOUS_CANVAS =
  /^(?<late>LATE_)?(?<student>anon_[A-Za-z\d]{5})_(?:(?<upload>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$/;
/** The folder `Jo Doe_4711_assignsubmission_file`, or a file whose name begins so. */
const MOODLE = /^(?<student>.+?)(?:_(?<id>\d+))?_assignsubmission(?:_[a-z]+)?(?:_(?<file>.+)?)?$/;
/** What Canvas adds to a file that is handed in again (a UUID after seven), or a browser to a download. */
const COPY_NUMBER = /(?:-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|-\d+|[ +]?\(\d+\))+(?=\.[^.]+$)/;

export interface DownloadName {
  readonly student: string;
  readonly id: string | null;
  readonly isLate: boolean;
  /** The name of the student's file. Empty for a folder of them. */
  readonly file: string;
  /** Canvas's number for the file, which is higher for a later one. */
  readonly upload: number | null;
}

export function readDownloadName(name: string, isFolder: boolean): DownloadName | undefined {
  const patterns = isFolder ? [MOODLE] : [MOODLE, ANONYMOUS_CANVAS, CANVAS];
  const parts = patterns.map((pattern) => pattern.exec(name)?.groups).find(Boolean);
  if (parts === undefined) return undefined;
  return {
    student: parts.student || (parts.id ?? name),
    id: parts.id ?? null,
    isLate: parts.late !== undefined,
    file: parts.file ?? parts.page ?? '',
    upload: parts.upload === undefined ? null : Number(parts.upload),
  };
}

/** `Jumper-1.java` is `Jumper.java`. */
export function withoutCopyNumber(file: string): string {
  return file.replace(COPY_NUMBER, '');
}
