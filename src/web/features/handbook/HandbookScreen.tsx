import { ArrowLeft, ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isLinkQuery } from '../../../game/link.ts';
import type { Variant } from '../../../rules/variant.ts';
import { DEFAULT_VARIANT, isVariantId, VARIANTS } from '../../../variants/built-in.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import type { ScreenProps } from '../../kit/navigation/router.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { usePageTitle } from '../../kit/ui/title.ts';
import { parseRulesQuery } from '../../shared/rule-sets/rules-link.ts';
import { choicesStore } from '../../shared/saved-games/choices-store.ts';
import { type PageId, pagePath, pagesOf } from '../../shared/teaching/pages.ts';
import { ArticlePage } from './ArticlePage.tsx';
import { Contents } from './Contents.tsx';
import styles from './handbook.module.css';
import { Results } from './search/Results.tsx';
import { useText } from './texts/en.ts';
import { pageName } from './wording.ts';

function findVariant(id: string, query: string): { variant: Variant; problem?: string } {
  const builtIn = VARIANTS[isVariantId(id) ? id : DEFAULT_VARIANT];
  try {
    return { variant: isLinkQuery(query) ? parseRulesQuery(query) : builtIn };
  } catch (error) {
    return { variant: builtIn, problem: describeError(error) };
  }
}

export default function HandbookScreen({ params, query }: ScreenProps): ReactNode {
  const t = useText();
  const { variant: id = choicesStore.get().variant, page: wanted = 'board' } = params;
  const { variant, problem } = findVariant(id, query);
  const nameOf = (other: PageId): string => pageName(variant, other);
  const pages = pagesOf(variant);
  const page = pages.find((other) => other === wanted) ?? pages[0];
  const [previous, next] = [-1, 1].map((step) => pages[pages.indexOf(page) + step]);
  const path = pagePath(variant, page);
  // Going to another page ends the search, and going back brings it up again.
  const [typed, setTyped] = useState({ path, text: '' });
  const search = typed.path === path ? typed.text : '';
  usePageTitle(`${nameOf(page)} · ${t('title')}`);
  return (
    <div className={styles.handbook}>
      <Contents
        variant={variant}
        page={page}
        search={search}
        onSearch={(text) => setTyped({ path, text })}
      />
      {search.trim() ? (
        <Results
          variant={variant}
          query={search}
          onOpen={(to) => to === path && setTyped({ path, text: '' })}
        />
      ) : (
        <article key={path} className={styles.article}>
          {(page !== wanted || variant.id !== id) && (
            <Notice tone="warning">{problem ?? t('missing')}</Notice>
          )}
          <ArticlePage variant={variant} page={page} />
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
      )}
    </div>
  );
}
