import { toEnglishLetters } from '../../notation/german-letters.ts';
import { isWrittenMove } from '../../notation/move-syntax.ts';
import { createNotice, type VariantEvidence } from '../../notation/notice.ts';
import type { Movetext, WrittenMove } from '../../notation/pgn/movetext.ts';
import { isMoveOfAnyVariant } from '../../notation/pgn/prose.ts';
import type { GameRecord } from '../../notation/pgn/record.ts';
import { RULES_TAG } from '../../notation/pgn/tags.ts';
import { defineVariant } from '../../notation/rule-file/define.ts';
import { parseVariant } from '../../notation/variant-id.ts';
import type { VariantId, VariantLike } from '../../rules/variant.ts';
import { isVariantId, VARIANT_IDS, VARIANTS } from '../../variants/built-in.ts';
import { translateMovetext } from './german.ts';
import { ordinaryChess } from './ordinary-chess.ts';
import { type Refused, type Replayed, replay, withDetails } from './replay.ts';

const RAUMSCHACHS: readonly VariantId[] = ['raumschach', 'raumschach-classic'];

/** Other spellings of the `Variant` tag, in lower case and with only their letters and digits. */
const SPELLINGS: ReadonlyMap<string, readonly VariantId[]> = new Map([
  ['raumschach', RAUMSCHACHS],
  ['raumschachnormalform', ['raumschach-classic']],
  ['raumschachclassic', ['raumschach-classic']],
  ['classicraumschach', ['raumschach-classic']],
  ['hdc', ['hdc']],
  ['hyperdimension', ['hdc']],
  ['hyperdimensionchess', ['hdc']],
]);
const NAMES_CHESS = ['chess', 'standard', 'normal'];
const NAMES_NOTHING = ['', 'fromposition', '3d', '3dchess'];

function variantsByTag({ tags }: GameRecord): readonly VariantLike[] | undefined {
  const rules = tags.get(RULES_TAG);
  try {
    if (rules) return [defineVariant(rules.value)];
  } catch (error) {
    throw withDetails(error, { line: rules?.line });
  }
  const { value = '', line } = tags.get('Variant') ?? {};
  if (isVariantId(value)) return [value];
  const spelling = value.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  if (NAMES_CHESS.includes(spelling)) return [ordinaryChess()];
  if (NAMES_NOTHING.includes(spelling))
    return tags.get('JoclyGame')?.value === 'raumschach' ? ['raumschach-classic'] : undefined;
  try {
    return SPELLINGS.get(spelling) ?? [parseVariant(value).id];
  } catch (error) {
    throw withDetails(error, { line });
  }
}

/** As everywhere, PGN that names no rule set and no level is ordinary chess. */
function isOrdinaryChess({ tags }: GameRecord, { mainline }: Movetext): boolean {
  const fen = tags.get('FEN')?.value.trim();
  if (fen) return /^(?:\w+\/){7}\w+\s/.test(fen);
  const isFlat = ({ text }: WrittenMove): boolean =>
    !isMoveOfAnyVariant(text) &&
    isWrittenMove(ordinaryChess(), toEnglishLetters(ordinaryChess(), text));
  return mainline.length > 0 && mainline.slice(0, 2).every(isFlat);
}

/** By the size of the first position, or else by the first move that reads on some board. */
function variantsByCells({ tags }: GameRecord, { mainline }: Movetext): readonly VariantId[] {
  const levels = tags.get('FEN')?.value.split('|').length;
  const bySize = VARIANT_IDS.filter((id) => VARIANTS[id].levels === levels);
  if (bySize.length > 0) return bySize;
  for (const { text } of mainline) {
    const byMove = VARIANT_IDS.filter((id) =>
      isWrittenMove(VARIANTS[id], toEnglishLetters(VARIANTS[id], text)),
    );
    if (byMove.length > 0) return byMove;
  }
  return RAUMSCHACHS;
}

function evidenceFor(
  chosen: Replayed,
  fitting: readonly Replayed[],
  tried: number,
): VariantEvidence {
  if (tried === 1) return 'cell-names';
  if (fitting.length === 1) return 'only-fit';
  return fitting.some(({ falseMates }) => falseMates > chosen.falseMates)
    ? 'mate-marks'
    : 'default';
}

function isReplayed(attempt: Replayed | Refused): attempt is Replayed {
  return 'game' in attempt;
}

function replayInGerman(
  variant: VariantLike,
  record: GameRecord,
  written: Movetext,
): (Replayed | Refused)[] {
  const translation = translateMovetext(parseVariant(variant), written);
  if (!translation) return [];
  const attempt = replay(variant, record, translation.movetext);
  const { text, line } = translation.first;
  if (isReplayed(attempt))
    attempt.notices.push(createNotice('german-letters', line, { input: text }));
  return [attempt];
}

/** Replays a game under the rule set that it names, or else under the one that fits it best. */
export function replayUnderBestVariant(
  record: GameRecord,
  movetext: Movetext,
  override: VariantLike | undefined,
): Replayed {
  const named = override
    ? [override]
    : (variantsByTag(record) ??
      (isOrdinaryChess(record, movetext) ? [ordinaryChess()] : undefined));
  const isAssumed = named?.length !== 1;
  const variants = named ?? variantsByCells(record, movetext);
  const attempts = variants.map((variant) => replay(variant, record, movetext));
  if (!attempts.some(isReplayed))
    attempts.push(...variants.flatMap((variant) => replayInGerman(variant, record, movetext)));
  // Both sorts are stable, so a tie goes to the default rule set.
  const fitting = attempts
    .filter(isReplayed)
    .sort((one, other) => one.falseMates - other.falseMates);
  const [chosen] = fitting;
  if (!chosen) {
    const [furthest] = (attempts as Refused[]).sort((one, other) => other.progress - one.progress);
    throw withDetails(furthest.error, isAssumed ? { assumedVariant: furthest.variant } : {});
  }
  if (isAssumed) {
    const reason = evidenceFor(chosen, fitting, variants.length);
    const { variant } = chosen.game;
    chosen.notices.unshift(createNotice('variant-assumed', record.line, { variant, reason }));
  }
  return chosen;
}
