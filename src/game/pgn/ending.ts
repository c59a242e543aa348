import { checkArgument, GAME } from '../../notation/arguments.ts';
import { excerpt } from '../../notation/error.ts';
import { createNotice, type Notice } from '../../notation/notice.ts';
import { isDoubleForfeit } from '../../notation/pgn/forfeit.ts';
import type { GameRecord } from '../../notation/pgn/record.ts';
import { type GameResult, parseResult, resultOf, winnerOf } from '../../notation/result.ts';
import type { Outcome, OutcomeReason } from '../../rules/outcome.ts';
import { Game } from '../game.ts';
import { endAsRecorded } from '../recorded-ending.ts';
import type { GameNode } from '../tree.ts';

/** PGN's own values where it has one. With the result, `normal` tells its two reasons apart. */
const TERMINATIONS: Readonly<Partial<Record<OutcomeReason, string>>> = {
  resignation: 'normal',
  agreement: 'normal',
  timeout: 'time forfeit',
  abandoned: 'abandoned',
  aborted: 'aborted',
};

export function lastNode(game: Game): GameNode {
  return game.mainline().at(-1) ?? game.root;
}

/** How the main line ends, without moving the game there. */
function finalOutcome(game: Game): Outcome | undefined {
  if (game.current === lastNode(game)) return game.outcome();
  const copy = new Game(game.rules, { fen: game.startFen });
  for (const { move } of game.mainline()) copy.play(move);
  return copy.outcome();
}

/** The result of the main line: by its ending, else as recorded, else as the board shows. */
export function gameResult(game: Game): GameResult {
  checkArgument('The game', game, GAME);
  const { ending, recordedResult } = lastNode(game);
  if (ending) return resultOf(ending);
  return (
    parseResult(game.tags.get('Result') ?? '') ?? recordedResult ?? resultOf(finalOutcome(game))
  );
}

/** The `Termination` tag for an ending that the board does not show. */
export function terminationOf(game: Game): string | undefined {
  const { ending } = lastNode(game);
  return ending && TERMINATIONS[ending.reason];
}

function reasonOf(termination: string, result: GameResult): OutcomeReason | undefined {
  if (result === '*') return /abort/i.test(termination) ? 'aborted' : undefined;
  if (/abandon/i.test(termination)) return 'abandoned';
  if (/\btime/i.test(termination)) return 'timeout';
  if (result === '1/2-1/2') return /^normal$|agree/i.test(termination) ? 'agreement' : undefined;
  return /^normal$|resign/i.test(termination) ? 'resignation' : undefined;
}

/** The tag and the end of the moves may each give a result; a decided one beats `*`. */
function findResult(
  { tags, result: closing }: GameRecord,
  notices: Notice[],
): GameRecord['result'] {
  const tag = tags.get('Result');
  if (!tag || /^[\s?]*$/.test(tag.value)) return closing;
  const value = parseResult(tag.value);
  const tagged = value && { value, line: tag.line };
  const kept = closing && closing.value !== '*' ? closing : (tagged ?? closing);
  const other = kept === closing ? tag.value : closing?.value;
  const result = kept?.value ?? '*';
  if (other !== undefined && parseResult(other) !== result)
    notices.push(createNotice('results-differ', tag.line, { result, input: excerpt(other) }));
  return kept;
}

/** Gives a game that stands at its last move the result and ending of its record. */
export function restoreEnding(game: Game, record: GameRecord, notices: Notice[]): void {
  if (isDoubleForfeit(record) && (record.result?.value ?? '*') === '*') {
    notices.push(
      createNotice('double-forfeit', record.tags.get('Result')?.line ?? record.line, {}),
    );
    game.current.recordedResult = '*';
    if (!game.tags.has('Termination')) game.tags.set('Termination', 'double forfeit');
    return;
  }
  const recorded = findResult(record, notices);
  if (!recorded) return;
  const { value: result, line } = recorded;
  game.current.recordedResult = result;

  const shown = game.outcome();
  if (shown) {
    const details = { result, boardResult: resultOf(shown), reason: shown.reason };
    if (details.boardResult === result) return;
    notices.push(createNotice('result-contradicted', line, details));
  }
  const termination = game.tags.get('Termination') ?? '';
  const reason = reasonOf(termination.trim(), result);
  if (!reason) return;
  endAsRecorded(game, { winner: winnerOf(result), reason });
  if (game.current.ending && termination === TERMINATIONS[reason]) game.tags.delete('Termination');
}
