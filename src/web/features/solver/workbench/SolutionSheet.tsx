import { type ReactNode, useMemo } from 'react';
import { partLines } from '../../../../solver/problem/caption.ts';
import type { Problem } from '../../../../solver/problem/problem.ts';
import {
  layOutSolution,
  type PrintedMove,
  type Row,
  textOf,
  verdictSentences,
} from '../../../../solver/problem/sheet.ts';
import type { ProblemSolution } from '../../../../solver/problem/solution.ts';
import { useWords } from '../../../shared/solver/use-words.ts';
import { NumberedMove } from '../NumberedMove.tsx';
import { DIAGRAM, type Place, playedMoves } from '../place.ts';
import styles from '../solver.module.css';
import { useText } from '../texts/en.ts';

interface SolutionSheetProps {
  readonly problem: Problem;
  readonly parts: readonly Problem[];
  readonly solutions: readonly ProblemSolution[];
  readonly current: { readonly part: number; readonly place: Place };
  readonly onGoTo: (part: number, place: Place) => void;
}

/** Of each kind. The copied text has more. */
const MOST_LINES_SHOWN = 100;

/** Helped lines may begin alike, so there the whole line has to match. */
function isOnBoard(move: PrintedMove, place: Place): boolean {
  if (move.ply !== place.ply) return false;
  const shown = move.ply === move.line.length ? playedMoves(place) : place.line;
  return move.line.join() === shown.join();
}

interface SheetRowProps {
  readonly part: Problem;
  readonly row: Row;
  readonly place: Place | undefined;
  readonly onGoTo: (place: Place) => void;
}

function SheetRow({ part, row, place, onGoTo }: SheetRowProps): ReactNode {
  return (
    <p className={styles.row} style={{ marginLeft: `${row.indent}em` }}>
      {row.spans.map((span) =>
        typeof span === 'string' ? (
          span
        ) : (
          <button
            key={`${span.ply} ${span.line}`}
            type="button"
            aria-current={(place && isOnBoard(span, place)) || undefined}
            onClick={() => onGoTo(span)}
          >
            <NumberedMove part={part} printed={span} />
          </button>
        ),
      )}
    </p>
  );
}

/** The solution as it is printed. Choosing a move shows the position after it. */
export function SolutionSheet({
  problem,
  parts,
  solutions,
  current,
  onGoTo,
}: SolutionSheetProps): ReactNode {
  const t = useText();
  const words = useWords();
  const labels = partLines(problem, words);
  // What decides the verdict must not lie below a long list: shorter solutions, then the others.
  const sheets = useMemo(
    () =>
      parts.map((part, index) =>
        layOutSolution(part, solutions[index], words, MOST_LINES_SHOWN)
          .reverse()
          .sort(
            (a, b) => Number(b.heading === words.shorter) - Number(a.heading === words.shorter),
          ),
      ),
    [parts, solutions, words],
  );
  return (
    <section aria-label={t('solution')} className={styles.sheet}>
      {sheets.map((sections, part) => (
        <div key={labels[part]}>
          {parts.length > 1 && (
            <h3>
              <button type="button" onClick={() => onGoTo(part, DIAGRAM)}>
                {labels[part]}
              </button>{' '}
              <span>{verdictSentences(solutions[part], words)[0]}</span>
            </h3>
          )}
          {sections.map(({ heading, rows }) => (
            <div key={heading}>
              <p className={styles.kind}>{heading}</p>
              {rows.map((row) => (
                <SheetRow
                  key={textOf(row.spans) + row.spans.find((span) => typeof span !== 'string')?.line}
                  part={parts[part]}
                  row={row}
                  place={part === current.part ? current.place : undefined}
                  onGoTo={(place) => onGoTo(part, place)}
                />
              ))}
            </div>
          ))}
        </div>
      ))}
    </section>
  );
}
