/** Long enough for any browser to have started reading the file. */
const KEEP_URL_MS = 60_000;

const LONGEST_PART = 60;

/** In local time, as `2027-01-31`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A name without its extension, from what tells the file apart. It is safe on any system. */
export function fileName(...parts: (string | false | undefined)[]): string {
  return parts
    .map((part) => (part || '').match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? '')
    .filter(Boolean)
    .map((words) => [...words].slice(0, LONGEST_PART).join(''))
    .join('-');
}

export function download(name: string, content: Blob | string, type = 'text/plain'): void {
  const href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** `stem` is the file's name without its ending. */
export function downloadPgn(stem: string, pgn: string): void {
  download(`${stem}.pgn`, pgn, 'application/x-chess-pgn');
}
