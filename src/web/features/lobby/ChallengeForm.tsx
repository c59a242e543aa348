import { Link2, Swords, Users } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Game } from '../../../game/game.ts';
import { isLinkQuery, parseLinkQuery } from '../../../game/link.ts';
import type { Challenge } from '../../../protocol/events.ts';
import { isBuiltIn, type Variant } from '../../../rules/variant.ts';
import { DEFAULT_VARIANT, VARIANTS } from '../../../variants/built-in.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { useCommonText } from '../../kit/i18n/texts/en.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { Segmented, TextField } from '../../kit/ui/fields.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import {
  OpponentFields,
  RatedFields,
  toChallenge,
  usualTerms,
} from '../../shared/online/club/ClubTerms.tsx';
import { useText as useClubText } from '../../shared/online/club/texts/en.ts';
import { reportFailure } from '../../shared/online/describe.ts';
import { sharedLink, useLink } from '../../shared/online/link/shared-link.ts';
import { NameField, takeSeatName } from '../../shared/online/NameField.tsx';
import styles from '../../shared/online/online.module.css';
import { useSession } from '../../shared/online/session.ts';
import { TimingFields, USUAL_TIMINGS } from '../../shared/online/TimingFields.tsx';
import { RuleSetPicker } from '../../shared/rule-sets/RuleSetPicker.tsx';
import { tidyPositionText } from '../../shared/share/position-text.ts';
import { text, useText } from './texts/en.ts';

interface Start {
  readonly rules: Variant;
  readonly fen: string;
}

function startOfLink(query: string): Start & { error?: unknown } {
  const usual = { rules: VARIANTS[DEFAULT_VARIANT], fen: '' };
  if (!isLinkQuery(query)) return usual;
  try {
    const game = parseLinkQuery(query);
    const { rules } = game;
    return { rules, fen: game.fen() === rules.start ? '' : game.fen() };
  } catch (error) {
    return { ...usual, error };
  }
}

/** The position string as the server should get it, or what is wrong with it. */
function readStart({ rules, fen }: Start): { fen?: string; problem?: string } {
  if (fen.trim() === '') return {};
  try {
    const game = new Game(rules, { fen: tidyPositionText(fen, rules) });
    return game.outcome() ? { problem: text('form.alreadyOver') } : { fen: game.startFen };
  } catch (error) {
    return { problem: describeError(error) };
  }
}

/** `query` may carry a position to start from, and an `opponent`. */
export function ChallengeForm({ query }: { readonly query: string }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { status } = useLink();
  const [linked] = useState(() => startOfLink(query));
  const [start, setStart] = useState<Start>(linked);
  const [timing, setTiming] = useState(USUAL_TIMINGS.clock);
  const [side, setSide] = useState<Challenge['side']>('random');
  const [busy, setBusy] = useState(false);
  const { fen, problem } = readStart(start);
  const disabled = busy || status !== 'online' || problem !== undefined;
  const club = useClubText();
  const session = useSession();
  const [terms, setTerms] = useState(() => usualTerms(query));
  const mayBeRated = session !== undefined && isBuiltIn(start.rules) && start.fen.trim() === '';
  const asked = toChallenge(terms, mayBeRated);
  const isForOne = usualTerms(query).opponent !== '';
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    // After the shell has scrolled a new screen to its top.
    if (isForOne) requestAnimationFrame(() => card.current?.scrollIntoView({ block: 'nearest' }));
  }, [isForOne]);

  const create = (listed: boolean): void => {
    const challenge = { variant: start.rules.ref, fen, timing, side, listed, ...asked };
    challenge.listed &&= isBuiltIn(start.rules);
    setBusy(true);
    sharedLink()
      .ask({ type: 'create', challenge, name: takeSeatName() })
      .then(({ gameId }) => navigate(`/online/${gameId}`), reportFailure)
      .finally(() => setBusy(false));
  };

  return (
    <Card ref={card} title={t('form.title')}>
      {linked.error !== undefined && <Notice tone="danger">{describeError(linked.error)}</Notice>}
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          create(false);
        }}
      >
        <NameField />
        {(session || isForOne) && <OpponentFields terms={terms} onChange={setTerms} />}
        <RuleSetPicker
          value={start.rules}
          hint={isBuiltIn(start.rules) ? undefined : t('form.ownRules')}
          onChange={(rules) => setStart({ ...start, rules })}
        />
        <TimingFields timing={timing} onChange={setTiming} />
        <Segmented
          label={t('form.side')}
          value={side}
          onChange={setSide}
          options={[
            { value: 'white', label: common('side.white') },
            { value: 'random', label: t('form.random') },
            { value: 'black', label: common('side.black') },
          ]}
        />
        <TextField
          label={t('form.position')}
          placeholder={t('form.positionHint')}
          value={start.fen}
          error={problem}
          spellCheck={false}
          autoCapitalize="off"
          onChange={(typed) => setStart({ ...start, fen: typed })}
        />
        {session && <RatedFields terms={terms} onChange={setTerms} mayBeRated={mayBeRated} />}
        <Row fill>
          <Button
            type="submit"
            kind="primary"
            icon={asked.invitee ? Swords : Link2}
            disabled={disabled}
          >
            {asked.invitee ? club('terms.challenge', { name: asked.invitee }) : t('form.invite')}
          </Button>
          {isBuiltIn(start.rules) && !asked.invitee && (
            <Button icon={Users} disabled={disabled} onClick={() => create(true)}>
              {t('form.post')}
            </Button>
          )}
        </Row>
      </form>
    </Card>
  );
}
