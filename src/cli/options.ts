import { InvalidArgumentError, Option } from 'commander';
import { serverAddress } from '../client/transport.ts';
import { looksLikeMen, readMen } from '../game/men.ts';
import type { VariantLike } from '../rules/variant.ts';
import { DEFAULT_VARIANT } from '../variants/built-in.ts';
import { parseVariantArgument, VARIANT_CHOICES } from './rule-file.ts';

export interface PositionOptions {
  readonly variant: VariantLike;
  readonly fen?: string;
}

/** Without a default, for commands that can tell the rule set from a file. */
export function variantOverrideOption(): Option {
  return new Option('--variant <id|file>', `the rule set: ${VARIANT_CHOICES}`).argParser(
    parseVariantArgument,
  );
}

export function variantOption(): Option {
  return variantOverrideOption().default(DEFAULT_VARIANT);
}

export function fenOption(): Option {
  return new Option('--fen <position>', 'a position string or a list of men (default: the start)');
}

/** What `--fen` gave, as a position string. */
export function fenOf({
  variant = DEFAULT_VARIANT,
  fen,
}: Partial<PositionOptions>): string | undefined {
  return fen && looksLikeMen(fen) ? readMen(variant, fen).fen() : fen;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** The text for `addHelpText('after', …)`. */
export function examples(...commandLines: string[]): string {
  const heading = commandLines.length === 1 ? 'Example' : 'Examples';
  return `\n${heading}:\n${commandLines.map((line) => `  triagonal ${line}`).join('\n')}`;
}

export function outputOption(): Option {
  return new Option('-o, --output <file>', 'write to this file instead of standard output');
}

export function webAddress(text: string): string {
  try {
    return serverAddress(text);
  } catch {
    throw new InvalidArgumentError('Give a full address, such as https://chess.example.org.');
  }
}
