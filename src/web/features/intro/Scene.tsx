import type { ReactNode } from 'react';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import styles from './intro.module.css';
import { useText } from './texts/en.ts';

interface SceneProps {
  readonly heading: string;
  readonly words: string;
  readonly tone?: 'right' | 'wrong';
  /** From 0 to 1. */
  readonly progress: number;
  readonly picture: ReactNode;
  /** The buttons. */
  readonly children: ReactNode;
}

/** A few words above a picture. Their card keeps its height, so the board never moves. */
export function Scene({
  heading,
  words,
  tone,
  progress,
  picture,
  children,
}: SceneProps): ReactNode {
  const t = useText();
  return (
    <BoardLayout
      title={t('title')}
      top={
        <Card className={styles.words} data-tone={tone}>
          <progress value={progress} aria-label={t('progress')} />
          <h2>{heading}</h2>
          <p aria-live="polite">{words}</p>
        </Card>
      }
      board={picture}
      dock={children}
    />
  );
}
