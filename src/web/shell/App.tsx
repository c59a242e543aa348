import { Compass } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { useRoute } from '../kit/navigation/router.ts';
import { Announcer } from '../kit/ui/announce.tsx';
import { Button, LinkButton } from '../kit/ui/Button.tsx';
import { EmptyState, Spinner } from '../kit/ui/feedback.tsx';
import { Page } from '../kit/ui/Page.tsx';
import { Toasts } from '../kit/ui/toast.tsx';
import styles from './App.module.css';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { FEATURES, findScreen } from './features.ts';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { useText } from './texts/en.ts';

function NotFound(): ReactNode {
  const t = useText();
  return (
    <Page title={t('notFound')} narrow>
      <EmptyState icon={Compass} title={t('notFoundHelp')}>
        <LinkButton to="/" kind="primary">
          {t('home')}
        </LinkButton>
      </EmptyState>
    </Page>
  );
}

export function App(): ReactNode {
  const t = useText();
  const { path, query } = useRoute();
  const match = findScreen(path);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  // As a page load would: start at the top, with the keyboard there too.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <div className={styles.app}>
      {/* Before the screen, whose own place for them then takes over. */}
      <Toasts />
      <Notices />
      <Header>
        <Button className={styles.skip} onClick={() => main.current?.focus()}>
          {t('skip')}
        </Button>
      </Header>
      <main ref={main} tabIndex={-1} className={styles.main}>
        <ErrorBoundary resetKey={`${path}?${query}`}>
          <Suspense
            // Without a key, React keeps the last feature's screen alive, hidden, while the next loads.
            key={match && FEATURES.indexOf(match.feature)}
            fallback={
              <div className={styles.loading}>
                <Spinner />
              </div>
            }
          >
            {match ? <match.Screen params={match.params} query={query} /> : <NotFound />}
          </Suspense>
        </ErrorBoundary>
      </main>
      <Announcer />
    </div>
  );
}
