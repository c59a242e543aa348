import { Play } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Timing } from '../../../protocol/events.ts';
import { opposite, SIDES } from '../../../rules/piece.ts';
import { withTexts } from '../../kit/i18n/language.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Spinner } from '../../kit/ui/feedback.tsx';
import { optionsOf, PlainForm, Segmented } from '../../kit/ui/fields.tsx';
import { TimingFields, USUAL_TIMINGS } from '../../shared/online/TimingFields.tsx';
import { type Choices, choicesStore } from '../../shared/saved-games/choices-store.ts';
import { nearestOpponent, opponentOf } from '../../shared/saved-games/opponents.ts';
import { startGame } from '../../shared/saved-games/saved-game.ts';
import { useSuggestedOpponent } from '../../shared/start/own-rating.ts';
import { useStartGame } from '../../shared/start/use-start-game.ts';
import { readStart, type Start } from './linked-start.ts';
import styles from './NewGameScreen.module.css';
import { OpponentPicker } from './OpponentPicker.tsx';
import { PositionField, RulesFields } from './RulesFields.tsx';
import { useText } from './texts/en.ts';

// It opens the connection, so nothing of it loads until it is chosen.
const OnlineFields = lazy(() => withTexts(import('./OnlineFields.tsx')));

const KINDS = ['computer', 'friend', 'online'] as const;
const SIDE_CHOICES = ['white', 'random', 'black'] as const;

interface Terms {
  readonly side: Choices['side'];
  readonly timing: Timing;
}

interface NewGameFormProps {
  readonly query: string;
  readonly start: Start;
  readonly onStartChange: (start: Start) => void;
}

export function NewGameForm({ query, start, onStartChange }: NewGameFormProps): ReactNode {
  const t = useText();
  const open = useStartGame();
  const { rules } = start;
  const { from, problem } = readStart(start);
  const asked = new URLSearchParams(query);
  const askedSide = SIDES.find((side) => side === asked.get('side'));
  const [last] = useState(choicesStore.get);
  const [kind, setKind] = useState(
    KINDS.find((kind) => kind === asked.get('against')) ?? last.opponent,
  );
  // A game online usually has other terms than one at this screen, so each keeps its own.
  const [local, setLocal] = useState<Terms>({
    side: askedSide ?? from?.turn ?? last.side,
    timing: last.control ? { kind: 'clock', ...last.control } : USUAL_TIMINGS.none,
  });
  const [online, setOnline] = useState<Terms>({
    side: askedSide ?? 'random',
    timing: USUAL_TIMINGS[asked.get('timing') === 'days' ? 'days' : 'clock'],
  });
  const [terms, setTerms] = kind === 'online' ? [online, setOnline] : [local, setLocal];
  const suggested = useSuggestedOpponent();
  const [opponent, setOpponent] = useState(
    last.computer ? nearestOpponent(opponentOf(rules, last.computer).rating) : suggested,
  );

  const startHere = (): void => {
    if (kind === 'online') return;
    const { side, timing } = local;
    const control =
      timing.kind === 'clock'
        ? { baseMs: timing.baseMs, incrementMs: timing.incrementMs }
        : undefined;
    const chosen = opponent === suggested ? undefined : opponent.strength;
    choicesStore.set({ variant: rules.id, opponent: kind, side, computer: chosen, control });
    const own = side === 'random' ? SIDES[Math.floor(Math.random() * SIDES.length)] : side;
    const computer = kind === 'friend' ? undefined : { side: opposite(own), ...opponent.strength };
    open(() => startGame({ variant: rules.ref, fen: from?.fen(), computer, control }));
  };

  return (
    <PlainForm className={styles.form} aria-label={t('title')} onSubmit={startHere}>
      <Segmented
        label={t('opponent')}
        hideLabel
        options={optionsOf(KINDS, (value) => t(`kind.${value}`))}
        value={kind}
        onChange={setKind}
      />
      {kind === 'computer' && <OpponentPicker value={opponent} onChange={setOpponent} />}
      <RulesFields value={rules} onChange={(rules) => onStartChange({ ...start, rules })} />
      {kind !== 'friend' && (
        <Segmented
          label={t('side')}
          options={optionsOf(SIDE_CHOICES, (value) =>
            value === 'random' ? t('random') : t(`common.side.${value}`),
          )}
          value={terms.side}
          onChange={(side) => setTerms({ ...terms, side })}
        />
      )}
      <TimingFields
        timing={terms.timing}
        onChange={(timing) => setTerms({ ...terms, timing })}
        isLive={kind !== 'online'}
      />
      <PositionField start={start} onChange={onStartChange} />
      {kind === 'online' ? (
        <Suspense fallback={<Spinner />}>
          <OnlineFields
            query={query}
            rules={rules}
            fen={from?.fen()}
            {...online}
            disabled={problem !== undefined}
          />
        </Suspense>
      ) : (
        <Button
          type="submit"
          kind="primary"
          size="large"
          icon={Play}
          disabled={problem !== undefined}
        >
          {t('start')}
        </Button>
      )}
    </PlainForm>
  );
}
