export interface TextSink {
  write(text: string): void;
  /** The line just written was not UTF-8. */
  noteLegacyLine(): void;
}

const SNIFF_BYTES = 256;
/** A longer line is decoded in pieces. */
const MAX_HELD_BYTES = 1 << 20;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

// Bytes 0x80 to 0x9f. Some releases of Node decode `windows-1252` as Latin-1, which lacks them.
const WINDOWS_1252_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decodeWindows1252(bytes: Uint8Array): string {
  let text = '';
  for (const byte of bytes) text += WINDOWS_1252_EXTRAS[byte - 0x80] ?? String.fromCharCode(byte);
  return text;
}

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** By its byte order mark, or else by the zero that pads each ASCII character. */
function sniffUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SNIFF_BYTES);
  const isPadded = (parity: number): boolean =>
    sample.filter((byte, index) => index % 2 === parity && byte === 0 && sample[index ^ 1] > 0)
      .length >
    sample.length / 8;
  if (isPadded(1)) return 'utf-16le';
  return isPadded(0) ? 'utf-16be' : undefined;
}

function isLineEnd(byte: number): boolean {
  return byte === LINE_FEED || byte === CARRIAGE_RETURN;
}

function concat(head: Uint8Array, tail: Uint8Array): Uint8Array {
  const joined = new Uint8Array(head.length + tail.length);
  joined.set(head);
  joined.set(tail, head.length);
  return joined;
}

/**
 * Turns bytes into text as they arrive. UTF-8 or Windows-1252 is decided line by line, since
 * collections are often files of both kinds joined together.
 */
export class Decoder {
  readonly #sink: TextSink;
  #held: Uint8Array = new Uint8Array();
  #sniffed = false;
  #utf16: TextDecoder | undefined;

  constructor(sink: TextSink) {
    this.#sink = sink;
  }

  write(bytes: Uint8Array): void {
    this.#held = concat(this.#held, bytes);
    if (this.#sniffed || this.#held.length >= SNIFF_BYTES) this.#drain(false);
  }

  end(): void {
    this.#drain(true);
  }

  #drain(atEnd: boolean): void {
    const held = this.#held;
    if (!this.#sniffed) {
      const encoding = sniffUtf16(held);
      this.#utf16 = encoding ? new TextDecoder(encoding) : undefined;
      this.#sniffed = true;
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
    const whole = decodeUtf8(bytes);
    if (whole !== undefined) {
      this.#sink.write(whole);
      return;
    }
    for (let start = 0; start < bytes.length; ) {
      const rest = bytes.subarray(start);
      const line = rest.subarray(0, rest.findIndex(isLineEnd) + 1 || rest.length);
      const text = decodeUtf8(line);
      // A byte order mark may have been put before text that is not UTF-8 after all.
      this.#sink.write(text ?? decodeWindows1252(line).replace(/^ï»¿/, ''));
      if (text === undefined) this.#sink.noteLegacyLine();
      start += line.length;
    }
  }
}
