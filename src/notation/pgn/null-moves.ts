import { isMoveOfAnyVariant } from './prose.ts';
import { isBlacksNumber, isPlain, type Token } from './record.ts';

/** How programs and people write a passed turn, besides dashes. */
const NULL_MOVE = /^(?:Z0|0000|@@@@|null|pass|<>)[+!?]*$/i;
const DASHES = /^[\p{Pd}−]+[!?]*$/u;
const DOUBLE_HYPHEN = /^--[!?]*$/;

function textOf(token: Token | undefined): string {
  if (token?.kind === 'prose') return token.text === 'null' ? token.text : '';
  return token?.kind === 'word' || token?.kind === 'number' ? token.text : '';
}

function isNote({ kind }: Token): boolean {
  return kind === 'comment' || kind === 'nag' || kind === 'prose';
}

/** Such as "1 - Aa3 Ee3 2 - Ab3", where the dash is the list's layout. */
function dashFollowsEveryNumber(tokens: readonly Token[]): boolean {
  return tokens.every(({ kind }, at) => kind !== 'number' || DASHES.test(textOf(tokens[at + 1])));
}

/** A dash also parts two moves or the cells of one, and fills the last empty box of a score sheet. */
function isPassingDash(tokens: readonly Token[], at: number, followsEveryNumber: boolean): boolean {
  const [earlier, before, dash, after] = [-2, -1, 0, 1].map((offset) => tokens[at + offset]);
  const isStandard = DOUBLE_HYPHEN.test(textOf(dash));
  if (before?.kind === 'open') return true;
  if (before?.kind === 'number') return isStandard || !followsEveryNumber;
  const isBlacksBox = earlier?.kind === 'number' && !isBlacksNumber(earlier.text);
  if (after?.kind !== 'word') {
    if (isStandard) return after !== undefined || dash.line === before?.line;
    return isBlacksBox && after?.kind === 'number';
  }
  if (!isStandard || before?.kind !== 'word') return isStandard && before !== undefined;
  return !isBlacksBox && !isMoveOfAnyVariant(before.text + after.text);
}

/** Gives the tokens that stand for a passed turn a kind of their own. */
export function markNullMoves(tokens: readonly Token[]): readonly Token[] {
  const isCandidate = (token: Token): boolean =>
    token.kind === 'number'
      ? token.value === 0
      : !isPlain(token) && (NULL_MOVE.test(textOf(token)) || DASHES.test(textOf(token)));
  if (!tokens.some(isCandidate)) return tokens;
  const moves = tokens.filter((token) => !isNote(token));
  const followsEveryNumber = dashFollowsEveryNumber(moves);
  const passing = new Set(
    moves.filter(
      (token, at) => DASHES.test(textOf(token)) && isPassingDash(moves, at, followsEveryNumber),
    ),
  );
  return tokens.map((token) =>
    passing.has(token) || NULL_MOVE.test(textOf(token))
      ? { kind: 'null', text: textOf(token), line: token.line }
      : token,
  );
}
