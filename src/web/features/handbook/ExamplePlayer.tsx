import { Microscope, Play, RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Game } from '../../../game/game.ts';
import { writeLineQuery } from '../../../game/link.ts';
import type { MoveInput } from '../../../game/move.ts';
import type { GameNode } from '../../../game/tree.ts';
import { displayMove } from '../../../notation/cells.ts';
import type { Variant } from '../../../rules/variant.ts';
import { playMoveSound } from '../../kit/sound/sound.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { Row } from '../../kit/ui/Page.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { describeOutcome } from '../../shared/game/outcome.ts';
import { useGame } from '../../shared/game/use-game.ts';
import styles from './article.module.css';
import { type Example, openExample } from './examples/examples.ts';
import { useExampleText } from './examples/texts/en.ts';
import { useText } from './texts/en.ts';

interface ExamplePlayerProps {
  readonly variant: Variant;
  readonly examples: readonly Example[];
}

/** One board for a page's positions. The reader moves for both sides, or is shown the moves. */
export function ExamplePlayer({ variant, examples }: ExamplePlayerProps): ReactNode {
  const t = useText();
  const exampleText = useExampleText();
  const load = (example: Example): { example: Example; game: Game; start: GameNode } => {
    const game = openExample(variant.id, example);
    return { example, game, start: game.current };
  };
  const [{ example, game, start }, setLoaded] = useState(() => load(examples[0]));
  const { snapshot, lastMove, change, goTo } = useGame(game);
  const played = game.history().slice(start.ply);
  const line = example.line.split(' ');
  const isOnLine = played.length < line.length && played.every(({ uci }, at) => uci === line[at]);
  const outcome = game.outcome();
  const ending = outcome && describeOutcome(outcome);

  const play = (move: MoveInput): void => playMoveSound(change(() => game.play(move)));
  function showNext(): void {
    if (!isOnLine) goTo(start);
    play(line[isOnLine ? played.length : 0]);
  }

  return (
    <div className={styles.figure}>
      <fieldset className={styles.choices} aria-label={t('example.choose')}>
        {examples.map((other) => (
          <button
            key={other.id}
            type="button"
            aria-pressed={other === example}
            onClick={() => setLoaded(load(other))}
          >
            {exampleText(`${other.id}.name`)}
          </button>
        ))}
      </fieldset>
      <div className={styles.caption}>
        <div role="status">
          <p>{exampleText(`${example.id}.task`)}</p>
          <p className={styles.played}>
            {played.length > 0 &&
              `${t('example.played')} ${played.map(({ san }) => displayMove(san)).join(', ')} `}
            {ending && <strong>{`${ending.headline} · ${ending.reason}`}</strong>}
          </p>
        </div>
        <Row>
          <Button size="small" kind="primary" icon={Play} onClick={showNext}>
            {t('example.show')}
          </Button>
          <Button size="small" icon={RotateCcw} onClick={() => goTo(start)}>
            {t('example.reset')}
          </Button>
          <LinkButton size="small" icon={Microscope} to={`/analysis?${writeLineQuery(game)}`}>
            {t('example.analyse')}
          </LinkButton>
        </Row>
      </div>
      <div className={styles.board}>
        <Board
          snapshot={snapshot}
          lastMove={lastMove}
          movable={outcome ? 'none' : 'both'}
          onMove={play}
          aids={{ promotion: true, escapes: true }}
        />
      </div>
    </div>
  );
}
