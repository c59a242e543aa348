import { lazy, type ReactNode, Suspense, useState, useSyncExternalStore } from 'react';
import { tasksOf } from '../../../exercise/chapter.ts';
import { navigate, useRoute } from '../../kit/navigation/router.ts';
import { studyPath } from '../../shared/studies/open-study.ts';
import type { Study } from '../../shared/studies/study.ts';
import { Desk } from './Desk.tsx';
import { mistakesOf } from './review/own-mistakes.ts';
import { Retry } from './review/Retry.tsx';
import { useReview } from './review/use-review.ts';
import { useAutosave } from './use-autosave.ts';

const Quiz = lazy(() => import('./chapters/Quiz.tsx'));

interface WorkspaceProps {
  readonly study: Study;
  readonly startsReview: boolean;
}

export function Workspace({ study, startsReview }: WorkspaceProps): ReactNode {
  useSyncExternalStore(study.subscribe, study.revision);
  useAutosave(study);
  const reviewing = useReview(study, startsReview);
  // Retry has its own address, so that Back leaves it and a reload keeps it.
  const isRetrying = new URLSearchParams(useRoute().query).has('retry');
  const canRetry = mistakesOf(reviewing.review, study.player).length > 0;
  const isTask = tasksOf(study.game).length > 0;
  const [isPosed, setPosed] = useState(isTask && !startsReview && !isRetrying);
  if (isPosed)
    return (
      <Suspense>
        <Quiz study={study} onLeave={() => setPosed(false)} />
      </Suspense>
    );
  return isRetrying && canRetry ? (
    <Retry
      study={study}
      review={reviewing.review}
      onLeave={() => navigate(studyPath(study.id), { replace: true })}
    />
  ) : (
    <Desk
      study={study}
      reviewing={reviewing}
      onSolve={isTask ? () => setPosed(true) : undefined}
      onRetry={canRetry ? () => navigate(`${studyPath(study.id)}&retry`) : undefined}
    />
  );
}
