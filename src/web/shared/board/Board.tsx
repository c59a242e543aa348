import { type ReactNode, useMemo } from 'react';
import { Board as BareBoard } from '../../../board/Board.tsx';
import type { BoardHost } from '../../../board/host/host.ts';
import type { BoardProps } from '../../../board/props.ts';
import { useReducedMotion, useTheme } from '../../kit/appearance/appearance.ts';
import { useLanguage } from '../../kit/i18n/language.ts';
import { useStore } from '../../kit/storage/versioned.ts';
import { announce } from '../../kit/ui/announce.tsx';
import { useMediaQuery } from '../../kit/ui/use-media-query.ts';
import { changePreferences, usePreferences } from './preferences-store.ts';
import { spacingStore } from './spacing-store.ts';
import { useBoardText } from './texts.ts';
import { boardTexts } from './wording.ts';

/** The board, with the app's preferences, texts and announcer. */
export function Board(props: BoardProps): ReactNode {
  const { variant } = props.snapshot;
  // Waits for the texts.
  useBoardText();
  const language = useLanguage();
  const texts = useMemo(() => boardTexts(language), [language]);
  const host: BoardHost = {
    preferences: usePreferences(),
    changePreferences,
    spacing: useStore(spacingStore)[variant.size],
    setSpacing: (spacing) => spacingStore.patch({ [variant.size]: spacing }),
    texts,
    theme: useTheme(),
    reducedMotion: useReducedMotion(),
    touch: useMediaQuery('(pointer: coarse)'),
    announce,
  };
  return <BareBoard {...props} host={host} />;
}
