import type { Variant } from '../../rules/variant.ts';
import { Decoder } from '../pgn/decode.ts';
import { defineVariant, MAX_RULE_FILE_LENGTH } from './define.ts';

/** Whatever its encoding, this much of a file is either all of it or too long. */
export const RULE_FILE_BYTES_TO_READ = 4 * (MAX_RULE_FILE_LENGTH + 1);

/** The rule set of a file, in any of the encodings that game files are read in. */
export function defineFromBytes(bytes: Uint8Array): Variant {
  const pieces: string[] = [];
  const decoder = new Decoder({ write: (text) => pieces.push(text), noteLegacyLine: () => {} });
  decoder.write(bytes);
  decoder.end();
  return defineVariant(pieces.join(''));
}
