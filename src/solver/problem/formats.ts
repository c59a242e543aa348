import { Game } from '../../game/game.ts';
import { parseLinkQuery, writePositionQuery } from '../../game/link.ts';
import { checkArgument, GAME, readQuery } from '../../notation/arguments.ts';
import { excerpt, TriagonalError } from '../../notation/error.ts';
import { type Problem, tidyProblem } from './problem.ts';

const VERSION = '1';
const TWIN_SEPARATOR = ';';

/** A problem's fields in a link, and the tags that hold the same in a game file. */
const TAGS = {
  problem: 'Problem',
  stip: 'Stipulation',
  twins: 'Twins',
  solutions: 'Solutions',
  author: 'Author',
  source: 'Source',
};
type Field = keyof typeof TAGS;

function fieldsOf(problem: Problem): [Field, string][] {
  const { stipulation, twins = [], intended = 1, author = '', source = '' } = problem;
  const fields: [Field, string][] = [
    ['problem', VERSION],
    ['stip', stipulation],
    ['twins', twins.join(`${TWIN_SEPARATOR} `)],
    ['solutions', intended > 1 ? String(intended) : ''],
    ['author', author],
    ['source', source],
  ];
  return fields.filter(([, value]) => value !== '');
}

/** What a problem adds to its position. */
export type Terms = Omit<Problem, 'variant' | 'fen'>;

function readTerms(read: (field: Field) => string | undefined): Terms | undefined {
  const stipulation = read('stip');
  if (stipulation === undefined) return undefined;
  const version = read('problem') ?? VERSION;
  if (version !== VERSION) {
    const input = excerpt(version);
    const message = `The problem has format ${input}, which needs a newer Triagonal`;
    throw new TriagonalError('invalid-problem', message, { reason: 'problem-version', input });
  }
  return {
    stipulation,
    twins: (read('twins') ?? '').split(TWIN_SEPARATOR).filter((twin) => twin.trim() !== ''),
    intended: Number(read('solutions') ?? 1),
    author: read('author'),
    source: read('source'),
  };
}

/** The problem that a game's tags pose in its first position, if they have a stipulation. */
export function problemOf(game: Game): Problem | undefined {
  checkArgument('The game', game, GAME);
  const terms = readTerms((field) => game.tags.get(TAGS[field]));
  return terms && tidyProblem({ ...terms, variant: game.rules, fen: game.startFen });
}

/** A game without moves, which `writePgn` makes into the problem's file. */
export function problemGame(given: Problem): Game {
  const problem = tidyProblem(given);
  const game = new Game(problem.variant, { fen: problem.fen });
  for (const [field, value] of fieldsOf(problem)) game.tags.set(TAGS[field], value);
  return game;
}

/** A position's query with the problem's fields. It says nothing of the solution. */
export function writeProblemQuery(given: Problem): string {
  const problem = tidyProblem(given);
  const fields = new URLSearchParams(fieldsOf(problem));
  return `${writePositionQuery(problem.variant, problem.fen)}&${fields}`;
}

/** The first links to the solver knew only direct mates, and gave their length as `mate`. */
export function termsOfQuery(query: string | URLSearchParams): Terms | undefined {
  const fields = readQuery(query);
  if (fields.has('mate') && !fields.has('stip')) fields.set('stip', `#${fields.get('mate')}`);
  return readTerms((field) => fields.get(field) ?? undefined);
}

/** The problem in a link's query, if it has a stipulation. */
export function parseProblemQuery(query: string | URLSearchParams): Problem | undefined {
  const terms = termsOfQuery(query);
  if (!terms) return undefined;
  const game = parseLinkQuery(query);
  return tidyProblem({ ...terms, variant: game.rules, fen: game.fen() });
}
