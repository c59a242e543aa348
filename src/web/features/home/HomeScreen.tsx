import { Box, SlidersHorizontal } from 'lucide-react';
import { lazy, type ReactNode, useEffect, useState } from 'react';
import { isLinkQuery } from '../../../game/link.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { DEFAULT_VARIANT, VARIANTS } from '../../../variants/built-in.ts';
import { withTexts } from '../../kit/i18n/language.ts';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { entriesUnder, STORE_PREFIX } from '../../kit/storage/keys.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { usePageTitle } from '../../kit/ui/title.ts';
import { gamesStore } from '../../shared/saved-games/games-store.ts';
import { rulesOf } from '../../shared/saved-games/saved-game.ts';
import { Face } from '../../shared/start/Face.tsx';
import { useSuggestedOpponent } from '../../shared/start/own-rating.ts';
import { useQuickStart } from '../../shared/start/use-start-game.ts';
import { StackPreview } from '../../shared/teaching/StackPreview.tsx';
import styles from './home.module.css';
import { RuleSets } from './RuleSets.tsx';
import { Tile } from './Tile.tsx';
import { useText } from './texts/en.ts';

const Agenda = lazy(() => withTexts(import('./Agenda.tsx')));

/** Lower than the books' stack, so that the button below it is in view on a phone. */
const HERO_SHAPE = { cellWidth: 62, cellDepth: 14, slant: 22, gap: 20, pieceSize: 38 };

function Home(): ReactNode {
  const t = useText();
  usePageTitle(t('headline'));
  const games = useRecords(gamesStore);
  const opponent = useSuggestedOpponent();
  const start = useQuickStart();
  // Decided once, so that a change of theme does not rearrange the screen.
  const [isReturning] = useState(() => games.length + entriesUnder(STORE_PREFIX).length > 0);
  const variant = games.length > 0 ? rulesOf(games[0]) : VARIANTS[DEFAULT_VARIANT];
  const play = (): void => start(variant);
  return (
    <div className={styles.home} data-returning={isReturning}>
      <header>
        <h1>{t('headline')}</h1>
        <p>{t('lead')}</p>
      </header>
      {/* biome-ignore lint/a11y: it only repeats the button beside it, for whoever taps the board */}
      <div className={styles.board} onClick={play}>
        <StackPreview snapshot={Snapshot.fromFen(variant)} label={t('board')} shape={HERO_SHAPE} />
      </div>
      <div className={styles.actions}>
        <Tile primary picture={<Face opponent={opponent} />} title={t('play')} onClick={play}>
          {t(games.length > 0 ? 'against' : 'againstFirst', {
            rules: variant.name,
            name: opponent.name,
          })}
        </Tile>
        {isReturning && <Agenda />}
        {!games.some(({ outcome }) => outcome) && (
          <Tile to="/intro" picture={<Box />} title={t('intro')}>
            {t('introHelp')}
          </Tile>
        )}
      </div>
      <section className={styles.choices}>
        <h2>{t('choose')}</h2>
        <RuleSets onStart={start} />
        <Tile to="/new" picture={<SlidersHorizontal />} title={t('custom')}>
          {t('customHelp')}
        </Tile>
      </section>
    </div>
  );
}

/** A link to a position was once opened here, and now leads on to the form. */
export function HomeScreen({ query }: ScreenProps): ReactNode {
  const isLink = isLinkQuery(query);
  useEffect(() => {
    if (isLink) navigate(`/new?${query}`, { replace: true });
  }, [isLink, query]);
  return !isLink && <Home />;
}
