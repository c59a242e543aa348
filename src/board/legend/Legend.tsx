import type { ReactNode } from 'react';
import type { Piece } from '../../rules/piece.ts';
import { Dialog } from '../../web/kit/ui/Dialog.tsx';
import { CellFace } from '../flat/CellFace.tsx';
import { groundOf } from '../flat/ground.ts';
import { CLASS_COLOURS } from '../palette.ts';
import { useBoardText } from '../texts/index.ts';
import type { CellMarks, Target } from '../view-model.ts';
import styles from './Legend.module.css';
import { useLegendText } from './texts/index.ts';

const QUIET: Target = { capture: false, covered: false, endsPromotion: false, tone: 'move' };
const ENEMY: Piece = { side: 'black', role: 'knight' };
const OWN: Piece = { side: 'white', role: 'bishop' };

const SAMPLES = {
  quiet: { target: QUIET },
  capture: { target: { ...QUIET, capture: true }, piece: ENEMY },
  covered: { target: { ...QUIET, covered: true } },
  coveredCapture: { target: { ...QUIET, capture: true, covered: true }, piece: ENEMY },
  preview: { target: { ...QUIET, tone: 'preview' } },
  lastMove: { wash: 'last-move' },
  promotion: { promotion: 'white', target: { ...QUIET, promotes: true } },
  endsPromotion: { target: { ...QUIET, endsPromotion: true } },
  check: { wash: 'check', piece: { side: 'white', role: 'king' } },
  escapeCovered: { escape: { kind: 'covered', by: ENEMY } },
  escapeOwn: { escape: { kind: 'own' }, piece: OWN },
  escapeFree: { escape: { kind: 'free' } },
  attacked: { threat: 'attacked', piece: OWN },
  hanging: { threat: 'hanging', piece: OWN },
  undefended: { threat: 'undefended', piece: OWN },
} satisfies Record<string, CellMarks & { piece?: Piece }>;

const CONTROLS = ['arrows', 'pages', 'enter', 'next', 'escape', 'draw'] as const;

/** What each mark means, drawn by the code that draws the board. */
export function Legend({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useLegendText();
  const boardText = useBoardText();
  return (
    <Dialog open wide title={boardText('toolbar.legend')} onClose={onClose}>
      <ul className={styles.marks}>
        {(Object.keys(SAMPLES) as (keyof typeof SAMPLES)[]).map((name) => {
          const marks: CellMarks & { piece?: Piece } = SAMPLES[name];
          return (
            <li key={name}>
              <span className={styles.sample} style={{ background: groundOf(false, marks) }}>
                <CellFace piece={marks.piece} marks={marks} />
              </span>
              {t(`marks.${name}`)}
            </li>
          );
        })}
        <li>
          <span className={styles.sample}>
            <span className={styles.hues}>
              {CLASS_COLOURS.map(({ light, dark }) => (
                <span
                  key={light}
                  style={{ background: `linear-gradient(${light} 50%, ${dark} 0)` }}
                />
              ))}
            </span>
          </span>
          {t('marks.classes')}
        </li>
      </ul>
      <h3>{t('controls')}</h3>
      <dl className={styles.controls}>
        {CONTROLS.map((name) => (
          <div key={name}>
            <dt>{t(`input.${name}`)}</dt>
            <dd>{t(`effect.${name}`)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
