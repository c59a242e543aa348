const strictUtf8 = new TextDecoder('utf-8', { fatal: true });
const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = {
  '255,254': 'UTF-16LE',
  '254,255': 'UTF-16BE',
};

/**
 * Stands in for chardet in the viewer's build. The reader of game files asks it only about
 * Unicode, and its tables for other encodings would cost an eighth of the viewer's size.
 */
export function analyse(bytes: Uint8Array): { name: string; confidence: number }[] {
  const marked = BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()];
  try {
    if (!marked) strictUtf8.decode(bytes);
    return [{ name: marked ?? 'UTF-8', confidence: 100 }];
  } catch {
    return [];
  }
}
