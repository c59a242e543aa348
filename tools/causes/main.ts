// Reviews games between low levels, and checks every cause that the reviews state.
import { parseArgs } from 'node:util';
import { annotateGame } from '../../src/review/annotate.ts';
import type { ReviewEffort } from '../../src/review/evaluate-game.ts';
import { LINE_PLIES, reviewGame } from '../../src/review/review.ts';
import { VARIANT_IDS } from '../../src/variants/built-in.ts';
import { checkVerdict, type Mistake } from './claims.ts';
import { type Sample, sampleGame } from './sample.ts';

const LEAST_EXPLAINED = 0.8;
/** Blunders to gather. A game of HDC costs the most to review, and has the fewest. */
const QUOTAS = { raumschach: 60, 'raumschach-classic': 30, hdc: 15 };

const { values: options } = parseArgs({
  options: {
    /** Multiplies the quotas. */
    scale: { type: 'string', default: '1' },
    variant: { type: 'string' },
    effort: { type: 'string', default: 'standard' },
    /** Takes the games and searches of an earlier run, for work on the wording alone. */
    reuse: { type: 'boolean', default: false },
    print: { type: 'boolean', default: false },
  },
});

/** Each verdict as it is written into the game, with the engine's own lines to hold it against. */
function* verdictsOf({ game, evaluations }: Sample): Generator<[text: string, mistake: Mistake]> {
  annotateGame(game, reviewGame(game, evaluations));
  for (const { comments, parent, move, ply } of game.mainline()) {
    const text = comments.find((comment) => comment.includes(' [%review'))?.split(' [%')[0];
    if (!text) continue;
    game.goTo(parent);
    const [bestLine, refutation] = [ply - 1, ply].map(
      (at) => evaluations[at]?.moves.slice(0, LINE_PLIES) ?? [],
    );
    const playedLine = [move.uci, ...refutation];
    yield [text, { variant: game.rules, fen: game.fen(), playedLine, bestLine }];
  }
}

const emptyTally = () => ({
  games: 0,
  verdicts: 0,
  mistakes: 0,
  causes: 0,
  false: 0,
  blunders: 0,
  explained: 0,
  byRace: 0,
});
const total = emptyTally();
const table: Record<string, typeof total> = {};

for (const variant of VARIANT_IDS.filter((id) => id === (options.variant ?? id))) {
  const tally = emptyTally();
  table[variant] = tally;
  const count = (name: keyof typeof total, applies: unknown = true): void => {
    for (const each of applies ? [tally, total] : []) each[name]++;
  };
  while (tally.blunders < QUOTAS[variant] * Number(options.scale)) {
    const sample = await sampleGame(
      variant,
      tally.games,
      options.effort as ReviewEffort,
      options.reuse,
    );
    count('games');
    for (const [text, mistake] of verdictsOf(sample)) {
      const { causes, fault } = checkVerdict(mistake, text);
      const isBlunder = text.startsWith('Blunder');
      count('verdicts');
      count('mistakes', !text.startsWith('Inaccuracy'));
      count('causes', causes);
      count('false', fault !== undefined);
      count('blunders', isBlunder);
      count('explained', isBlunder && causes);
      count('byRace', isBlunder && text.includes(' race'));
      if (fault)
        console.log(
          `FALSE (${fault}): ${text}\n  ${mistake.fen}\n  ${mistake.playedLine}\n  ${mistake.bestLine}`,
        );
      else if (options.print) console.log(text);
    }
  }
}

console.table({ ...table, total });
for (const [variant, tally] of Object.entries(table)) {
  const share = tally.explained / tally.blunders;
  console.log(
    `${variant}: ${tally.false} false; ${(100 * share).toFixed(1)}% of blunders have a cause.`,
  );
  if (tally.false > 0 || share < LEAST_EXPLAINED) process.exitCode = 1;
}
