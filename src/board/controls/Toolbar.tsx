import { ArrowUpDown, CircleHelp, Keyboard, Maximize2, PenLine, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useHost, useWords } from '../host/host.ts';
import { IconButton } from '../host/widgets.tsx';
import type { BoardProps, ViewMode } from '../props.ts';
import type { BoardState } from '../state/use-board.ts';
import { AxisChoice, ModeChoice, ModeSelect } from './choices.tsx';
import { type Action, LazyLegend, Menu } from './Menu.tsx';
import { MoveInput } from './MoveInput.tsx';
import { Confirmation } from './Notice.tsx';
import { StatusLine } from './StatusLine.tsx';
import styles from './Toolbar.module.css';

/** The widths from which the toolbar has room for its buttons, and for its switches too. */
const ROOM = { buttons: 640, switches: 960 };

interface ToolbarProps {
  readonly board: BoardState;
  readonly props: BoardProps;
  readonly mode: ViewMode;
  readonly width: number;
}

function Switches({ props: { view = {} }, mode }: Pick<ToolbarProps, 'props' | 'mode'>): ReactNode {
  const { t } = useWords();
  const { preferences, changePreferences } = useHost();
  const hasSlices = mode === 'flat' || mode === 'both';
  const isEnlarged = preferences.layout === 'one';
  return (
    <>
      {!view.mode && <ModeChoice mode={mode} />}
      {!view.axis && hasSlices && <AxisChoice hideLabel />}
      {!view.layout && hasSlices && (
        <IconButton
          icon={Maximize2}
          label={t('toolbar.enlarge')}
          aria-pressed={isEnlarged}
          onClick={() => changePreferences({ layout: isEnlarged ? 'auto' : 'one' })}
        />
      )}
    </>
  );
}

/** One row of fixed height. What does not fit in it is in the menu. */
export function Toolbar({ board, props, mode, width }: ToolbarProps): ReactNode {
  const { t } = useWords();
  const [showsLegend, setShowsLegend] = useState(false);
  const [isTyping, setIsTyping] = useState(false);
  const { view = {}, onFlip, moveInput = props.onMove !== undefined && !props.placement } = props;
  const [hasButtons, hasSwitches] = [width >= ROOM.buttons, width >= ROOM.switches];
  const { drawing, dispatch, selection } = board;

  const togglePen = (): void => {
    dispatch({ type: 'cancel' });
    drawing.togglePen();
  };
  const pen: Action = {
    icon: PenLine,
    label: t('toolbar.draw'),
    onClick: togglePen,
    'aria-pressed': drawing.pen,
  };
  const actions: Action[] = [
    ...(moveInput && !hasButtons
      ? [{ icon: Keyboard, label: t('toolbar.type'), onClick: () => setIsTyping(true) }]
      : []),
    pen,
    ...(onFlip ? [{ icon: ArrowUpDown, label: t('toolbar.flip'), onClick: onFlip }] : []),
    { icon: CircleHelp, label: t('toolbar.legend'), onClick: () => setShowsLegend(true) },
  ];
  const typesOnDemand = isTyping && moveInput && !hasButtons;

  return (
    <div className={styles.toolbar} data-narrow={!hasButtons}>
      {hasSwitches && <Switches props={props} mode={mode} />}
      <StatusLine board={board} />
      {moveInput && (hasButtons || isTyping) && (
        <MoveInput board={board} autoFocus={typesOnDemand} />
      )}
      <div className={styles.buttons}>
        {typesOnDemand ? (
          <IconButton icon={X} label={t('close')} onClick={() => setIsTyping(false)} />
        ) : (
          <>
            {!view.mode && !hasSwitches && <ModeSelect mode={mode} />}
            {(hasButtons ? actions : drawing.pen ? [pen] : []).map((action) => (
              <IconButton key={action.label} {...action} />
            ))}
            <Menu
              props={props}
              mode={mode}
              hasSwitches={hasSwitches}
              actions={hasButtons ? [] : actions}
            />
          </>
        )}
      </div>
      {selection.pending && <Confirmation move={selection.pending} dispatch={dispatch} />}
      {showsLegend && <LazyLegend onClose={() => setShowsLegend(false)} />}
    </div>
  );
}
