import { defineVariant } from '../../notation/rule-file/define.ts';
import type { Variant } from '../../rules/variant.ts';
import chess from '../../variants/presets/chess.json' with { type: 'json' };

let defined: Variant | undefined;

/** The one rule file that PGN need not spell out, since every program knows it. */
export function ordinaryChess(): Variant {
  defined ??= defineVariant(chess);
  return defined;
}
