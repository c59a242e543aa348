import { type ReactNode, useEffect, useState } from 'react';
import { Game } from '../../../game/game.ts';
import { writeLineQuery } from '../../../game/link.ts';
import { attempt } from '../../kit/errors/attempt.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { navigate, parseHash, type ScreenProps } from '../../kit/navigation/router.ts';
import { DeadEnd } from '../../kit/ui/feedback.tsx';
import { LinkError } from '../../shared/share/send/LinkError.tsx';
import { loadStudy, resolveStudy, studyPath } from '../../shared/studies/open-study.ts';
import { useText } from './texts/en.ts';
import { Workspace } from './Workspace.tsx';

/** Turns a link, or a bare `#/analysis`, into the address of a saved analysis, which a reload keeps. */
function Redirect({ query, review }: { query: string; review: boolean }): ReactNode {
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    // Back may have been pressed while this screen loaded, and that page must not be replaced.
    const now = parseHash(location.hash);
    if (now.path !== '/analysis' || now.query !== query) return;
    try {
      navigate(studyPath(resolveStudy(query)) + (review ? '&review=1' : ''), { replace: true });
    } catch (caught) {
      setError(caught);
    }
  }, [query, review]);
  return error ? <LinkError error={error} back="/analysis" /> : null;
}

function SavedStudy({ id, review }: { id: string; review: boolean }): ReactNode {
  const t = useText();
  const [opened, setOpened] = useState(() => ({ id, visit: 0, ...attempt(() => loadStudy(id)) }));
  const { value: study, error, visit } = opened;
  // After a conflict with another tab the same study has a new id, and the screen stays as it is.
  if (id !== opened.id)
    setOpened(
      id === study?.id
        ? { ...opened, id }
        : { id, visit: visit + 1, ...attempt(() => loadStudy(id)) },
    );
  // A review that was cancelled should not start again with a reload.
  useEffect(() => {
    if (review) navigate(studyPath(id), { replace: true });
  }, [id, review]);
  if (study) return <Workspace key={visit} study={study} startsReview={review} />;
  return (
    <DeadEnd
      title={t('missing')}
      to={`/analysis?${writeLineQuery(new Game())}`}
      way={t('library.new')}
    >
      {error ? describeError(error) : t('missingHelp')}
    </DeadEnd>
  );
}

export default function AnalysisScreen({ query }: ScreenProps): ReactNode {
  const fields = new URLSearchParams(query);
  const id = fields.get('study');
  const review = fields.get('review') === '1';
  return id ? (
    <SavedStudy id={id} review={review} />
  ) : (
    <Redirect key={query} query={query} review={review} />
  );
}
