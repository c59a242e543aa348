import { Cpu, Dices, Play, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { opposite, SIDES, type Side } from '../../../rules/piece.ts';
import { isBuiltIn, type Variant } from '../../../rules/variant.ts';
import { useCommonText } from '../../kit/i18n/texts/en.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { type Option, Segmented } from '../../kit/ui/fields.tsx';
import { type Choices, choicesStore } from '../../shared/saved-games/choices-store.ts';
import { LEVELS } from '../../shared/saved-games/games-store.ts';
import { type GameSetup, startGame } from '../../shared/saved-games/saved-game.ts';
import { ClockChoice } from './ClockChoice.tsx';
import { queenUsuallyDraws } from './lone-queen.ts';
import styles from './NewGameScreen.module.css';
import { useText } from './texts/en.ts';
import { useStartGame } from './use-start-game.ts';

interface NewGameFormProps {
  readonly choices: Choices;
  readonly onChange: (changes: Partial<Choices>) => void;
  readonly variant: Variant;
  /** A first position other than the usual one. */
  readonly from: Snapshot | undefined;
  /** The choice of rule set, for the usual start. */
  readonly children: ReactNode;
}

function setupOf(
  variant: Variant,
  { opponent, side, level, clock, minutes, seconds }: Choices,
): GameSetup {
  const playerSide = side === 'random' ? SIDES[Math.floor(Math.random() * SIDES.length)] : side;
  return {
    variant: variant.ref,
    computer: opponent === 'computer' ? { side: opposite(playerSide), level } : undefined,
    control:
      clock === 'none' ? undefined : { baseMs: minutes * 60_000, incrementMs: seconds * 1000 },
  };
}

export function NewGameForm({
  choices,
  onChange,
  variant,
  from,
  children,
}: NewGameFormProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const start = useStartGame();
  const sideOption = (side: Side): Option<Side> => ({
    value: side,
    label: (
      <>
        <img src={pieceDataUrl({ side, role: 'king' })} alt="" className={styles.king} />
        {common(`side.${side}`)}
      </>
    ),
  });
  return (
    <form
      className={styles.form}
      aria-label={t('newGame')}
      onSubmit={(event) => {
        event.preventDefault();
        choicesStore.set(isBuiltIn(variant) ? { ...choices, variant: variant.id } : choices);
        start(() => startGame({ ...setupOf(variant, choices), fen: from?.fen() }));
      }}
    >
      {from ? (
        <Notice
          actions={
            <LinkButton to="/" size="small">
              {t('usualStart')}
            </LinkButton>
          }
        >
          {t('fromPosition', { variant: from.variant.name, side: common(`side.${from.turn}`) })}
        </Notice>
      ) : (
        children
      )}
      {queenUsuallyDraws(variant) && <p className={styles.aside}>{t('queenTip')}</p>}
      <Segmented
        label={t('opponent')}
        options={[
          {
            value: 'computer',
            label: (
              <>
                <Cpu aria-hidden size={17} />
                {t('computer')}
              </>
            ),
          },
          {
            value: 'friend',
            label: (
              <>
                <Users aria-hidden size={17} />
                {t('friend')}
              </>
            ),
          },
        ]}
        value={choices.opponent}
        onChange={(opponent) => onChange({ opponent })}
      />
      {choices.opponent === 'computer' ? (
        <div className={styles.pair}>
          <Segmented
            label={t('strength')}
            hint={t(`level.${choices.level}`)}
            options={LEVELS.map((value) => ({ value, label: value }))}
            value={choices.level}
            onChange={(level) => onChange({ level })}
          />
          <Segmented<Choices['side']>
            label={t('side')}
            options={[
              sideOption('white'),
              {
                value: 'random',
                label: (
                  <>
                    <Dices aria-hidden size={17} />
                    {t('random')}
                  </>
                ),
              },
              sideOption('black'),
            ]}
            value={choices.side}
            onChange={(side) => onChange({ side })}
          />
        </div>
      ) : (
        <a href="#/online" className={styles.aside}>
          {t('online')}
        </a>
      )}
      <ClockChoice value={choices} onChange={onChange} />
      <Button type="submit" kind="primary" size="large" icon={Play} className={styles.start}>
        {t('start')}
      </Button>
    </form>
  );
}
