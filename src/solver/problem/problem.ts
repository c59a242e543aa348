import { readFenOrMen } from '../../game/men.ts';
import { Snapshot } from '../../game/snapshot.ts';
import { listOf, readOptions, TEXT } from '../../notation/arguments.ts';
import { TriagonalError } from '../../notation/error.ts';
import type { VariantLike } from '../../rules/variant.ts';
import { customaryTurn, parseStipulation, writeStipulation } from './stipulation.ts';
import { applyTwin, MAX_TWINS, parseTwin, partLabel, showTwin, writeTwin } from './twins.ts';

export interface Problem {
  readonly variant: VariantLike;
  /** A position string, whose side to move begins, or a list of men. */
  readonly fen: string;
  /** Such as `#2`, `h#2.5`, `s#3` or `ser-h=8`. */
  readonly stipulation: string;
  /** Each changes the diagram: `move Ea2 Ea3`, `remove Dd2`, `add black PCa2`, `replace white QEa2`. */
  readonly twins?: readonly string[];
  /** How many solutions the composer means each part to have. One, unless given. */
  readonly intended?: number;
  readonly author?: string;
  readonly source?: string;
}

export const MAX_INTENDED = 99;
export const MAX_CREDIT_LENGTH = 200;

export function diagramOf({ variant, fen, stipulation }: Problem): Snapshot {
  return readFenOrMen(variant, fen, customaryTurn(parseStipulation(stipulation)));
}

function refuse(reason: 'twin-count' | 'intended', limit: number, message: string): never {
  throw new TriagonalError('invalid-problem', message, { reason, limit });
}

function tidyCredit(text = ''): string | undefined {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line || undefined;
}

/** The same problem in its standard spelling. Checks the syntax, but not that it is legal. */
export function tidyProblem(given: Problem): Problem {
  const problem = readOptions(given, {
    fen: TEXT,
    twins: listOf(TEXT),
    author: TEXT,
    source: TEXT,
  });
  const { twins = [], intended = 1 } = problem;
  if (twins.length > MAX_TWINS)
    refuse('twin-count', MAX_TWINS, `A problem has at most ${MAX_TWINS} twins`);
  if (!Number.isInteger(intended) || intended < 1 || intended > MAX_INTENDED)
    refuse('intended', MAX_INTENDED, `The intended solutions number from 1 to ${MAX_INTENDED}`);
  const diagram = diagramOf(problem);
  const { variant } = diagram;
  return {
    variant,
    fen: diagram.fen(),
    stipulation: writeStipulation(parseStipulation(problem.stipulation)),
    twins: twins.map((twin) => writeTwin(variant, parseTwin(variant, twin))),
    intended,
    author: tidyCredit(problem.author),
    source: tidyCredit(problem.source),
  };
}

/** Throws unless the twin can be made, and is legal. */
export function twinPosition(diagram: Snapshot, twin: string): Snapshot {
  const position = applyTwin(diagram, parseTwin(diagram.variant, twin));
  const error = position.error();
  if (error) throw error;
  return position;
}

/** The diagram and each twin, as problems without twins. Throws unless all are legal. */
export function partsOf(given: Problem): Problem[] {
  const { twins = [], ...problem } = tidyProblem(given);
  const diagram = Snapshot.fromFen(problem.variant, problem.fen);
  const error = diagram.error();
  if (error) throw error;
  const fens = twins.map((twin, index) => {
    try {
      return twinPosition(diagram, twin).fen();
    } catch (cause) {
      if (!(cause instanceof TriagonalError)) throw cause;
      const message = `Twin ${partLabel(index + 1)} ${cause.message}`;
      throw new TriagonalError(cause.code, message, { ...cause.details, input: twin });
    }
  });
  return [problem, ...fens.map((fen) => ({ ...problem, fen }))];
}

/** A line for each twin, as it is printed under the diagram: `b) wREa2→Ea3`. */
export function twinLines(problem: Problem): string[] {
  const diagram = diagramOf(problem);
  return (problem.twins ?? []).map(
    (twin, index) =>
      `${partLabel(index + 1)} ${showTwin(diagram, parseTwin(diagram.variant, twin))}`,
  );
}
