import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import { TriagonalError } from '../notation/error.ts';
import { defineFromBytes, RULE_FILE_BYTES_TO_READ } from '../notation/rule-file/bytes.ts';
import { defineVariant } from '../notation/rule-file/define.ts';
import type { Variant, VariantLike } from '../rules/variant.ts';
import { isVariantId, VARIANT_IDS } from '../variants/built-in.ts';
import { PRESETS } from '../variants/presets/presets.ts';
import { explainFileError } from './files.ts';

/** A pipe gives its bytes piece by piece, and a device may never end. */
function readStart(path: string): Uint8Array {
  const bytes = new Uint8Array(RULE_FILE_BYTES_TO_READ);
  const file = openSync(path, 'r');
  try {
    let length = 0;
    for (let read = 1; read > 0 && length < bytes.length; length += read)
      read = readSync(file, bytes, length, bytes.length - length, null);
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

export function readRuleFile(path: string): Variant {
  try {
    return defineFromBytes(readStart(path));
  } catch (error) {
    if (!(error instanceof TriagonalError)) throw explainFileError(error, `read ${path}`);
    throw new TriagonalError(error.code, `${path}: ${error.message}`, error.details);
  }
}

export const VARIANT_CHOICES = `${[...VARIANT_IDS, ...PRESETS.map(({ id }) => id)].join(', ')}, or a rule file`;

export function parseVariantArgument(text: string): VariantLike {
  if (isVariantId(text)) return text;
  const preset = PRESETS.find(({ id }) => id === text);
  if (preset) return defineVariant(preset);
  if (/\.json$/i.test(text) || existsSync(text)) return readRuleFile(text);
  throw new InvalidArgumentError(`Choose ${VARIANT_CHOICES}.`);
}
