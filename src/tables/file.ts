import { decodeRole, roleOf, sideOf } from '../rules/piece.ts';
import type { Variant } from '../rules/variant.ts';
import { hasPawn, type Material, nameOf, normalised } from './material.ts';

/** Raise it whenever the layout or the codes change: older files are then built again. */
const VERSION = 1;
const NEWLINE = 10;

type Bytes = Uint8Array<ArrayBuffer>;

/** Where built tables are kept between runs. */
export interface TableStore {
  /** Undefined if there is no such file. */
  read(name: string): Promise<Bytes | undefined>;
  write(name: string, file: Bytes): Promise<void>;
}

/** All that a table depends on. Without pawns that is little, so the two Raumschachs share theirs. */
function headerOf(variant: Variant, material: Material): string {
  const { files, ranks, levels, pieces, key } = variant;
  const men = normalised(material).map((piece) => {
    const { slides, leaps } = pieces[decodeRole(roleOf(piece))];
    return { side: sideOf(piece), slides, leaps };
  });
  return JSON.stringify({
    format: 'triagonal-table',
    version: VERSION,
    box: [files, ranks, levels],
    men,
    rules: hasPawn(material) ? key : undefined,
  });
}

/** The digits only keep rule sets apart by name; it is the header that is compared. */
export function fileNameOf(variant: Variant, material: Material): string {
  const hash = [...headerOf(variant, material)].reduce(
    (sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193),
    0,
  );
  return `${nameOf(variant, material)}-${(hash >>> 0).toString(16)}.gz`;
}

async function passThrough(parts: Bytes[], stream: GenericTransformStream): Promise<Bytes> {
  const output = new Blob(parts).stream().pipeThrough(stream);
  return new Uint8Array(await new Response(output).arrayBuffer());
}

/** A line of JSON, then White's codes and Black's, in gzip, whose CRC-32 is the checksum. */
export async function saveCodes(
  store: TableStore,
  variant: Variant,
  material: Material,
  codes: readonly Uint8Array[],
): Promise<void> {
  const header = new TextEncoder().encode(`${headerOf(variant, material)}\n`);
  const file = await passThrough([header, ...(codes as Bytes[])], new CompressionStream('gzip'));
  await store.write(fileNameOf(variant, material), file);
}

/** Undefined if the file is missing, unreadable, damaged, cut short or of other rules. */
export async function loadCodes(
  store: TableStore,
  variant: Variant,
  material: Material,
): Promise<Uint8Array[] | undefined> {
  const content = await store
    .read(fileNameOf(variant, material))
    .then((file) => file && passThrough([file], new DecompressionStream('gzip')))
    .catch(() => undefined);
  if (!content) return undefined;
  const headerEnd = content.indexOf(NEWLINE);
  const header = new TextDecoder().decode(content.subarray(0, Math.max(0, headerEnd)));
  if (header !== headerOf(variant, material)) return undefined;
  const codes = content.subarray(headerEnd + 1);
  return [codes.subarray(0, codes.length / 2), codes.subarray(codes.length / 2)];
}
