// Reads a verdict's English as a player would, and tries each thing that it says on the board.
// Nothing that it imports may come from src/review.
import type { Variant } from '../../src/rules/variant.ts';
import { Solver } from '../../src/solver/solver.ts';
import { defenders, hunts, takes, takesAtOnce, wins } from './captures.ts';
import { attacksBoth, gainsTime, MOTIFS } from './motifs.ts';
import { gainsGround, leadsRace, promotes, stepsAhead } from './pawns.ts';
import { Replay } from './replay.ts';
import { frees } from './room.ts';
import { demand, FalseClaim, follows, type Story } from './story.ts';

export interface Mistake {
  readonly variant: Variant;
  readonly fen: string;
  /** The move, then the engine's line after it. */
  readonly playedLine: readonly string[];
  readonly bestLine: readonly string[];
}

/** A longer mate is proved afresh by the solver, which has no part in a review. */
function mates({ line, at }: Story, maxMoves: number, move = line.moves[at].san): void {
  const { uci, san } = line.moves[at];
  demand(move === san, 'not the line');
  demand(san.endsWith('#') === (maxMoves === 1), 'not the length of the mate');
  if (maxMoves === 1) return;
  const solver = new Solver({ variant: line.variant.id, fen: line.fens[at], maxMoves });
  const proof = solver.refute([uci], maxMoves);
  let step = proof.next();
  while (!step.done) step = proof.next();
  demand(step.value === undefined, `${step.value} escapes`);
}

type Stories = { readonly allowed: Story; readonly missed: Story };
type Check = (stories: Stories, ...words: string[]) => void;

const CLAIMS: [RegExp, Check][] = [
  [
    /^Leaves (the \w+) to (\S+), (.+)$/,
    ({ allowed }, prize, move, way) => {
      takes(allowed, move, prize, way);
      demand(allowed.line.moves[0].to !== allowed.line.moves[1].to, 'it has just moved');
    },
  ],
  [
    /^Leaves (the \w+) undefended: (\S+) takes it, (.+)$/,
    ({ allowed }, prize, move, way) => {
      takes(allowed, move, prize, way);
      demand(defenders(allowed, 0).length > 0, 'it had no defender');
      demand(defenders(allowed, 1).length === 0, 'it is defended');
    },
  ],
  [
    /^Opens the way to (the \w+): (\S+) takes it, (.+)$/,
    ({ allowed }, prize, move, way) => {
      takes(allowed, move, prize, way);
      const [played, { from, to }] = allowed.line.moves;
      demand(allowed.line.isBetween(from, played.from, to), 'it was not in the way');
    },
  ],
  [
    /^Puts (the \w+) where (\S+) takes it, (.+)$/,
    ({ allowed }, prize, move, way) => {
      takes(allowed, move, prize, way);
      demand(allowed.line.victim(1)?.id === allowed.line.moves[0].from, 'another piece moved');
    },
  ],
  [
    /^Wins the (\w+) but loses (the \w+): (\S+) takes back, (.+)$/,
    ({ allowed }, taken, prize, move, way) => {
      takes(allowed, move, prize, way);
      const [played, reply] = allowed.line.moves;
      demand(played.captured === taken && played.to === reply.to, 'no such exchange');
    },
  ],
  [
    /^Promotes too soon: (\S+) takes the new piece, (.+)$/,
    ({ allowed }, move, way) => {
      const [played, reply] = allowed.line.moves;
      demand(played.promotion && played.to === reply.to, 'no new piece is taken');
      takes(allowed, move, `the ${played.promotion}`, way);
    },
  ],
  [
    /^Taking back wins only the (\w+)$/,
    ({ allowed: { line } }, role) => {
      const [, capture, answer] = line.moves;
      demand(answer?.to === capture.to && answer.captured === role, 'no such recapture');
      demand(line.value(answer.captured) < line.value(capture.captured ?? 'pawn'), 'it is enough');
    },
  ],
  [
    /^(Allows|Misses) a (fork|pin|skewer|discovered attack): (.+)$/,
    ({ allowed, missed }, verb, motif, how) => {
      const [pattern, check] = MOTIFS[motif];
      const words = pattern.exec(how);
      demand(words, 'unknown wording');
      check(verb === 'Allows' ? allowed : missed, ...words.slice(1));
    },
  ],
  [
    /^Lets (\S+) attack (.+), and the engine sees no good way to save it$/,
    ({ allowed }, move, prize) => hunts(allowed, move, prize),
  ],
  [
    /^Misses (\S+), which attacks (.+): the engine sees no good way to save it$/,
    ({ missed }, move, prize) => hunts(missed, move, prize),
  ],
  [
    /^Costs (.+), as the engine sees it: (.+)$/,
    ({ allowed }, prize, moves) => wins(allowed, follows(allowed, moves), prize),
  ],
  [/^Lets (.+) promote: (.+)$/, ({ allowed }, pawn, moves) => promotes(allowed, moves, pawn)],
  [
    /^Lets (.+) get ahead in the race: after (.+) it is one step from promoting$/,
    ({ allowed }, pawn, moves) => leadsRace(allowed, moves, pawn),
  ],
  [
    /^Misses (\S+), which wins (the \w+), (.+)$/,
    ({ missed }, move, prize, way) => takes(missed, move, prize, way),
  ],
  [
    /^Misses a way to win (.+): (.+)$/,
    ({ missed }, prize, moves) => wins(missed, follows(missed, moves), prize),
  ],
  [
    /^Gives up (the \w+): (\S+) takes it, (.+)$/,
    ({ allowed }, prize, move, way) => {
      takesAtOnce(allowed, move, prize, way);
      demand(allowed.other.victim(1)?.id !== allowed.line.victim(1)?.id, 'it goes anyway');
    },
  ],
  [
    /^Passes up (\S+), which takes (the \w+), (.+)$/,
    ({ missed }, move, prize, way) => takesAtOnce(missed, move, prize, way),
  ],
  [
    /^Lets (.+) gain ground in the pawn race: (.+)$/,
    ({ allowed }, pawn, moves) => gainsGround(allowed, moves, pawn),
  ],
  [
    /^Loses time in the pawn race: (.+) would have advanced (.+)$/,
    ({ missed }, moves, pawn) => gainsGround(missed, moves, pawn),
  ],
  [
    /^Promotes to the wrong piece$/,
    ({ missed: { line, other } }) => {
      const [best, played] = [line.moves[0], other.moves[0]];
      demand(played.promotion && best.from === played.from && best.to === played.to, 'not so');
    },
  ],
  [
    /^(Invites|Overlooks) (\S+), which attacks both (.+) and (.+)$/,
    ({ allowed, missed }, verb, move, first, second) =>
      attacksBoth(verb === 'Invites' ? allowed : missed, move, first, second),
  ],
  [
    /^(Invites|Overlooks) (\S+), which gains time by attacking (.+)$/,
    ({ allowed, missed }, verb, move, target) =>
      gainsTime(verb === 'Invites' ? allowed : missed, move, target),
  ],
  [/^Puts off (\S+), a step in the pawn race$/, ({ missed }, move) => stepsAhead(missed, move)],
  [
    /^Delays (\S+), which gives (.+) more room$/,
    ({ missed }, move, piece) => frees(missed, move, piece),
  ],
  [/^Misses a promotion: (.+)$/, ({ missed }, moves) => promotes(missed, moves)],
  [
    /^Misses the lead in the pawn race: after (.+) the pawn is one step from promoting$/,
    ({ missed }, moves) => leadsRace(missed, moves),
  ],
  [/^Now (?:White|Black) mates with (\S+)$/, ({ allowed }, move) => mates(allowed, 1, move)],
  [
    /^Now (?:White|Black) mates in (\d+) moves, starting with (\S+)$/,
    ({ allowed }, count, move) => mates(allowed, Number(count), move),
  ],
  [
    /^It mates (?:at once|in (\d+) moves)$/,
    ({ missed }, count = '1') => mates(missed, Number(count)),
  ],
];

/** How many causes a verdict states, and what is wrong with it, if anything. */
export function checkVerdict(mistake: Mistake, text: string): { causes: number; fault?: string } {
  const { variant, fen, playedLine, bestLine } = mistake;
  const [played, best] = [playedLine, bestLine].map((line) => new Replay(variant, fen, line));
  const stories: Stories = {
    allowed: { line: played, at: 1, other: best },
    missed: { line: best, at: 0, other: played },
  };
  const [, ...sentences] = text.replaceAll(' e.p.', '').replace(/\.$/, '').split('. ');
  const bareMoves = [
    `${best.moves[0].san} was best`,
    `Now the engine plays ${played.moves[1]?.san}`,
  ].map((sentence) => sentence.replace(' e.p.', ''));
  const causes = sentences.filter((sentence) => !bareMoves.includes(sentence));
  try {
    for (const sentence of causes) {
      const [pattern, check] = CLAIMS.find(([known]) => known.test(sentence)) ?? [];
      demand(pattern && check, `unknown wording: ${sentence}`);
      check(stories, ...(pattern.exec(sentence) as string[]).slice(1));
    }
  } catch (error) {
    if (error instanceof FalseClaim) return { causes: causes.length, fault: error.message };
    throw error;
  }
  return { causes: causes.length };
}
