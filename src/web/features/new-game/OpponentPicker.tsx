import type { ReactNode } from 'react';
import { MAX_RATING } from '../../../engine/strength/scale.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { gamesStore } from '../../shared/saved-games/games-store.ts';
import { OPPONENTS, type Opponent } from '../../shared/saved-games/opponents.ts';
import { Face } from '../../shared/start/Face.tsx';
import { estimateRating, useSuggestedOpponent } from '../../shared/start/own-rating.ts';
import styles from './NewGameScreen.module.css';
import { useText } from './texts/en.ts';

interface OpponentPickerProps {
  readonly value: Opponent;
  readonly onChange: (opponent: Opponent) => void;
}

export function OpponentPicker({ value, onChange }: OpponentPickerProps): ReactNode {
  const t = useText();
  const rating = estimateRating(useRecords(gamesStore));
  const { name } = useSuggestedOpponent();
  const { character } = value;
  const title = character ? `${value.name} (${value.rating})` : value.name;
  return (
    <div className={styles.opponent}>
      <Face opponent={value} size={64} />
      <p>
        <strong>{title}</strong>
        {character
          ? t(`style.${character.style}`)
          : t(value.rating === MAX_RATING ? 'fullStrength' : 'engine')}
      </p>
      <input
        type="range"
        aria-label={t('strength')}
        aria-valuetext={title}
        max={OPPONENTS.length - 1}
        value={OPPONENTS.indexOf(value)}
        onChange={({ target }) => onChange(OPPONENTS[target.valueAsNumber])}
      />
      <small>{rating === undefined ? t('unrated', { name }) : t('rated', { rating, name })}</small>
    </div>
  );
}
