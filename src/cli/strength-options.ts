import { type Command, Option } from 'commander';
import { CHARACTERS, findCharacter } from '../engine/strength/characters.ts';
import { MAX_RATING, MIN_RATING, TOP_LEVEL } from '../engine/strength/scale.ts';
import type { Strength } from '../engine/types.ts';
import { wholeNumber } from './options.ts';

/** `--level`, `--rating` and `--character`, of which one may be given. */
export function addStrengthOptions(command: Command, defaultLevel: number): Command {
  return command
    .addOption(
      new Option('--level <n>', `the computer's strength, 1 to ${TOP_LEVEL}`)
        .argParser(wholeNumber(1, TOP_LEVEL))
        .default(defaultLevel),
    )
    .addOption(
      new Option('--rating <n>', `its strength as a rating, ${MIN_RATING} to ${MAX_RATING}`)
        .argParser(wholeNumber(MIN_RATING, MAX_RATING))
        .conflicts('level'),
    )
    .addOption(
      new Option('--character <name>', 'an opponent with a style, weakest first')
        .choices(CHARACTERS.map(({ id }) => id))
        .conflicts(['level', 'rating']),
    );
}

/** The one of the three that counts. */
export function strengthOf({ level, rating, character }: Strength): Strength {
  if (character) return { character };
  return rating ? { rating } : { level };
}

/** `level 3`, `rating 900` or `Pip`. */
export function strengthName({ level, rating, character }: Strength): string {
  return findCharacter(character)?.name ?? (rating ? `rating ${rating}` : `level ${level}`);
}

export function strengthArguments(strength: Strength): string[] {
  return Object.entries(strengthOf(strength)).flatMap(([name, value]) => [`--${name}`, `${value}`]);
}
