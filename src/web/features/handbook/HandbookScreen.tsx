import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_VARIANT, isVariantId, VARIANTS } from '../../../variants/built-in.ts';
import type { ScreenProps } from '../../kit/navigation/feature.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { usePageTitle } from '../../kit/ui/title.ts';
import { choicesStore } from '../../shared/saved-games/choices-store.ts';
import { isRole, pagePath, pagesOf } from '../../shared/teaching/pages.ts';
import { ArticlePage } from './ArticlePage.tsx';
import { Contents } from './Contents.tsx';
import styles from './handbook.module.css';
import { PiecePage } from './PiecePage.tsx';
import { useText } from './texts/index.ts';
import { usePageName } from './use-wording.ts';

export default function HandbookScreen({ params }: ScreenProps): ReactNode {
  const t = useText();
  const nameOf = usePageName();
  const { variant: id = choicesStore.get().variant, page: wanted = 'board' } = params;
  const variant = VARIANTS[isVariantId(id) ? id : DEFAULT_VARIANT];
  const pages = pagesOf(variant);
  const page = pages.find((other) => other === wanted) ?? pages[0];
  const [previous, next] = [-1, 1].map((step) => pages[pages.indexOf(page) + step]);
  usePageTitle(`${nameOf(page)} · ${t('title')}`);
  return (
    <div className={styles.handbook}>
      <Contents variant={variant} page={page} />
      <article key={pagePath(variant, page)} className={styles.article}>
        {(page !== wanted || variant.id !== id) && <Notice tone="warning">{t('missing')}</Notice>}
        {isRole(page) ? (
          <PiecePage variant={variant} role={page} />
        ) : (
          <ArticlePage variant={variant} page={page} />
        )}
        <nav className={styles.neighbours} aria-label={t('neighbours')}>
          {previous && (
            <LinkButton kind="quiet" icon={ArrowLeft} rel="prev" to={pagePath(variant, previous)}>
              {nameOf(previous)}
            </LinkButton>
          )}
          {next && (
            <LinkButton icon={ArrowRight} rel="next" to={pagePath(variant, next)}>
              {nameOf(next)}
            </LinkButton>
          )}
        </nav>
      </article>
    </div>
  );
}
