// Reads a verdict's English as a player would, and tries each thing that it says on the board.
// Nothing here may come from src/review.
import { Snapshot } from '../../src/game/snapshot.ts';
import { opposite } from '../../src/rules/piece.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { Solver } from '../../src/solver/solver.ts';
import { type Board, Replay } from './replay.ts';

export interface Mistake {
  readonly variant: Variant;
  readonly fen: string;
  /** The move, then the engine's line after it. */
  readonly playedLine: readonly string[];
  readonly bestLine: readonly string[];
}

/** A line in which the side that moves at `at` is said to achieve something. */
interface Story {
  readonly line: Replay;
  readonly at: 0 | 1;
  /** The line in which things go otherwise. */
  readonly other: Replay;
}

class FalseClaim extends Error {}

function demand(truth: unknown, what: string): asserts truth {
  if (!truth) throw new FalseClaim(what);
}

/** The cells that "the rook" or "the rook on Aa1" can mean. */
function meant(board: Board, phrase: string): string[] {
  const [, role, cell] = /^the (\w+)(?: on (\S+))?$/.exec(phrase) ?? [];
  return [...board]
    .filter(([at, man]) => man.role === role && at === (cell ?? at))
    .map(([at]) => at);
}

function enemy({ line, at }: Story, phrase: string): string {
  const board = line.boards[at + 1];
  const cells = meant(board, phrase).filter(
    (cell) => board.get(cell)?.side !== line.moves[at].side,
  );
  demand(cells.length === 1, `"${phrase}" is not one piece`);
  return cells[0];
}

/** Returns the index of the last move named. */
function follows({ line, at }: Story, moves: string): number {
  const [, first, later, last] = /^(\S+) and, (\d+) moves later, (\S+)$/.exec(moves) ?? [];
  if (first) {
    const end = at + 2 * Number(later);
    demand(line.moves[at].san === first && line.moves[end]?.san === last, 'not the line');
    return end;
  }
  const written = moves.split(', ');
  demand(
    written.every((san, index) => line.moves[at + index]?.san === san),
    'not the line',
  );
  return at + written.length - 1;
}

function profits({ line, at, other }: Story): void {
  const { side } = line.moves[at];
  demand(line.profit(side) > 0, 'no material is won');
  demand(line.profit(side) > other.profit(side), 'the other line wins as much');
}

/** The move at `index` takes the piece that the phrase names, and that pays. */
function wins(story: Story, index: number, phrase: string): void {
  const { line, at } = story;
  const ids = meant(line.boards[at], phrase).map((cell) => line.boards[at].get(cell)?.id);
  demand(line.moves[index]?.side === line.moves[at].side, 'the wrong side takes');
  demand(ids.includes(line.victim(index)?.id ?? ''), `${phrase} is not taken`);
  profits(story);
}

function goes({ line, at }: Story, way: string): void {
  const { from, to, enPassant, piece } = line.moves[at];
  const [, kind, list, origin] =
    /^along a (straight line|diagonal|triagonal) (?:through (.+)|from (\S+))$/.exec(way) ?? [];
  if (kind) {
    const axes = ['straight line', 'diagonal', 'triagonal'].indexOf(kind) + 1;
    demand(line.axes(from, to) === axes, `no ${kind}`);
    if (origin) {
      demand(origin === from, `not from ${origin}`);
      return;
    }
    const cells = list.split(/, | and /);
    demand(cells.length === line.distance(from, to) - 1, 'not every cell on the way');
    const isOnTheWay = (cell: string, index: number): boolean =>
      line.isBetween(from, cell, to) && line.distance(from, cell) === index + 1;
    demand(cells.every(isOnTheWay), 'a cell off the way');
    return;
  }
  const climb = line.offset(from, to)[2];
  const ways: Record<string, unknown> = {
    'by a leap': piece === 'knight',
    'en passant': enPassant,
    'from just above': climb === -1,
    'from just below': climb === 1,
    'from beside it': climb === 0,
  };
  demand(ways[way], `not ${way}`);
}

function takes(story: Story, move: string, prize: string, way: string): void {
  wins(story, follows(story, move), prize);
  goes(story, way);
}

/** The piece moved attacks the prize, and takes it on that cell in the engine's line. */
function hunts(story: Story, move: string, prize: string): void {
  const { line } = story;
  const at = follows(story, move);
  const [{ to }, cell] = [line.moves[at], enemy(story, prize)];
  demand(line.attacks(line.boards[at + 1], to, cell), 'it is not attacked');
  const blow = line.moves.findIndex(({ from }, index) => index > at && from === to);
  wins(story, blow, prize);
  demand(line.moves[blow].to === cell, 'it is taken elsewhere');
}

function defenders({ line }: Story, ply: number): string[] {
  const [board, cell] = [line.boards[ply], line.moves[1].to];
  const own = [...board].filter(([, { side }]) => side === line.moves[0].side);
  return own.map(([at]) => at).filter((at) => at !== cell && line.attacks(board, at, cell));
}

function promotes(story: Story, moves: string, pawn?: string): void {
  const { line, at } = story;
  const index = follows(story, moves);
  const { promotion, from, side } = line.moves[index];
  demand(promotion && side === line.moves[at].side, 'no promotion');
  const ids = pawn && meant(line.boards[at], pawn).map((cell) => line.boards[at].get(cell)?.id);
  demand(!ids || ids.includes(line.boards[index].get(from)?.id), 'another pawn');
  profits(story);
}

/** The pawns of the side that could promote if it had the move, whatever happened to its king. */
function aboutToPromote(line: Replay, ply: number, side: 'white' | 'black'): string[] {
  const position = Snapshot.fromFen(line.variant, line.fens[ply]);
  return [...line.boards[ply]]
    .filter(([, man]) => man.role === 'pawn' && man.side === side)
    .filter(([cell]) =>
      position.reach(cell).some((to) => position.promotionAt(to, side) === 'here'),
    )
    .map(([, { id }]) => id);
}

function leadsRace(story: Story, moves: string, pawn?: string): void {
  const { line, at } = story;
  const index = follows(story, moves);
  const { side } = line.moves[at];
  const id = line.boards[index + 1].get(line.moves[index].to)?.id ?? '';
  demand(aboutToPromote(line, index + 1, side).includes(id), 'not one step from promoting');
  demand(aboutToPromote(line, index + 1, opposite(side)).length === 0, 'not ahead');
  demand(
    [...(line.boards.at(-1) as Board).values()].some((man) => man.id === id),
    'it is taken',
  );
  const cells = pawn && meant(line.boards[at], pawn);
  demand(!cells || cells.some((cell) => line.boards[at].get(cell)?.id === id), 'another pawn');
}

/** The named pawn ends nearer to promoting than any of its side does in the other line, at a profit. */
function gainsGround(story: Story, moves: string, pawn: string): void {
  const { line, at, other } = story;
  const index = follows(story, moves);
  const { side, from, piece } = line.moves[index];
  const ids = meant(line.boards[at], pawn).map((cell) => line.boards[at].get(cell)?.id);
  const id = line.boards[index].get(from)?.id;
  demand(side === line.moves[at].side && piece === 'pawn' && ids.includes(id), 'another piece');
  const plies = Math.min(line.moves.length, other.moves.length);
  const gained = other.runLeft(plies, side) - line.runLeft(plies, side, id);
  const conceded = other.runLeft(plies, opposite(side)) - line.runLeft(plies, opposite(side));
  demand(gained > 0 && !(conceded >= gained), 'no ground is gained');
}

/** The move takes the piece, and that pays once the captures on its cell are over. */
function takesAtOnce(story: Story, move: string, prize: string, way: string): void {
  const { line, at } = story;
  const ids = meant(line.boards[at], prize).map((cell) => line.boards[at].get(cell)?.id);
  demand(ids.includes(line.victim(follows(story, move))?.id), `${prize} is not taken`);
  const moves = line.moves.slice(0, at + 1).map(({ uci }) => uci);
  const exchange = new Replay(line.variant, line.fens[0], moves);
  demand(exchange.profit(line.moves[at].side) > 0, 'it does not pay');
  goes(story, way);
}

/** Returns the cells of the two pieces. */
function attacksBoth(story: Story, move: string, first: string, second: string): string[] {
  const { line } = story;
  const at = follows(story, move);
  const targets = [enemy(story, first), enemy(story, second)];
  demand(targets[0] !== targets[1], 'one piece twice');
  demand(
    targets.every((cell) => line.attacks(line.boards[at + 1], line.moves[at].to, cell)),
    'no fork',
  );
  return targets;
}

const MOTIFS: Record<string, [RegExp, (story: Story, ...words: string[]) => void]> = {
  fork: [
    /^(\S+) attacks (.+) and (.+) at once, and wins (.+)$/,
    (story, move, first, second, prize) => {
      const { line, at } = story;
      const { to } = line.moves[at];
      const targets = attacksBoth(story, move, first, second);
      wins(story, at + 2, prize);
      const blow = line.moves[at + 2];
      demand(blow.from === to && targets.includes(blow.to), 'not won by the fork');
    },
  ],
  pin: [
    /^(\S+) wins (.+), which has to shield (.+)$/,
    (story, move, prize, behind) => {
      const { line } = story;
      const at = follows(story, move);
      const board = line.boards[at + 1];
      const [front, back] = [enemy(story, prize), enemy(story, behind)];
      const pins = ([by, { side }]: [string, { side: string }]): boolean =>
        side === line.moves[at].side &&
        line.isBetween(by, front, back) &&
        line.attacks(board, by, back, front);
      demand([...board].some(pins), 'no pin');
      const [less, more] = [front, back].map((cell) => line.value(board.get(cell)?.role ?? 'pawn'));
      demand(less < more, 'it shields nothing greater');
      wins(story, at + 2, prize);
    },
  ],
  skewer: [
    /^(\S+) attacks (.+), and wins (.+) behind it$/,
    (story, move, first, prize) => {
      const { line } = story;
      const at = follows(story, move);
      const [front, back, { to }] = [enemy(story, first), enemy(story, prize), line.moves[at]];
      demand(line.isBetween(to, front, back), 'not behind it');
      demand(line.attacks(line.boards[at + 1], to, back, front), 'no skewer');
      wins(story, at + 2, prize);
      demand(line.moves[at + 2].from === to, 'not won by the skewer');
    },
  ],
  'discovered attack': [
    /^(\S+) clears the way from (\S+) to (.+), and wins (.+)$/,
    (story, move, by, target, prize) => {
      const { line } = story;
      const at = follows(story, move);
      const cell = enemy(story, target);
      demand(line.boards[at + 1].get(by)?.side === line.moves[at].side, `no own piece on ${by}`);
      demand(line.isBetween(by, line.moves[at].from, cell), 'it was not in the way');
      demand(line.attacks(line.boards[at + 1], by, cell), 'nothing is uncovered');
      wins(story, at + 2, prize);
    },
  ],
};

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
