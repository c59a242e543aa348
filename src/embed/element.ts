import type { Move } from '../game/move.ts';
import { TriagonalError } from '../notation/error.ts';
import { opposite, SIDES } from '../rules/piece.ts';
import type { TriagonalViewer, ViewerEvents, ViewerShape } from './api.ts';
import { Frame } from './frame.tsx';
import { watchPage } from './scheme.ts';
import { Session } from './session.ts';
import { type Chapter, fetchChapters, readChapters, type Source, variantText } from './source.ts';

const SOURCE_ATTRIBUTES = ['variant', 'fen', 'moves', 'src', 'stipulation'];
const MIRRORED = [...SOURCE_ATTRIBUTES, 'view', 'orientation', 'movable'];
const VIEWS = ['auto', 'flat', 'stack', 'cube', 'both'] as const;
const MOVERS = ['both', 'none', ...SIDES] as const;

/** On a server, which may import the package while it renders a page, there are no elements. */
const Base = globalThis.HTMLElement ?? Object;

export class ViewerElement
  extends Base
  implements Pick<TriagonalViewer, 'chapter' | 'ply' | 'shapes' | 'position' | 'play'>
{
  static readonly observedAttributes = [...MIRRORED, 'chapter', 'ply', 'lang'];

  static {
    for (const name of MIRRORED) {
      Object.defineProperty(ViewerElement.prototype, name, {
        get(this: Element) {
          return this.getAttribute(name);
        },
        set(this: Element, value: string | object | null | undefined) {
          if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, name === 'variant' ? variantText(value) : String(value));
        },
      });
    }
  }

  readonly #frame = new Frame(this, (plies) => this.#current()?.goToPly(this.ply + plies));
  #session: Session | undefined;
  #isStale = true;
  #isFlipped = false;
  #shapes: readonly ViewerShape[] = [];
  #reported: string | undefined;
  #connection = new AbortController();
  #loading = new AbortController();

  constructor() {
    super();
    new MutationObserver(() => this.#invalidate()).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  get chapter(): number {
    return this.#current()?.index ?? 0;
  }

  set chapter(index: number) {
    this.setAttribute('chapter', String(index));
  }

  get ply(): number {
    return this.#current()?.ply ?? 0;
  }

  set ply(ply: number) {
    const session = this.#current();
    if (session) session.goToPly(ply);
    // A file that is still loading will open there.
    else this.setAttribute('ply', String(ply));
  }

  get shapes(): readonly ViewerShape[] {
    return this.#shapes;
  }

  set shapes(shapes: readonly ViewerShape[]) {
    this.#shapes = [...shapes];
    this.#draw();
  }

  get position(): string | undefined {
    return this.#current()?.snapshot.fen();
  }

  play(text: string): Move {
    const session = this.#current();
    if (!session?.takesMoves)
      throw new TriagonalError('invalid-argument', 'The viewer takes no move now');
    const move = session.snapshot.parseMove(text);
    session.play(move);
    return move;
  }

  connectedCallback(): void {
    // A page may have set properties before this script was there, and they would hide ours.
    for (const name of [...MIRRORED, 'chapter', 'ply', 'shapes'].filter((it) =>
      Object.hasOwn(this, it),
    )) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    const follow = (): void => {
      this.#frame.followPage();
      this.#current();
      this.#draw();
    };
    this.#connection = new AbortController();
    watchPage(follow, this.#connection.signal);
    queueMicrotask(follow);
  }

  disconnectedCallback(): void {
    this.#connection.abort();
    this.#session?.exercise?.stop();
    if (this.#session) this.#frame.clear();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (name === 'orientation') this.#isFlipped = false;
    if (SOURCE_ATTRIBUTES.includes(name)) {
      if (before !== now) this.#invalidate();
    } else if (name === 'ply' && now !== null && !this.#isStale)
      this.#session?.goToPly(Number(now));
    else if (name === 'chapter' && !this.#isStale) this.#session?.open(Number(now));
    else this.#draw();
  }

  /** Attributes that are set together are read together. */
  #invalidate(): void {
    this.#isStale = true;
    queueMicrotask(() => this.isConnected && this.#current());
  }

  #current(): Session | undefined {
    if (this.#isStale) void this.#load();
    return this.#session;
  }

  async #load(): Promise<void> {
    this.#isStale = false;
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.#session?.exercise?.stop();
    this.#session = undefined;
    const given = SOURCE_ATTRIBUTES.map((name) => [name, this.getAttribute(name)?.trim()]);
    const source: Source = { ...Object.fromEntries(given), text: this.textContent?.trim() };
    const { src } = source;
    try {
      if (src) this.#frame.say('loading');
      const chapters = src ? await fetchChapters({ ...source, src }, signal) : readChapters(source);
      if (!signal.aborted) this.#begin(chapters);
    } catch (error) {
      if (signal.aborted) return;
      const { message } = error as Error;
      this.#frame.say('failed', message);
      this.#emit('failure', { message });
    }
  }

  #begin(chapters: Chapter[]): void {
    const session = new Session(chapters, {
      onChange: () => this.#draw(),
      onSolved: (detail) => this.#emit('solved', detail),
    });
    session.open(Number(this.getAttribute('chapter')));
    session.goToPly(Number(this.getAttribute('ply') ?? session.ply));
    this.#session = session;
    this.#draw();
    this.#emit('ready', null);
  }

  /** An attribute's value if it is one of these, or else the first. */
  #choice<Value extends string>(name: string, values: readonly Value[]): Value {
    return values.find((value) => value === this.getAttribute(name)) ?? values[0];
  }

  #draw(): void {
    const session = this.#session;
    if (!session || this.#isStale || !this.isConnected) return;
    const { shown, ply } = session;
    const side = this.#choice('orientation', SIDES);
    const movable = this.#choice('movable', MOVERS);
    const onMove = (move: Move): void => {
      // The move comes first, so that a listener can already answer it.
      session.play(move);
      this.#emit('move', move);
    };
    const onFlip = (): void => {
      this.#isFlipped = !this.#isFlipped;
      this.#draw();
    };
    this.#frame.show(
      session,
      {
        ...shown,
        shapes: [...(shown.shapes ?? []), ...this.#shapes],
        orientation: this.#isFlipped ? opposite(side) : side,
        movable: session.takesMoves ? movable : 'none',
        onMove: !session.chapter.diagram && movable !== 'none' ? onMove : undefined,
        onFlip,
      },
      this.#choice('view', VIEWS),
    );
    const fen = shown.snapshot.fen();
    if (fen === this.#reported) return;
    this.#reported = fen;
    this.#emit('position', { fen, ply });
  }

  #emit<Type extends keyof ViewerEvents>(type: Type, detail: ViewerEvents[Type]['detail']): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}
