import { Printer } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { posedProblem } from '../../../../exercise/chapter.ts';
import { displayMove } from '../../../../notation/cells.ts';
import { seriesMovesOf } from '../../../../solver/problem/line.ts';
import { type Problem, partsOf } from '../../../../solver/problem/problem.ts';
import { writeLine } from '../../../../solver/problem/sheet.ts';
import { partLabel } from '../../../../solver/problem/twins.ts';
import { describeError } from '../../../kit/errors/describe-error.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { Dialog } from '../../../kit/ui/Dialog.tsx';
import { DiagramLook } from '../../../shared/share/send/DiagramLook.tsx';
import { type SolverClient, useSolver } from '../../../shared/solver/solver-client.ts';
import { chaptersWith } from '../../../shared/studies/chapters.ts';
import { gameOf, type Study } from '../../../shared/studies/study.ts';
import { type Page, Sheet } from './Sheet.tsx';
import { text, useText } from './texts/en.ts';

async function solutionOf(problem: Problem, solver: SolverClient): Promise<string[]> {
  const parts = partsOf(problem);
  const lines: string[] = [];
  for (const [index, part] of parts.entries()) {
    const line = await solver.reveal(part);
    const moves = line && writeLine(part, line, seriesMovesOf(line));
    const written = moves?.map((move) => move.text.replace(move.move.san, displayMove)).join(' ');
    lines.push(`${parts.length > 1 ? partLabel(index) : ''} ${written ?? text('print.none')}`);
  }
  return lines;
}

function isUnsolved({ problem, game, solution }: Page): boolean {
  return problem !== undefined && game.root.children.length === 0 && !solution;
}

interface PrintDialogProps {
  readonly study: Study;
  readonly onClose: () => void;
}

/** While it is open, the browser prints the study in place of the app. */
export default function PrintDialog({ study, onClose }: PrintDialogProps): ReactNode {
  const t = useText();
  const [pages, setPages] = useState(() =>
    chaptersWith(study.id).map((record): Page => {
      const game = gameOf(record);
      return { id: record.id, game, problem: posedProblem(game) };
    }),
  );
  const solver = useSolver();
  const unsolved = pages.filter(isUnsolved);
  const [next] = unsolved;
  useEffect(() => {
    if (!next?.problem) return;
    void solutionOf(next.problem, solver)
      .catch((error: unknown) => [describeError(error)])
      .then((solution) =>
        setPages((now) => now.map((page) => (page === next ? { ...page, solution } : page))),
      );
  }, [next, solver]);

  return (
    <Dialog
      title={t('print.title')}
      onClose={onClose}
      actions={
        <Button kind="primary" icon={Printer} onClick={() => print()}>
          {t(next ? 'print.now' : 'print.title')}
        </Button>
      }
    >
      <p>{t('print.help', { count: pages.length })}</p>
      <DiagramLook />
      <p role="status">{next && t('print.solving', { count: unsolved.length })}</p>
      {createPortal(<Sheet pages={pages} />, document.body)}
    </Dialog>
  );
}
