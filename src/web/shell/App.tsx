import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { describeError } from '../kit/errors/describe-error.ts';
import { useRoute } from '../kit/navigation/router.ts';
import { reloadApp } from '../kit/offline/offline.ts';
import { Announcer } from '../kit/ui/announce.tsx';
import { Button } from '../kit/ui/Button.tsx';
import { ErrorBoundary } from '../kit/ui/ErrorBoundary.tsx';
import { DeadEnd, Notice, ScreenSpinner } from '../kit/ui/feedback.tsx';
import { Page } from '../kit/ui/Page.tsx';
import { Toasts } from '../kit/ui/toast.tsx';
import styles from './App.module.css';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { findScreen } from './screens.ts';
import { useText } from './texts/en.ts';

function Crash({ error }: { readonly error: unknown }): ReactNode {
  const t = useText();
  return (
    <Page title={t('crashed')} lead={t('crashedHelp')} narrow>
      <Notice tone="danger" actions={<Button onClick={reloadApp}>{t('reload')}</Button>}>
        {describeError(error)}
      </Notice>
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
        <ErrorBoundary fallback={(error) => <Crash error={error} />} resetKey={`${path}?${query}`}>
          <Suspense
            // Without a key, React keeps the last screen alive, hidden, while the next loads.
            key={match?.key}
            fallback={<ScreenSpinner />}
          >
            {match ? (
              <match.Screen params={match.params} query={query} />
            ) : (
              <DeadEnd title={t('notFound')} to="/" way={t('home')}>
                {t('notFoundHelp')}
              </DeadEnd>
            )}
          </Suspense>
        </ErrorBoundary>
      </main>
      <Announcer />
    </div>
  );
}
