import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import type { Command } from 'commander';
import { Game } from '../../game/game.ts';
import { writePgn } from '../../game/pgn/write.ts';
import { type MatchPlan, playMatch } from '../../match/match.ts';
import { type UciCommand, UciPlayer } from '../../match/uci-player.ts';
import type { VariantLike } from '../../rules/variant.ts';
import { writeFileAtomically } from '../files.ts';
import { InputError } from '../input-error.ts';
import { addMatchOptions, DEFAULT_MOVE_TIME_MS, type MatchOptions } from '../match-options.ts';
import { examples, fenOf } from '../options.ts';
import { Progress } from '../progress.ts';

function planOf(options: MatchOptions): MatchPlan {
  const { variant, depth, nodes, movetime, clock } = options;
  const start = new Game(variant, { fen: fenOf(options) });
  if (start.outcome()) throw new InputError('The game is already over in that position');
  const isLimited = depth ?? nodes ?? clock;
  return {
    ...options,
    fen: options.fen === undefined ? undefined : start.startFen,
    limits: {
      depth,
      nodes,
      moveTimeMs: movetime ?? (isLimited ? undefined : DEFAULT_MOVE_TIME_MS),
    },
    timeControl: clock,
    decisiveCp: options.adjudication ? options.decisive : undefined,
    pairs: options.games / 2,
  };
}

/** Engines are handed a rule set as a file, which lasts as long as this process. */
function handOver(variant: VariantLike): string | undefined {
  if (typeof variant === 'string') return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'triagonal-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, `${variant.id}.json`);
  writeFileSync(path, JSON.stringify(variant.ref));
  return path;
}

function engineOf(
  command: string,
  options: MatchOptions['firstOption'] = [],
): Omit<UciCommand, 'patienceMs'> {
  const name = [command, ...options.map((option) => `[${option.join('=')}]`)].join(' ');
  return { name, command, options };
}

async function runMatch(first: string, second: string, options: MatchOptions): Promise<void> {
  const one = engineOf(first, options.firstOption);
  const other = engineOf(second, options.secondOption);
  const plan = { ...planOf(options), isSelfPlay: one.name === other.name };
  const shared = { variantPath: handOver(options.variant), patienceMs: 1000 * options.patience };
  const progress = new Progress();
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort());
  const games = new PassThrough({ encoding: 'utf8' });
  // Started now, so that a path that cannot be written ends the match at once.
  const saving = options.pgn === undefined ? undefined : writeFileAtomically(options.pgn, games);
  saving?.catch(() => interruption.abort());

  const standing = await playMatch(
    () => [new UciPlayer({ ...one, ...shared }), new UciPlayer({ ...other, ...shared })],
    plan,
    {
      signal: interruption.signal,
      onGame: ({ game, cause }, standing) => {
        if (saving) games.write(writePgn(game));
        if (cause) progress.note(`Forfeit in game ${standing.games}: ${cause}`);
        progress.update(standing.describe(), standing.games / options.games);
      },
    },
  );
  progress.clear();
  games.end();
  await saving;
  console.log(
    `${standing.games} ${standing.games === 1 ? 'game' : 'games'}: ${standing.describe()}`,
  );
  if (standing.games > 0) console.log(`Endings: ${standing.describeEndings()}`);
  const fairness = standing.describeFairness();
  if (fairness) console.log(fairness);
  if (standing.repeats > 0)
    console.log(`Not counted: ${standing.repeats} that repeated an earlier game move for move`);
  if (plan.sprt) console.log(`SPRT: ${standing.describeSprt()}`);
}

export function addMatchCommand(program: Command): void {
  addMatchOptions(program.command('match'))
    .description('play two UCI engines against each other; the score is the first one’s')
    .argument('<first>', 'the command that starts the first engine')
    .argument('<second>', 'the command that starts the second engine')
    .addHelpText(
      'after',
      examples(
        'match "triagonal uci" "./other-engine" --games 200 --movetime 50 --pgn games.pgn',
        'match "triagonal uci" "triagonal uci" --variant my-rules.json --nodes 2000',
        'match "triagonal uci" "triagonal uci" --second-option "Skill Level=5" --clock 10+0.1 --sprt 0,20',
      ),
    )
    .action(runMatch);
}
