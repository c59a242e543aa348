import type { Command } from 'commander';
import { readFenOrMen } from '../../game/men.ts';
import { parsePosition } from '../../notation/position.ts';
import { opposite, type Side } from '../../rules/piece.ts';
import { type ExactValue, type Probe, probe } from '../../tables/probe.ts';
import { Tablebase } from '../../tables/tablebase.ts';
import { examples, type PositionOptions, variantOption } from '../options.ts';
import { SIDE_NAMES } from '../play/wording.ts';
import { Progress } from '../progress.ts';
import { tableStore } from '../table-store.ts';

interface ProbeOptions extends PositionOptions {
  readonly json?: boolean;
}

function headline({ result, mateIn }: ExactValue, turn: Side): string {
  if (mateIn === 0) return `${SIDE_NAMES[turn]} is mated.`;
  const winner = SIDE_NAMES[result === 'win' ? turn : opposite(turn)];
  const verdict = result === 'draw' ? 'a draw' : `${winner} mates in ${mateIn}`;
  return `${SIDE_NAMES[turn]} to move: ${verdict}.`;
}

function moveLines({ moves }: Probe): string[] {
  const width = Math.max(...moves.map(({ san }) => san.length));
  return moves.map(({ san, result, mateIn }) => {
    const value = { win: `mates in ${mateIn}`, draw: 'draws', loss: `is mated in ${mateIn}` };
    return `${san.padEnd(width)}  ${value[result]}`;
  });
}

async function printProbe({ variant, fen, json }: ProbeOptions): Promise<void> {
  const snapshot = readFenOrMen(variant, fen);
  const position = parsePosition(snapshot.variant, snapshot.fen());
  const progress = new Progress();
  const warnings = new Set<string>();
  const found = await probe(new Tablebase(position.variant), position, {
    store: tableStore,
    onProgress: ({ name, share }) => progress.update(`building the table ${name}`, share),
    onUnsaved: (error) => warnings.add((error as Error).message),
  }).finally(() => progress.clear());
  const [warning] = warnings;
  if (warning) progress.note(`warning: The tables will be built again next time. ${warning}`);
  const lines = [headline(found, snapshot.turn), ...moveLines(found)];
  console.log(json ? JSON.stringify(found) : lines.join('\n'));
}

export function addProbeCommand(program: Command): void {
  program
    .command('probe')
    .description('give the exact value of an ending of up to four men, and of each move')
    .addOption(variantOption())
    .requiredOption('--fen <position>', 'a position string or a list of men')
    .option('--json', 'print {"result", "mateIn", "moves"}')
    .addHelpText('after', examples('probe --fen "White KAe1 QDd5, Black KBc3"'))
    .action(printProbe);
}
