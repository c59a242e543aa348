// A network file is a header of four 32-bit numbers, then the weights as the kernel holds them.
// All of it is little-endian, as WebAssembly's memory is.

const MAGIC = 0x4e4e4954;
/** Raised whenever an input or a trait changes its meaning. */
const VERSION = 2;
const HEADER_BYTES = 16;

function checksumOf(bytes: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (let index = 0; index < bytes.length; index++)
    sum = Math.imul(sum ^ bytes[index], 0x01000193);
  return sum >>> 0;
}

function headerOf(weights: Uint8Array): number[] {
  return [MAGIC, VERSION, weights.length, checksumOf(weights)];
}

export function writeNetwork({ buffer, byteOffset, byteLength }: Int16Array): Uint8Array {
  const weights = new Uint8Array(buffer, byteOffset, byteLength);
  const file = new Uint8Array(HEADER_BYTES + byteLength);
  new Uint32Array(file.buffer, 0, 4).set(headerOf(weights));
  file.set(weights, HEADER_BYTES);
  return file;
}

export function readNetwork(file: Uint8Array): Int16Array {
  const header = new DataView(file.buffer, file.byteOffset);
  const weights = new Uint8Array(file.subarray(HEADER_BYTES));
  const isWhole =
    weights.length > 0 &&
    headerOf(weights).every((word, at) => word === header.getUint32(4 * at, true));
  if (!isWhole) throw new Error('The network is damaged, or of another version');
  return new Int16Array(weights.buffer);
}
