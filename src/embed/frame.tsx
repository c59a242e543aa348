import { createRoot, type Root } from 'react-dom/client';
import { Board } from '../board/Board.tsx';
import { focusedNear } from '../board/host/focus.ts';
import type { Preferences } from '../board/host/host.ts';
import { type BoardHost, DEFAULT_PREFERENCES } from '../board/host/host.ts';
import type { BoardProps } from '../board/props.ts';
import { textsFor } from './language.ts';
import { Panel } from './Panel.tsx';
import { schemeOf } from './scheme.ts';
import type { Session } from './session.ts';
import styles from './viewer.module.css';

/** The build puts all the styles of the viewer and the board here. */
const CSS = '__VIEWER_CSS__';
const KEY_STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
  ['Home', -Infinity],
  ['End', Infinity],
]);

function addPart(parent: ParentNode, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement('div'), { className }));
}

/** The inside of a viewer. In its shadow root, neither side's styles reach the other. */
export class Frame {
  readonly #host: HTMLElement;
  readonly #box: HTMLElement;
  readonly #boardPart: HTMLElement;
  readonly #panelPart: HTMLElement;
  readonly #message: HTMLElement;
  readonly #log: HTMLElement;
  #board: Root | undefined;
  #panel: Root | undefined;
  /** The view that the page last asked for. */
  #mode: Preferences['mode'] = 'auto';
  #preferences = DEFAULT_PREFERENCES;
  #spacing: number | undefined;
  #theme: 'light' | 'dark' = 'light';
  #draw: (() => void) | undefined;

  constructor(host: HTMLElement, onStep: (plies: number) => void) {
    const shadow = host.attachShadow({ mode: 'open' });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(CSS);
    shadow.adoptedStyleSheets = [sheet];
    this.#host = host;
    this.#box = addPart(shadow, styles.viewer);
    const layout = addPart(this.#box, styles.layout);
    this.#boardPart = addPart(layout, styles.board);
    this.#panelPart = addPart(layout, styles.panel);
    this.#message = addPart(this.#box, styles.message);
    this.#log = addPart(this.#box, styles.log);
    this.#log.role = 'log';

    this.#box.tabIndex = -1;
    this.#box.addEventListener(
      'click',
      () => focusedNear(this.#box) ?? this.#box.focus({ preventScroll: true }),
    );
    this.#box.addEventListener('keydown', (event) => {
      const plies = KEY_STEPS.get(event.key);
      const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
      if (!plies || isTaken || (event.target as Element).closest('input, dialog')) return;
      event.preventDefault();
      onStep(plies);
    });
  }

  followPage(): void {
    this.#theme = schemeOf(this.#host);
    this.#box.dataset.theme = this.#theme;
  }

  /** Shows a sentence in place of the board. */
  say(key: 'loading' | 'failed', message?: string): void {
    this.clear();
    this.#message.role = key === 'failed' ? 'alert' : 'status';
    this.#message.textContent = textsFor(this.#host).say(key, { message });
  }

  show(session: Session, props: BoardProps, mode: Preferences['mode']): void {
    const texts = textsFor(this.#host);
    // The visitor may switch the view, until the page asks for another.
    if (mode !== this.#mode) this.#preferences = { ...this.#preferences, mode };
    this.#mode = mode;
    this.#message.textContent = '';
    this.#draw = () => {
      const preferences = this.#preferences;
      const host: BoardHost = {
        texts: texts.board,
        theme: this.#theme,
        announce: this.#announce,
        preferences,
        changePreferences: this.#changePreferences,
        spacing: this.#spacing,
        setSpacing: this.#setSpacing,
        reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
        touch: matchMedia('(pointer: coarse)').matches,
      };
      this.#board ??= createRoot(this.#boardPart);
      this.#board.render(<Board {...props} host={host} />);
      this.#panel ??= createRoot(this.#panelPart);
      this.#panel.render(
        <Panel session={session} texts={texts} figurines={preferences.figurines} />,
      );
    };
    this.#draw();
  }

  clear(): void {
    this.#board?.unmount();
    this.#panel?.unmount();
    this.#board = this.#panel = this.#draw = this.#spacing = undefined;
    this.#mode = 'auto';
    this.#preferences = DEFAULT_PREFERENCES;
  }

  readonly #changePreferences = (changes: Partial<Preferences>): void => {
    this.#preferences = { ...this.#preferences, ...changes };
    this.#draw?.();
  };

  readonly #setSpacing = (spacing: number | undefined): void => {
    this.#spacing = spacing;
    this.#draw?.();
  };

  readonly #announce = (text: string): void => {
    const recent = [...this.#log.children].slice(0, -2);
    for (const old of recent) old.remove();
    addPart(this.#log, '').textContent = text;
  };
}
