import { Bookmark, BookmarkCheck, Library, ListPlus, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Shape } from '../../../../board/props.ts';
import type { Game } from '../../../../game/game.ts';
import type { Side } from '../../../../rules/piece.ts';
import { MAX_MATE_MOVES } from '../../../../solver/limits.ts';
import { writeProblemQuery } from '../../../../solver/problem/formats.ts';
import type { Problem } from '../../../../solver/problem/problem.ts';
import {
  parseStipulation,
  STIPULATION_KINDS,
  type StipulationKind,
  takesHalves,
  writeStipulation,
} from '../../../../solver/problem/stipulation.ts';
import { describeError } from '../../../kit/errors/describe-error.ts';
import { navigate } from '../../../kit/navigation/router.ts';
import { useRecords } from '../../../kit/storage/records.ts';
import { Button, LinkButton } from '../../../kit/ui/Button.tsx';
import { Opener } from '../../../kit/ui/Dialog.tsx';
import { optionsOf, Select } from '../../../kit/ui/fields.tsx';
import { Card, Row } from '../../../kit/ui/Page.tsx';
import { toast } from '../../../kit/ui/toast.tsx';
import { OpenButton } from '../../../shared/share/buttons/OpenButton.tsx';
import { ProblemShareButton } from '../../../shared/solver/ProblemShareButton.tsx';
import { problemPath } from '../../../shared/solver/problem-path.ts';
import { useProblemText } from '../../../shared/solver/texts/en.ts';
import { Credits } from '../Credits.tsx';
import { savedProblemsStore, saveProblem, setCurrentProblem } from '../problem-store.ts';
import { problemIn } from '../read-problem.ts';
import { withStipulation } from '../restate.ts';
import styles from '../solver.module.css';
import { useText } from '../texts/en.ts';
import { DetailsDialog } from './DetailsDialog.tsx';
import { SavedDialog } from './SavedDialog.tsx';

interface ProblemCardProps {
  readonly problem: Problem;
  readonly orientation: Side;
  readonly shapes: readonly Shape[];
}

function lengthsOf(kind: StipulationKind): number[] {
  const step = takesHalves(kind) ? 0.5 : 1;
  return Array.from({ length: (MAX_MATE_MOVES - 1) / step + 1 }, (_, index) => 1 + index * step);
}

/** A change to the problem does not deserve an entry in the browser's history; another problem does. */
function amend(problem: Problem): void {
  setCurrentProblem(writeProblemQuery(problem), { isChange: true });
  navigate(problemPath(problem, 'solver'), { replace: true });
}

function open(game: Game): void {
  try {
    navigate(problemPath(problemIn(game), 'solver'));
  } catch (error) {
    toast(describeError(error), 'danger');
  }
}

export function ProblemCard({ problem, orientation, shapes }: ProblemCardProps): ReactNode {
  const t = useText();
  const problemText = useProblemText();
  const { kind, moves } = parseStipulation(problem.stipulation);
  const query = writeProblemQuery(problem);
  const isSaved = useRecords(savedProblemsStore).some((saved) => saved.query === query);
  return (
    <Card className={styles.problem} aria-label={t('problem')}>
      <div className={styles.terms}>
        <Select
          label={t('stipulation')}
          value={kind}
          options={optionsOf(
            STIPULATION_KINDS,
            (value) => `${problemText(`kind.${value}`)} (${value})`,
          )}
          onChange={(chosen) =>
            amend(withStipulation(problem, writeStipulation({ kind: chosen, moves })))
          }
        />
        <Select
          label={t('moves')}
          value={moves}
          options={optionsOf(lengthsOf(kind), (value) => String(value).replace('.5', '½'))}
          onChange={(chosen) =>
            amend(withStipulation(problem, writeStipulation({ kind, moves: chosen })))
          }
        />
      </div>
      <Row fill className={styles.actions}>
        <LinkButton size="small" icon={Pencil} to={problemPath(problem, 'editor')}>
          {t('edit')}
        </LinkButton>
        <Opener
          size="small"
          icon={ListPlus}
          opens={(close) => <DetailsDialog problem={problem} onChange={amend} onClose={close} />}
        >
          {t('details.title')}
        </Opener>
        <OpenButton size="small" onOpen={open} />
        <ProblemShareButton
          size="small"
          problem={problem}
          orientation={orientation}
          shapes={shapes}
        />
        <Button
          size="small"
          icon={isSaved ? BookmarkCheck : Bookmark}
          disabled={isSaved}
          onClick={() => saveProblem(query)}
        >
          {isSaved ? t('saved.done') : t('common.save')}
        </Button>
        <Opener
          kind="secondary"
          size="small"
          icon={Library}
          label={t('saved.title')}
          opens={(close) => <SavedDialog onClose={close} />}
        />
      </Row>
      <Credits problem={problem} />
    </Card>
  );
}
