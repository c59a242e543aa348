import { type ReactNode, useState, useSyncExternalStore } from 'react';
import type { Study } from '../../shared/studies/study.ts';
import { Desk } from './Desk.tsx';
import { mistakesOf } from './review/own-mistakes.ts';
import { Retry } from './review/Retry.tsx';
import { useReview } from './review/use-review.ts';
import { useAutosave } from './use-autosave.ts';

interface WorkspaceProps {
  readonly study: Study;
  readonly startsReview: boolean;
}

export function Workspace({ study, startsReview }: WorkspaceProps): ReactNode {
  useSyncExternalStore(study.subscribe, study.revision);
  useAutosave(study);
  const reviewing = useReview(study, startsReview);
  const [isRetrying, setRetrying] = useState(false);
  const canRetry = mistakesOf(reviewing.review, study.player).length > 0;
  return isRetrying ? (
    <Retry study={study} review={reviewing.review} onLeave={() => setRetrying(false)} />
  ) : (
    <Desk
      study={study}
      reviewing={reviewing}
      onRetry={canRetry ? () => setRetrying(true) : undefined}
    />
  );
}
