import type { ReactNode } from 'react';
import type { DiagramShape } from '../../../diagram/diagram.ts';
import { writeMen } from '../../../game/men.ts';
import { writePgn } from '../../../game/pgn/write.ts';
import type { Side } from '../../../rules/piece.ts';
import { problemCaptions } from '../../../solver/problem/caption.ts';
import { problemGame } from '../../../solver/problem/formats.ts';
import { diagramOf, type Problem } from '../../../solver/problem/problem.ts';
import { absoluteUrl } from '../../kit/navigation/router.ts';
import { Dialog } from '../../kit/ui/Dialog.tsx';
import { fileName, today } from '../../kit/ui/download.ts';
import { Notice } from '../../kit/ui/feedback.tsx';
import { CopyField } from '../share/send/CopyField.tsx';
import { DiagramExport } from '../share/send/DiagramExport.tsx';
import { EmbedField } from '../share/send/EmbedField.tsx';
import { PgnButtons } from '../share/send/PgnButtons.tsx';
import styles from '../share/send/share.module.css';
import { problemPath } from './problem-path.ts';
import { useProblemText } from './texts/en.ts';
import { firstTwinFault, twinFault } from './twin-faults.ts';
import { useWords } from './use-words.ts';

export interface SharedProblem {
  readonly problem: Problem;
  readonly orientation?: Side;
  /** What the user has drawn on the board. */
  readonly shapes?: readonly DiagramShape[];
}

export default function ProblemShare({
  problem,
  orientation,
  shapes,
  onClose,
}: SharedProblem & { readonly onClose: () => void }): ReactNode {
  const t = useProblemText();
  const words = useWords();
  const diagram = diagramOf(problem);
  const game = problemGame(problem);
  const stem = fileName(
    diagram.variant.id,
    'problem',
    problem.stipulation,
    problem.author,
    today(),
  );
  // A twin that no longer fits the diagram would keep the link from opening.
  const fault = firstTwinFault(problem);
  const posed = { ...problem, twins: problem.twins?.filter((twin) => !twinFault(problem, twin)) };
  return (
    <Dialog wide onClose={onClose} title={t('share')}>
      <section className={styles.section}>
        {fault && <Notice tone="warning">{t('twinLeftOut', { fault })}</Notice>}
        <CopyField label={t('link')} value={absoluteUrl(problemPath(posed, 'problem'))} />
        <p className="note">{t('linkHint')}</p>
        <CopyField label={t('men')} value={writeMen(diagram, words)} />
        <CopyField label={t('positionString')} value={diagram.fen()} />
        <PgnButtons stem={stem} pgn={writePgn(game)} save={t('saveFile')} copy={t('copyFile')} />
        <EmbedField shown={problemGame(posed)} orientation={orientation} />
      </section>
      <section className={styles.section}>
        <h3>{t('diagram')}</h3>
        <DiagramExport
          snapshot={diagram}
          stem={stem}
          options={{ ...problemCaptions(posed, words), orientation, shapes }}
        />
      </section>
    </Dialog>
  );
}
