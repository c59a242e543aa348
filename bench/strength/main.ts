import { Command, Option } from 'commander';
import { variantOption, wholeNumber } from '../../src/cli/options.ts';
import { CHARACTERS } from '../../src/engine/strength/characters.ts';
import { RUNGS } from '../../src/engine/strength/ladder.ts';
import { expectedScore, MAX_RATING, MIN_RATING } from '../../src/engine/strength/scale.ts';
import { parseVariant } from '../../src/notation/variant-id.ts';
import { VARIANT_IDS } from '../../src/variants/built-in.ts';
import { playBeginner } from './beginner.ts';
import { calibrate } from './calibrate.ts';
import { playPair } from './play.ts';
import { shareOfStyle } from './styles.ts';

/** Calibration uses seeds from 0 up, so these checks play other games. */
const CHECK_SEED = -1;
const GAP = 200;

const program = new Command('npm run bench:strength --');

function check(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addOption(variantOption())
    .addOption(new Option('--games <count>').argParser(wholeNumber(2, 1e6)).default(100));
}

program
  .command('calibrate')
  .description('play more games between the rungs, and write their ratings')
  .option('--rounds <count>', 'with 0, only fit the games so far', wholeNumber(0, 1e6), 1)
  .option('--to <rung>', 'the last rung to play', wholeNumber(1, RUNGS.length - 1))
  .addOption(new Option('--variant <id>', 'only this rule set').choices(VARIANT_IDS))
  .action(({ variant, rounds, to }) =>
    calibrate((variant ? [variant] : VARIANT_IDS).map(parseVariant), rounds, to),
  );

check('scale', `each rating against one ${GAP} higher`)
  .argument('<ratings...>')
  .action(async (ratings: string[], { variant, games }) => {
    console.log(`Expected: ${Math.round(100 * expectedScore(GAP))}%`);
    for (const low of ratings.map((text) => wholeNumber(MIN_RATING, MAX_RATING - GAP)(text))) {
      const pair = [{ rating: low + GAP }, { rating: low }];
      const standing = await playPair(parseVariant(variant), pair, games, CHECK_SEED * low);
      console.log(`${low + GAP} against ${low}: ${standing.describe()}`);
    }
  });

check('styles', 'how often each character plays its kind of move').action(({ variant, games }) => {
  for (const character of CHARACTERS) {
    const [own, plain] = [{ character: character.id }, { rating: character.rating }].map(
      (strength) =>
        Math.round(100 * shareOfStyle(parseVariant(variant), strength, character.style, games)),
    );
    console.log(`${character.id}: ${own}% of its moves, and ${plain}% without the style`);
  }
});

check('characters', 'each character against the one below').action(async ({ variant, games }) => {
  for (const [below, { id, rating }] of CHARACTERS.slice(1).entries()) {
    const pair = [{ character: id }, { character: CHARACTERS[below].id }];
    const standing = await playPair(parseVariant(variant), pair, games, CHECK_SEED * rating);
    console.log(`${id} against ${CHARACTERS[below].id}: ${standing.describe()}`);
  }
});

check('beginner', 'the model beginner against the weakest opponent').action(
  ({ variant, games }) => {
    const strength = { character: CHARACTERS[0].id };
    const { matedEarly, mated, ahead } = playBeginner(parseVariant(variant), strength, games);
    console.log(`Of ${games} games: mated by move 15 in ${matedEarly}, by move 40 in ${mated}`);
    console.log(`Had won or led by a queen at move 40: ${ahead}`);
    if (matedEarly > 0 || ahead < 0.75 * games) process.exitCode = 1;
  },
);

await program.parseAsync();
