import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Piece } from '../../rules/piece.ts';
import { CellFace, type Face } from '../flat/CellFace.tsx';
import { useWords } from '../host/host.ts';
import { IconButton } from '../host/widgets.tsx';
import type { CellMarks, Target } from '../model/view-model.ts';
import { CLASS_COLOURS } from '../palette.ts';
import { groundOf } from '../plane/ground.ts';
import styles from './Legend.module.css';

const QUIET: Target = { capture: false, covered: false, endsPromotion: false, tone: 'move' };
const ENEMY: Piece = { side: 'black', role: 'knight' };
const OWN: Piece = { side: 'white', role: 'bishop' };

const SAMPLES = {
  quiet: { target: QUIET },
  capture: { target: { ...QUIET, capture: true }, piece: ENEMY },
  covered: { target: { ...QUIET, covered: true } },
  coveredCapture: { target: { ...QUIET, capture: true, covered: true }, piece: ENEMY },
  preview: { target: { ...QUIET, tone: 'preview' } },
  lastMove: { wash: 'last-move', piece: ENEMY, captured: OWN },
  king: { emphasis: 'beacon', piece: { side: 'white', role: 'king' } },
  receded: { emphasis: 'receded', piece: { side: 'white', role: 'pawn' } },
  neighbours: { above: ENEMY, below: OWN },
  promotion: { promotion: 'white', target: { ...QUIET, promotes: true } },
  endsPromotion: { target: { ...QUIET, endsPromotion: true } },
  check: { wash: 'check', piece: { side: 'white', role: 'king' } },
  escapeCovered: { escape: { kind: 'covered', by: ENEMY } },
  escapeOwn: { escape: { kind: 'own' }, piece: OWN },
  escapeFree: { escape: { kind: 'free' } },
  attacked: { threat: 'attacked', piece: OWN },
  hanging: { threat: 'hanging', piece: OWN },
  undefended: { threat: 'undefended', piece: OWN },
} satisfies Record<string, CellMarks & Face>;

const CONTROLS = ['arrows', 'pages', 'enter', 'next', 'escape', 'draw'] as const;

/** What each mark means, drawn by the code that draws the board. */
export function Legend({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      className={styles.legend}
      aria-label={t('toolbar.legend')}
      onClose={onClose}
      onPointerDown={({ target }) => target === dialog.current && close()}
    >
      <div>
        <header>
          <h2>{t('toolbar.legend')}</h2>
          <IconButton icon={X} label={t('close')} onClick={close} />
        </header>
        <ul className={styles.marks}>
          {(Object.keys(SAMPLES) as (keyof typeof SAMPLES)[]).map((name) => {
            const marks: CellMarks & Face = SAMPLES[name];
            return (
              <li key={name}>
                <span className={styles.sample} style={{ background: groundOf(false, marks) }}>
                  <CellFace {...marks} marks={marks} />
                </span>
                {t(`legend.marks.${name}`)}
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
            {t('legend.marks.classes')}
          </li>
        </ul>
        <h3>{t('legend.controls')}</h3>
        <dl className={styles.controls}>
          {CONTROLS.map((name) => (
            <div key={name}>
              <dt>{t(`legend.input.${name}`)}</dt>
              <dd>{t(`legend.effect.${name}`)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </dialog>
  );
}
