import { Microscope, Swords, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { writePositionQuery } from '../../../game/link.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ShareButton } from '../../shared/share/buttons/ShareButton.tsx';
import { ProblemShareButton } from '../../shared/solver/ProblemShareButton.tsx';
import { problemPath } from '../../shared/solver/problem-path.ts';
import styles from './editor.module.css';
import { useEditor } from './editor-state.ts';
import type { Standing } from './edits.ts';
import { useText } from './texts/en.ts';

/** What can be done with the position. A diagram needs no legal one. */
export function NextSteps({ standing }: { readonly standing: Standing | undefined }): ReactNode {
  const t = useText();
  const { snapshot, terms, orientation, drawn } = useEditor();
  const { variant } = snapshot;
  const query = writePositionQuery(variant, snapshot.fen());
  const problem = terms && standing ? { ...terms, variant, fen: snapshot.fen() } : undefined;
  const shared = { size: 'captioned', orientation, shapes: drawn } as const;
  return (
    <div className={styles.steps}>
      <Button
        size="captioned"
        icon={Swords}
        disabled={standing !== 'legal'}
        onClick={() => navigate(`/new?${query}`)}
      >
        {t('play')}
      </Button>
      <Button
        size="captioned"
        icon={Microscope}
        disabled={!standing}
        onClick={() => navigate(`/analysis?${query}&side=${orientation}`)}
      >
        {t('analyse')}
      </Button>
      <Button
        size="captioned"
        icon={Target}
        disabled={!standing}
        onClick={() => navigate(problem ? problemPath(problem, 'solver') : `/solver?${query}`)}
      >
        {t('solve')}
      </Button>
      {problem ? (
        <ProblemShareButton {...shared} problem={problem} />
      ) : (
        <ShareButton {...shared} snapshot={snapshot} screen={standing ? 'analysis' : 'editor'} />
      )}
    </div>
  );
}
