export interface TextSink {
  write(text: string): void;
  /** The line just written was not UTF-8. */
  noteLegacyLine(): void;
}

const HEAD_BYTES = 256;
/** A longer line is decoded in pieces. */
const MAX_HELD_BYTES = 1 << 20;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true, fatal: true });
const windows1252 = new TextDecoder('windows-1252');

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** UTF-16 has a byte order mark, or else zeros that pad each ASCII character. */
function utf16Of(head: Uint8Array): TextDecoder | undefined {
  const hasHighBytesAt = (parity: number): boolean =>
    (head[parity] === 0xfe && head[parity ^ 1] === 0xff) ||
    head.filter((byte, index) => index % 2 === parity && byte === 0 && head[index ^ 1] > 0).length >
      head.length / 8;
  if (hasHighBytesAt(1)) return new TextDecoder('utf-16le');
  return hasHighBytesAt(0) ? new TextDecoder('utf-16be') : undefined;
}

function isLineEnd(byte: number): boolean {
  return byte === 10 || byte === 13;
}

function concat(head: Uint8Array, tail: Uint8Array): Uint8Array {
  const joined = new Uint8Array(head.length + tail.length);
  joined.set(head);
  joined.set(tail, head.length);
  return joined;
}

/**
 * Turns bytes into text as they arrive. What is not UTF-8 is judged line by line, since collections
 * are often files in UTF-8 and Windows-1252 joined together.
 */
export class Decoder {
  readonly #sink: TextSink;
  #held: Uint8Array = new Uint8Array();
  #hasBegun = false;
  #utf16: TextDecoder | undefined;

  constructor(sink: TextSink) {
    this.#sink = sink;
  }

  write(bytes: Uint8Array): void {
    this.#held = concat(this.#held, bytes);
    if (this.#hasBegun || this.#held.length >= HEAD_BYTES) this.#drain(false);
  }

  end(): void {
    this.#drain(true);
  }

  #drain(atEnd: boolean): void {
    const held = this.#held;
    if (!this.#hasBegun) this.#utf16 = utf16Of(held.subarray(0, HEAD_BYTES));
    this.#hasBegun = true;
    const ready = held.subarray(0, atEnd || this.#utf16 ? held.length : this.#readyLength());
    this.#held = held.subarray(ready.length);
    const text = this.#utf16?.decode(ready, { stream: !atEnd }) ?? asUtf8(ready);
    if (text === undefined) this.#writeLines(ready);
    else this.#sink.write(text);
  }

  #readyLength(): number {
    const held = this.#held;
    const wholeLines = held.findLastIndex(isLineEnd) + 1;
    if (held.length - wholeLines < MAX_HELD_BYTES) return wholeLines;
    const lastCharacter = held.subarray(-4).findLastIndex((byte) => (byte & 0xc0) !== 0x80);
    return held.length - 4 + lastCharacter;
  }

  #writeLines(bytes: Uint8Array): void {
    for (let rest = bytes; rest.length > 0; ) {
      const line = rest.subarray(0, rest.findIndex(isLineEnd) + 1 || rest.length);
      rest = rest.subarray(line.length);
      const text = asUtf8(line);
      // Unless it streams, Node 20 takes Windows-1252 for Latin-1, which lacks dashes and quotes.
      // A byte order mark may have been put before text that is not UTF-8 after all.
      this.#sink.write(text ?? windows1252.decode(line, { stream: true }).replace(/^ï»¿/, ''));
      if (text === undefined) this.#sink.noteLegacyLine();
    }
  }
}
