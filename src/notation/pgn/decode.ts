import { analyse } from 'chardet';

export interface TextSink {
  write(text: string): void;
  /** The line just written was not UTF-8. */
  noteLegacyLine(): void;
}

/** Below this, chardet has met bytes that the encoding does not allow. */
const SURE = 80;
const HEAD_BYTES = 256;
/** A longer line is decoded in pieces. */
const MAX_HELD_BYTES = 1 << 20;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
const windows1252 = new TextDecoder('windows-1252');

function unicodeEncodingOf(bytes: Uint8Array): string | undefined {
  return analyse(bytes).find(
    ({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence >= SURE,
  )?.name;
}

/** chardet knows UTF-16 only by its byte order mark; without one, zeros pad each ASCII character. */
function unmarkedUtf16(head: Uint8Array): string | undefined {
  const isPadded = (parity: number): boolean =>
    head.filter((byte, index) => index % 2 === parity && byte === 0 && head[index ^ 1] > 0).length >
    head.length / 8;
  if (isPadded(1)) return 'UTF-16LE';
  return isPadded(0) ? 'UTF-16BE' : undefined;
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
 * Turns bytes into text as they arrive. chardet is asked about each line that is not ASCII, since
 * collections are often files in UTF-8 and Windows-1252 joined together.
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
    if (!this.#hasBegun) {
      const head = held.subarray(0, HEAD_BYTES);
      const encoding = unmarkedUtf16(head) ?? unicodeEncodingOf(head);
      if (encoding?.startsWith('UTF-16')) this.#utf16 = new TextDecoder(encoding);
      this.#hasBegun = true;
    }
    const length = atEnd || this.#utf16 ? held.length : this.#readyLength();
    this.#held = held.subarray(length);
    if (this.#utf16) this.#sink.write(this.#utf16.decode(held, { stream: !atEnd }));
    else this.#writeLines(held.subarray(0, length));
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
      if (line.every((byte) => byte < 0x80) || unicodeEncodingOf(line) === 'UTF-8') {
        this.#sink.write(utf8.decode(line));
        continue;
      }
      // Unless it streams, Node 20 takes Windows-1252 for Latin-1, which lacks dashes and quotes.
      const text = windows1252.decode(line, { stream: true });
      // A byte order mark may have been put before text that is not UTF-8 after all.
      this.#sink.write(text.replace(/^ï»¿/, ''));
      this.#sink.noteLegacyLine();
    }
  }
}
