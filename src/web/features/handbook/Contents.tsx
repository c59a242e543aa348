import { PencilRuler, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import { isBuiltIn, type Variant } from '../../../rules/variant.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { optionsOf, Select, TextField } from '../../kit/ui/fields.tsx';
import { STACKED_LAYOUT, useMediaQuery } from '../../kit/ui/use-media-query.ts';
import { RuleSetPicker } from '../../shared/rule-sets/RuleSetPicker.tsx';
import { rulesQuery } from '../../shared/rule-sets/rules-link.ts';
import { gamesStore } from '../../shared/saved-games/games-store.ts';
import { chaptersOf, isRole, type PageId, pagePath, pagesOf } from '../../shared/teaching/pages.ts';
import styles from './handbook.module.css';
import { useText } from './texts/en.ts';
import { pageName } from './wording.ts';

interface ContentsProps {
  readonly variant: Variant;
  readonly page: PageId;
  readonly search: string;
  readonly onSearch: (search: string) => void;
}

/** The choice of rule set and page: a list beside the page, or on a phone two menus above it. */
export function Contents({ variant, page, search, onSearch }: ContentsProps): ReactNode {
  const t = useText();
  const stacked = useMediaQuery(STACKED_LAYOUT);
  const [latest] = useRecords(gamesStore);

  function switchTo(other: Variant): void {
    const pages = pagesOf(other);
    navigate(pagePath(other, pages.includes(page) ? page : pages[0]));
  }

  return (
    <nav className={styles.contents} aria-label={t('contents')}>
      {latest && !latest.outcome && (
        <LinkButton className={styles.across} icon={Swords} to={`/play/${latest.id}`}>
          {t('backToGame')}
        </LinkButton>
      )}
      <TextField
        type="search"
        className={styles.across}
        label={t('search.label')}
        hideLabel
        placeholder={t('search.placeholder')}
        value={search}
        onChange={onSearch}
      />
      <RuleSetPicker value={variant} onChange={switchTo} hideLabel />
      {stacked ? (
        <Select
          label={t('contents')}
          hideLabel
          value={page}
          options={optionsOf(pagesOf(variant), (value) => pageName(variant, value))}
          onChange={(chosen) => navigate(pagePath(variant, chosen))}
        />
      ) : (
        chaptersOf(variant).map(({ id, pages }) => (
          <div key={id}>
            <p className={styles.chapter}>{t(`chapter.${id}`)}</p>
            <ul>
              {pages.map((other) => (
                <li key={other}>
                  <a
                    href={`#${pagePath(variant, other)}`}
                    aria-current={other === page ? 'page' : undefined}
                    onClick={() => onSearch('')}
                  >
                    {isRole(other) && (
                      <img src={pieceDataUrl({ side: 'white', role: other }, variant)} alt="" />
                    )}
                    {pageName(variant, other)}
                  </a>
                </li>
              ))}
            </ul>
          </div>
        ))
      )}
      {!isBuiltIn(variant) && (
        <LinkButton
          className={styles.across}
          kind="quiet"
          size="small"
          icon={PencilRuler}
          to={`/house-rules?${rulesQuery(variant)}`}
        >
          {t('changeRules')}
        </LinkButton>
      )}
    </nav>
  );
}
