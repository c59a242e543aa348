import { Replay } from './replay.ts';
import { demand, enemy, follows, names, profits, type Story } from './story.ts';

/** The move at `index` takes the piece that the phrase names, and that pays. */
export function wins(story: Story, index: number, phrase: string): void {
  const { line, at } = story;
  demand(line.moves[index]?.side === line.moves[at].side, 'the wrong side takes');
  demand(names(story, phrase, line.victim(index)), `${phrase} is not taken`);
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

export function takes(story: Story, move: string, prize: string, way: string): void {
  wins(story, follows(story, move), prize);
  goes(story, way);
}

/** The piece moved attacks the prize, and takes it on that cell in the engine's line. */
export function hunts(story: Story, move: string, prize: string): void {
  const { line } = story;
  const at = follows(story, move);
  const [{ to }, cell] = [line.moves[at], enemy(story, prize)];
  demand(line.attacks(line.boards[at + 1], to, cell), 'it is not attacked');
  const blow = line.moves.findIndex(({ from }, index) => index > at && from === to);
  wins(story, blow, prize);
  demand(line.moves[blow].to === cell, 'it is taken elsewhere');
}

export function defenders({ line }: Story, ply: number): string[] {
  const [board, cell] = [line.boards[ply], line.moves[1].to];
  const own = [...board].filter(([, { side }]) => side === line.moves[0].side);
  return own.map(([at]) => at).filter((at) => at !== cell && line.attacks(board, at, cell));
}

/** The move takes the piece, and that pays once the captures on its cell are over. */
export function takesAtOnce(story: Story, move: string, prize: string, way: string): void {
  const { line, at } = story;
  demand(names(story, prize, line.victim(follows(story, move))), `${prize} is not taken`);
  const moves = line.moves.slice(0, at + 1).map(({ uci }) => uci);
  const exchange = new Replay(line.variant, line.fens[0], moves);
  demand(exchange.profit(line.moves[at].side) > 0, 'it does not pay');
  goes(story, way);
}
