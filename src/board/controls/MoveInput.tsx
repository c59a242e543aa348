// biome-ignore-all lint/a11y/useKeyWithClickEvents: the keys for the options are the combobox's
import { Keyboard } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
} from 'react';
import { displayCell, displayMove } from '../../notation/cells.ts';
import { useWords } from '../host/host.ts';
import { PieceImage } from '../host/widgets.tsx';
import { complete } from '../model/completion.ts';
import { isUsersTurn } from '../model/selection.ts';
import type { BoardState } from '../state/use-board.ts';
import styles from './MoveInput.module.css';

const MOST_OPTIONS = 8;

/** A combobox of the legal moves that fit what has been typed. */
export function MoveInput({
  board,
  autoFocus,
}: {
  board: BoardState;
  autoFocus: boolean;
}): ReactNode {
  const words = useWords();
  const { t } = words;
  const german = words.language === 'de';
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (autoFocus) field.current?.focus();
  }, [autoFocus]);
  const listId = useId();
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<string>();
  const [open, setOpen] = useState(false);
  const { snapshot } = board.situation;
  const mayMove = isUsersTurn(board.situation);
  const { moves, exact, reading } = useMemo(
    () => complete(snapshot, mayMove ? text : '', german),
    [snapshot, mayMove, text, german],
  );
  const isQuestion = exact > 1;
  const options = open ? moves.slice(0, isQuestion ? exact : MOST_OPTIONS) : [];
  // Enter plays only a move that is plain from the text, or was picked from the list.
  const active =
    options.find(({ uci }) => uci === chosen) ??
    (exact === 1 || moves.length === 1 ? options.at(0) : undefined);

  const { showTyped } = board;
  const { from, to } = active ?? {};
  useEffect(() => {
    showTyped(from ? { from, to, brush: 'blue', weight: 0.7 } : undefined);
    return () => showTyped(undefined);
  }, [from, to, showTyped]);

  const edit = (changed: string): void => {
    setText(changed);
    setChosen(undefined);
    setOpen(true);
  };
  const submit = (move: string): void => {
    if (board.dispatch({ type: 'type', text: move }).move) edit('');
    else setOpen(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const place = active ? options.indexOf(active) : -1;
    if (key === 'Enter' && isQuestion && !active) setOpen(true);
    else if (key === 'Enter' && text.trim())
      submit(active?.uci ?? (exact ? moves[0].uci : mayMove ? reading : text));
    else if (key === 'Escape' && text) edit('');
    else if (key === 'ArrowDown') setChosen(options[(place + 1) % options.length]?.uci);
    else if (key === 'ArrowUp') setChosen(options.at(Math.max(place, 0) - 1)?.uci);
    else return;
    if (key.startsWith('Arrow')) setOpen(true);
    event.preventDefault();
  };

  return (
    <div className={styles.field}>
      <Keyboard aria-hidden size={16} />
      <input
        ref={field}
        role="combobox"
        aria-label={t('toolbar.type')}
        aria-autocomplete="list"
        aria-expanded={options.length > 0}
        aria-controls={listId}
        aria-activedescendant={active && `${listId}-${active.uci}`}
        placeholder={t('toolbar.type')}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        value={text}
        onChange={({ target }) => edit(target.value)}
        onKeyDown={onKeyDown}
        onBlur={() => setOpen(false)}
      />
      <div className={styles.popup} hidden={options.length === 0}>
        {isQuestion && <p role="status">{t('toolbar.whichPiece')}</p>}
        <div id={listId} role="listbox" aria-label={t('toolbar.completions')}>
          {options.map((move) => (
            <div
              key={move.uci}
              id={`${listId}-${move.uci}`}
              role="option"
              tabIndex={-1}
              aria-selected={move === active}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => submit(move.uci)}
            >
              <PieceImage piece={{ side: move.side, role: move.promotion ?? move.piece }} />
              {displayMove(move.san)}
              {isQuestion && <small>{words.role(move.promotion ?? move.piece)}</small>}
              {!move.san.includes(move.from) && <small>{displayCell(move.from)}</small>}
            </div>
          ))}
        </div>
        {moves.length > MOST_OPTIONS && !isQuestion && (
          <p>{t('toolbar.more', { count: moves.length - MOST_OPTIONS })}</p>
        )}
      </div>
    </div>
  );
}
