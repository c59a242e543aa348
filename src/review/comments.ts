import type { Score } from '../engine/types.ts';
import type { Judgement, MateFault } from './judgement.ts';

/** What a review says of a poor move. */
export interface Verdict {
  readonly judgement: Judgement;
  readonly mateFault: MateFault | undefined;
  /** The better move, in written form. */
  readonly best: string;
}

const JUDGEMENT_WORDS: Readonly<Record<Judgement, string>> = {
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
};
const FAULT_WORDS: Readonly<Record<MateFault, string>> = {
  'allows-mate': 'allows a forced mate',
  'misses-mate': 'misses a forced mate',
};
const VERDICT = /^(\w+)(?:: ([a-z ]+))?\. (\S+(?: e\.p\.[+#]?)?) was best\.$/;
const EVAL_COMMAND = /\[%eval\s+(#?)([+-]?\d+(?:\.\d+)?)(?:,\d+)?\s*\]\s*/;

function keyOf<Key extends string>(words: Record<Key, string>, text: string): Key | undefined {
  return (Object.keys(words) as Key[]).find((key) => words[key] === text);
}

export function writeVerdict({ judgement, mateFault, best }: Verdict): string {
  const fault = mateFault ? `: ${FAULT_WORDS[mateFault]}` : '';
  return `${JUDGEMENT_WORDS[judgement]}${fault}. ${best} was best.`;
}

/** Recognises `writeVerdict`'s comments, so that they can be translated or replaced. */
export function parseVerdict(comment: string): Verdict | undefined {
  const match = VERDICT.exec(comment.replace(/\s+/g, ' '));
  if (!match) return undefined;
  const [, judgementWord, faultWords, best] = match;
  const judgement = keyOf(JUDGEMENT_WORDS, judgementWord);
  const mateFault = keyOf(FAULT_WORDS, faultWords);
  return judgement && (mateFault || !faultWords) ? { judgement, mateFault, best } : undefined;
}

/** PGN's customary command: pawns or moves to mate, for White. */
export function writeEval(score: Score): string {
  return `[%eval ${'mate' in score ? `#${score.mate}` : (score.cp / 100).toFixed(2)}]`;
}

export function parseEval(comment: string): Score | undefined {
  const match = EVAL_COMMAND.exec(comment);
  if (!match) return undefined;
  const value = Number(match[2]);
  return match[1] ? { mate: value } : { cp: Math.round(value * 100) };
}

export function withoutEval(comment: string): string {
  return EVAL_COMMAND.test(comment) ? comment.replace(EVAL_COMMAND, '').trim() : comment;
}
