/** Long enough for any browser to have started reading the file. */
const KEEP_URL_MS = 60_000;

export function download(fileName: string, content: Blob | string, type = 'text/plain'): void {
  const href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type }),
  );
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
