import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import type { Variant, VariantId } from '../../../rules/variant.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Select } from '../../kit/ui/fields.tsx';
import { STACKED_LAYOUT, useMediaQuery } from '../../kit/ui/use-media-query.ts';
import { VariantPicker } from '../../kit/ui/VariantPicker.tsx';
import { gamesStore } from '../../shared/saved-games/games-store.ts';
import { chaptersOf, isRole, type PageId, pagePath, pagesOf } from '../../shared/teaching/pages.ts';
import styles from './handbook.module.css';
import { useText } from './texts/index.ts';
import { usePageName } from './use-wording.ts';

/** The choice of rule set and page: a list beside the page, or on a phone two menus above it. */
export function Contents({ variant, page }: { variant: Variant; page: PageId }): ReactNode {
  const t = useText();
  const nameOf = usePageName();
  const stacked = useMediaQuery(STACKED_LAYOUT);
  const [latest] = useRecords(gamesStore);

  function switchTo(id: VariantId): void {
    const pages = pagesOf(VARIANTS[id]);
    navigate(pagePath(VARIANTS[id], pages.includes(page) ? page : pages[0]));
  }

  return (
    <nav className={styles.contents} aria-label={t('contents')}>
      {latest && !latest.outcome && (
        <LinkButton className={styles.resume} icon={Swords} to={`/play/${latest.id}`}>
          {t('backToGame')}
        </LinkButton>
      )}
      <VariantPicker value={variant.id} onChange={switchTo} hideLabel />
      {stacked ? (
        <Select
          label={t('contents')}
          hideLabel
          value={page}
          options={pagesOf(variant).map((value) => ({ value, label: nameOf(value) }))}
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
                  >
                    {isRole(other) && (
                      <img src={pieceDataUrl({ side: 'white', role: other })} alt="" />
                    )}
                    {nameOf(other)}
                  </a>
                </li>
              ))}
            </ul>
          </div>
        ))
      )}
    </nav>
  );
}
