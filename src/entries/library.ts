export { Game, type GameOptions } from '../game/game.ts';
export { readMen, writeMen } from '../game/men.ts';
export type { Move, MoveInput } from '../game/move.ts';
export { gameResult } from '../game/pgn/ending.ts';
export {
  type BadReading,
  type GameReading,
  type GoodReading,
  type ReadOptions,
  readGames,
  streamGames,
} from '../game/pgn/read.ts';
export { writePgn } from '../game/pgn/write.ts';
export { Snapshot, type SnapshotChanges } from '../game/snapshot.ts';
export type { GameNode, MoveNode } from '../game/tree.ts';
export {
  parseAnyLinkQuery as parseLinkQuery,
  writeLinkQuery,
} from '../game/whole-link.ts';
export { displayCell, displayMove } from '../notation/cells.ts';
export { type ErrorCode, type ErrorDetails, TriagonalError } from '../notation/error.ts';
export type { Notice, NoticeCode } from '../notation/notice.ts';
export type { GameResult } from '../notation/result.ts';
export type { Outcome, OutcomeReason } from '../rules/outcome.ts';
export type { Piece, Role, Side } from '../rules/piece.ts';
export type { RuleFile } from '../rules/rule-file.ts';
export type { Variant, VariantId, VariantLike } from '../rules/variant.ts';
export {
  parseProblemQuery,
  problemGame,
  problemOf,
  writeProblemQuery,
} from '../solver/problem/formats.ts';
export type { Problem } from '../solver/problem/problem.ts';
export { VARIANT_IDS, VARIANTS } from '../variants/built-in.ts';
export { defineVariant } from './define-variant.ts';
