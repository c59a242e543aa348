import type { OutcomeReason } from '../rules/outcome.ts';
import type { VariantId } from '../rules/variant.ts';
import { VARIANTS } from '../variants/built-in.ts';
import type { GameResult } from './result.ts';

/** What decided the rule set of a game that does not name one exactly. */
export type VariantEvidence = 'cell-names' | 'only-fit' | 'mate-marks' | 'default';

/** The details that each kind of notice carries. */
export interface NoticeDetails {
  'variant-assumed': { variant: VariantId; reason: VariantEvidence };
  'encoding-assumed': { encoding: 'Windows-1252' };
  'result-contradicted': { result: GameResult; boardResult: GameResult; reason: OutcomeReason };
  'results-differ': { result: GameResult; input: string };
  'tag-repeated': { input: string };
  'text-as-comment': { input: string };
  'moves-in-comment': { input: string };
  'move-number-differs': { moveNumber: number; input: string };
  'moves-split': { input: string };
  'moves-joined': { input: string };
  'null-move': { input: string };
  'german-letters': { input: string };
  'knight-or-novelty': { input: string };
  'double-forfeit': Record<string, never>;
  'moves-reordered': Record<string, never>;
  'lists-joined': Record<string, never>;
  'lists-split': Record<string, never>;
}

export type NoticeCode = keyof NoticeDetails;

/** Something that the reader had to decide or found odd, in a game that it could read. */
export type Notice = {
  [Code in NoticeCode]: {
    readonly code: Code;
    /** In English. */
    readonly message: string;
    readonly line: number;
    readonly details: Readonly<NoticeDetails[Code]>;
  };
}[NoticeCode];

const EVIDENCE: Readonly<Record<VariantEvidence, string>> = {
  'cell-names': 'going by the cells',
  'only-fit': 'the only rule set under which the game replays',
  'mate-marks': 'the rule set that its mate marks fit',
  default: 'the default, as the game fits more than one rule set',
};

const MESSAGES: { [Code in NoticeCode]: (details: NoticeDetails[Code]) => string } = {
  'variant-assumed': ({ variant, reason }) =>
    `Assumed ${VARIANTS[variant].name} (${variant}), ${EVIDENCE[reason]}`,
  'encoding-assumed': ({ encoding }) => `The text is not UTF-8; assumed ${encoding}`,
  'result-contradicted': ({ result, boardResult, reason }) =>
    `The recorded result is ${result}, but the board shows ${boardResult} (${reason})`,
  'results-differ': ({ result, input }) => `The result is also given as "${input}"; kept ${result}`,
  'tag-repeated': ({ input }) => `The tag ${input} has two values; kept the later one`,
  'text-as-comment': ({ input }) => `Kept "${input}" as a comment, not as moves`,
  'moves-in-comment': ({ input }) => `The comment "${input}" may hide moves, which were not played`,
  'move-number-differs': ({ moveNumber, input }) =>
    `Move ${moveNumber} is numbered ${input}: moves may be missing`,
  'moves-split': ({ input }) => `Read "${input}" as two moves, since it is not legal as one`,
  'moves-joined': ({ input }) => `Read "${input}" as one move, since it is not legal as two`,
  'null-move': ({ input }) =>
    `"${input}" is a null move; kept the rest of its variation as a comment`,
  'german-letters': ({ input }) =>
    `Read the pieces by their German letters (K D T L S E), as in "${input}"`,
  'knight-or-novelty': ({ input }) =>
    `Read "${input}" as a knight's move, though its N may mark a novelty`,
  'double-forfeit': () => 'The result 0-0 is a double forfeit: nobody won',
  'moves-reordered': () => 'Read the moves in the order of their numbers, not of their lines',
  'lists-joined': () => 'Read the moves as one game, though a blank line may start another',
  'lists-split': () => 'Took the blank line above as the start of a new game',
};

export function createNotice<Code extends NoticeCode>(
  code: Code,
  line: number,
  details: NoticeDetails[Code],
): Notice {
  return { code, message: MESSAGES[code](details), line, details } as Notice;
}
