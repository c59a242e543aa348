import { Command, Option } from 'commander';
import { variantOption, wholeNumber } from '../../src/cli/options.ts';
import { benchEndings } from './endings.ts';
import { benchJocly } from './jocly.ts';
import { benchMemory } from './memory.ts';
import { benchFlatChess, benchPerft } from './perft.ts';
import { benchReview } from './review.ts';
import { benchSearch } from './search.ts';
import { benchSpeed } from './speed.ts';

const peerOption = (): Option =>
  new Option('--peer <command>', 'a UCI engine to measure in the same run');
const gamesOption = (games: number): Option =>
  new Option('--games <count>').argParser(wholeNumber(1, 1e6)).default(games);

const program = new Command('npm run bench:engine --');
program
  .command('perft')
  .description('every known move count at full depth, and the speed of counting')
  .addOption(peerOption())
  .action(({ peer }) => benchPerft(peer));
program
  .command('flat-chess')
  .description('the published move counts of ordinary chess, played from a rule file')
  .action(benchFlatChess);
program
  .command('search')
  .description('nodes a second against another build, in turns')
  .addOption(peerOption().makeOptionMandatory())
  .action(({ peer }) => benchSearch(peer));
program
  .command('speed')
  .description('depth in one second, two threads against one, and the time to stop')
  .addOption(peerOption())
  .action(({ peer }) => benchSpeed(peer));
program
  .command('memory')
  .description('memory over many games')
  .addOption(gamesOption(1000))
  .action(({ games }) => benchMemory(games));
program
  .command('jocly')
  .description('games against Jocly, which is installed into a temporary folder')
  .addOption(gamesOption(10))
  .option('--installed-in <folder>', 'a folder whose node_modules holds jocly already')
  .action(({ games, installedIn }) => benchJocly(games, installedIn));
program
  .command('endings')
  .description('which armies mate a bare king, which the peer defends if there is one')
  .argument('<armies...>', 'piece letters, such as QQ or RBN')
  .addOption(variantOption())
  .addOption(gamesOption(10))
  .option('--nodes <count>', "nodes for each of the army's moves", wholeNumber(1, 1e9), 10_000)
  .option('--seed <number>', 'picks the first positions', wholeNumber(1, 1e9), 1)
  .addOption(peerOption())
  .action((armies, { variant, ...trial }) => benchEndings(variant, armies, trial));
program
  .command('review')
  .description('the time that a review takes, and how well it agrees with a deep one')
  .argument('<baseline>', 'the path of dist/engine.js in version 0.2')
  .addOption(gamesOption(3))
  .action((baseline, { games }) => benchReview(baseline, games));
await program.parseAsync();
