import { type ReactNode, useState } from 'react';
import type { Variant } from '../../../../rules/variant.ts';
import { VARIANTS } from '../../../../variants/built-in.ts';
import { pagePath, pagesOf } from '../../../shared/teaching/pages.ts';
import { useText } from '../texts/en.ts';
import { useContent } from '../use-content.ts';
import styles from './results.module.css';
import { search } from './search.ts';

interface ResultsProps {
  /** Its pages are preferred to those of the same name in the built-in rule sets. */
  readonly variant: Variant;
  readonly query: string;
  readonly onOpen: (path: string) => void;
}

export function Results({ variant: current, query, onOpen }: ResultsProps): ReactNode {
  const t = useText();
  const contentOf = useContent();
  const [entries] = useState(() =>
    [...new Set([current, ...Object.values(VARIANTS)])].flatMap((variant) =>
      pagesOf(variant).map((page) => ({ variant, page, content: contentOf(variant, page) })),
    ),
  );
  const hits = search(entries, query);
  return (
    <section className={styles.results}>
      <h1>{t('search.title')}</h1>
      <p role="status" className="muted">
        {hits.length > 0 ? t('search.found', { count: hits.length }) : t('search.none')}
      </p>
      <ol>
        {hits.map(({ variant, page, content, excerpt }) => (
          <li key={content.title}>
            <a href={`#${pagePath(variant, page)}`} onClick={() => onOpen(pagePath(variant, page))}>
              <strong>{content.title}</strong> <small>{variant.name}</small> <span>{excerpt}</span>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
