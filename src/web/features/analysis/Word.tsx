import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Move } from '../../../game/move.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { displayMove } from '../../../notation/cells.ts';
import { shownRefutation } from '../../../review/annotate.ts';
import { explanationOf } from '../../../review/verdict.ts';
import { describeThreat } from '../../../review/wording.ts';
import { opposite } from '../../../rules/piece.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { useVoice } from '../../shared/coach/use-voice.ts';
import type { Study } from '../../shared/studies/study.ts';
import type { Preview } from './EngineLine.tsx';
import { Remark } from './Remark.tsx';
import { mistakesOf } from './review/own-mistakes.ts';
import { ReviewProgress } from './review/ReviewPanel.tsx';
import type { Reviewing } from './review/use-review.ts';
import { verdictGlyph, verdictText } from './review/verdict-text.ts';
import { useText } from './texts/en.ts';
import type { ThreatSearch } from './use-threat.ts';

interface WordProps {
  readonly study: Study;
  readonly snapshot: Snapshot;
  readonly reviewing: Reviewing;
  readonly threats: ThreatSearch;
  readonly preview: Preview | undefined;
  /** The review's own progress bar may be out of sight. */
  readonly showsProgress: boolean;
  readonly showsVerdict: boolean;
  readonly onPreview: (preview: undefined) => void;
  readonly onPlay: (moves: readonly Move[]) => void;
}

function ThreatWord({ snapshot, threats: { threat, error } }: WordProps): ReactNode {
  const t = useText();
  const voice = useVoice();
  if (!threat) return error ? describeError(error) : t('threat.searching');
  const side = voice.say(`side.${opposite(snapshot.turn)}`);
  if (threat.blow) return `${side}: ${describeThreat(voice, threat.blow)}`;
  const [first] = threat.line;
  return first ? t('threat.none', { side, move: voice.move(first) }) : t('threat.noMove', { side });
}

/** The verdict on the current move, with the way into the line that it speaks of. */
function VerdictWord({ study, reviewing, onPlay }: WordProps): ReactNode {
  const t = useText();
  const { game } = study;
  const node = game.current;
  const verdict = verdictText(useVoice(), game, node);
  const explanation = explanationOf(game, node);
  if (!verdict) {
    const mistakes = mistakesOf(reviewing.review, study.player).map((mistake) => mistake.node);
    const next = mistakes.find(({ ply }) => ply > node.ply) ?? mistakes[0];
    const onward = next && (
      <Button size="small" onClick={() => study.goTo(next)}>
        {t('nextMistake')}
      </Button>
    );
    return (
      <Remark actions={onward}>
        <span>{t('noVerdict')}</span>
      </Remark>
    );
  }
  const show = (): void => {
    if (!explanation || !node.parent) return;
    const [answer] = shownRefutation(explanation);
    if (!answer) study.goTo(node.parent);
    onPlay([(answer ?? explanation.bestLine[0]).move]);
  };
  return (
    <Remark
      glyph={verdictGlyph(node)}
      actions={explanation && <Button icon={Play} label={t('playOut')} onClick={show} />}
    >
      {verdict}
    </Remark>
  );
}

/** The one thing most worth saying about what the board shows. */
export function Word(props: WordProps): ReactNode {
  const { reviewing, threats, preview, showsProgress, onPreview, onPlay } = props;
  const t = useText();
  if (preview?.stays) {
    const { moves } = preview;
    const actions = (
      <>
        <Button size="small" onClick={() => onPlay(moves)}>
          {t('engine.keep')}
        </Button>
        <Button size="small" onClick={() => onPreview(undefined)}>
          {t('engine.back')}
        </Button>
      </>
    );
    const move = displayMove(moves[moves.length - 1].san);
    return <Remark actions={actions}>{t('engine.preview', { move })}</Remark>;
  }
  if (threats.isShown)
    return (
      <Remark>
        <ThreatWord {...props} />
      </Remark>
    );
  if (reviewing.running)
    return (
      showsProgress && (
        <Remark quiet>
          <ReviewProgress review={reviewing.review} />
        </Remark>
      )
    );
  return props.showsVerdict && reviewing.review.moves.length > 0 && <VerdictWord {...props} />;
}
