import { createRoot, type Root } from 'react-dom/client';
import { focusedNear } from '../board/host/focus.ts';
import type { Preferences } from '../board/host/host.ts';
import { type MountedBoard, mountBoard } from '../board/mount.tsx';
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
  #board: MountedBoard | undefined;
  #panel: Root | undefined;
  #mode: Preferences['mode'] = 'auto';
  #figurines = false;
  #theme: 'light' | 'dark' = 'light';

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
    const drawPanel = (): void => {
      this.#panel ??= createRoot(this.#panelPart);
      this.#panel.render(<Panel session={session} texts={texts} figurines={this.#figurines} />);
    };
    const onPreferences = ({ figurines }: Preferences): void => {
      this.#figurines = figurines;
      drawPanel();
    };
    const config = {
      ...props,
      texts: texts.board,
      theme: this.#theme,
      announce: this.#announce,
      onPreferences,
    };
    this.#message.textContent = '';
    if (this.#board) this.#board.update(config);
    else this.#board = mountBoard(this.#boardPart, config);
    // The visitor may switch the view, until the page asks for another.
    if (mode !== this.#mode) this.#board.changePreferences({ mode });
    this.#mode = mode;
    drawPanel();
  }

  clear(): void {
    this.#board?.destroy();
    this.#panel?.unmount();
    this.#board = this.#panel = undefined;
    this.#mode = 'auto';
    this.#figurines = false;
  }

  readonly #announce = (text: string): void => {
    const recent = [...this.#log.children].slice(0, -2);
    for (const old of recent) old.remove();
    addPart(this.#log, '').textContent = text;
  };
}
