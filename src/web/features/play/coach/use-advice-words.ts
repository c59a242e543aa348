import type { Snapshot } from '../../../../game/snapshot.ts';
import { parseCell } from '../../../../notation/cells.ts';
import type { Blow } from '../../../../review/cause.ts';
import { wayBetween } from '../../../../review/motifs.ts';
import type { Step } from '../../../../review/steps.ts';
import { pieceName } from '../../../../review/wording.ts';
import { levelOf } from '../../../../rules/cell.ts';
import type { Role } from '../../../../rules/piece.ts';
import { ownName, type Variant } from '../../../../rules/variant.ts';
import { useVoice } from '../../../shared/coach/use-voice.ts';
import { useLevelWords } from '../../../shared/teaching/level-words.ts';
import type { Advice } from './advice.ts';
import { useText } from './texts/en.ts';

interface AdviceWords {
  describe(advice: Advice): string;
  /** What the opponent can do. */
  danger(blow: Blow): string;
}

/** The coach's sentences, which name pieces and directions and leave cells to the board. */
export function useAdviceWords(variant: Variant): AdviceWords {
  const t = useText();
  const voice = useVoice();
  const { level, levels } = useLevelWords(variant);

  const name = (form: 'theirs' | 'yours', role: Role): string => {
    const own = ownName(variant, role);
    return own === undefined ? t(`${form}.${role}`) : t(`${form}.other`, { name: own });
  };

  /** The direction as the mover sees it (`going`), and as its target does (`coming`). */
  const ways = (position: Snapshot, from: string, to: string) => {
    const [start, end] = [from, to].map((cell) => levelOf(parseCell(variant, cell)));
    const count = Math.abs(end - start);
    const climb = count === 0 ? 'same' : end > start ? 'up' : 'down';
    const { kind, through } = wayBetween(position, from, to);
    const line = kind !== 'leap' && through.length === 0 ? [] : [t(`way.${kind}`)];
    const phrase = (view: 'going' | 'coming'): string =>
      [t(`${view}.${climb}`, { count, level, levels }), ...line].join(', ');
    return { going: phrase('going'), coming: phrase('coming') };
  };

  const moveValues = ({ before, move }: Step, form: 'theirs' | 'yours') => ({
    piece: name(form, move.piece),
    ...ways(before, move.from, move.to),
  });

  const danger = (blow: Blow): string => {
    const values = moveValues(blow.steps[0], 'theirs');
    if (blow.kind === 'mate') return t(blow.mateIn === 1 ? 'danger.mate' : 'danger.attack', values);
    if ('pawn' in blow) return t('danger.race');
    if (blow.kind === 'promotion')
      return t(blow.steps.length === 1 ? 'danger.promotion' : 'danger.runner');
    const kind = blow.kind === 'capture' || blow.kind === 'fork' ? blow.kind : 'combination';
    return t(`danger.${kind}`, { ...values, prize: name('yours', blow.prize.role) });
  };

  const describe = (advice: Advice): string => {
    switch (advice.kind) {
      case 'warning':
      case 'threat':
        return `${t(advice.kind)} ${danger(advice.blow)}`;
      case 'check': {
        const { position, from, shapes } = advice;
        const piece = name('theirs', position.pieces.get(from)?.role ?? 'pawn');
        return t('check', { piece, ...ways(position, from, shapes[0].to ?? from) });
      }
      case 'chance': {
        const { blow } = advice;
        if (blow.kind === 'mate') return t('chance.mate', { count: blow.mateIn });
        if (blow.kind === 'promotion') return t('chance.promotion');
        return t(blow.steps.length === 1 ? 'chance.piece' : 'chance.later', {
          prize: pieceName(voice, blow.steps[0].before, blow.prize.role),
        });
      }
      case 'plan':
        return t(`plan.${advice.plan}`);
      case 'move':
        return t('move', moveValues(advice.steps[0], 'yours'));
      case 'safe':
        return t('safe', { count: advice.steps.length, ...moveValues(advice.steps[0], 'yours') });
      case 'calm':
        return t('calm');
    }
  };

  return { describe, danger };
}
