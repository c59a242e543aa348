import type { ReactNode } from 'react';
import { drawingsOf } from '../../../../board/model/drawings.ts';
import { type DiagramOptions, diagramSvg } from '../../../../diagram/diagram.ts';
import { bookMoves } from '../../../../embed/book-moves.tsx';
import { isFindTheMove, proseOf, wantsDiagram } from '../../../../exercise/chapter.ts';
import type { Game } from '../../../../game/game.ts';
import { gameTitle, knownTag } from '../../../../game/title.ts';
import type { GameNode } from '../../../../game/tree.ts';
import { displayMove } from '../../../../notation/cells.ts';
import { snapshotAt } from '../../../../review/verdict.ts';
import { problemCaptions } from '../../../../solver/problem/caption.ts';
import type { Problem } from '../../../../solver/problem/problem.ts';
import { useStore } from '../../../kit/storage/versioned.ts';
import { diagramLookStore } from '../../../shared/share/send/diagram-look-store.ts';
import { svgDataUrl } from '../../../shared/share/send/svg-image.ts';
import { useWords } from '../../../shared/solver/use-words.ts';
import styles from './sheet.module.css';
import { useText } from './texts/en.ts';

export interface Page {
  readonly id: string;
  readonly game: Game;
  readonly problem: Problem | undefined;
  /** The solver's, a line for each twin, where the chapter has no moves of its own. */
  readonly solution?: readonly string[];
}

interface FigureProps {
  readonly game: Game;
  readonly node: GameNode;
  readonly options?: DiagramOptions;
}

function Figure({ game, node, options }: FigureProps): ReactNode {
  const look = useStore(diagramLookStore);
  const marks = { lastMove: node.move, shapes: drawingsOf(game.rules, node) };
  const svg = diagramSvg(snapshotAt(game, node), { ...look, ...(options ?? marks) });
  return <img className={styles.figure} src={svgDataUrl(svg)} alt="" />;
}

function Moves({ game }: { readonly game: Game }): ReactNode {
  const text = bookMoves(game, {
    move: ({ move }, number, glyphs) => <b>{number + displayMove(move.san) + glyphs}</b>,
    remark: (remark) => remark,
    variation: (parts) => <span className={styles.variation}>({parts})</span>,
    figure: (node) => wantsDiagram(node) && <Figure game={game} node={node} />,
  });
  return <div>{text}</div>;
}

function isTask({ game, problem }: Page): boolean {
  return problem !== undefined || (isFindTheMove(game) && game.root.children.length > 0);
}

function Chapter({ page, heading }: { readonly page: Page; readonly heading: string }): ReactNode {
  const t = useText();
  const words = useWords();
  const { game, problem } = page;
  const { root, rules } = game;
  const side = t(`common.side.${snapshotAt(game, root).turn}`);
  const players = ['White', 'Black'].flatMap((name) => knownTag(game, name) ?? []).join(' – ');
  const facts = [players, knownTag(game, 'Date'), rules.name];
  const captions = problem ? problemCaptions(problem, words) : isTask(page) ? {} : undefined;
  return (
    <section className={styles.chapter}>
      <header>
        <h2>{heading}</h2>
        <p>{facts.filter((fact) => fact && !heading.endsWith(fact)).join(' · ')}</p>
        {(captions || game.startFen !== rules.start || wantsDiagram(root)) && (
          <Figure game={game} node={root} options={captions} />
        )}
        {isTask(page) && !problem && <p>{t('quiz.find', { side })}</p>}
      </header>
      <p>{proseOf(root.comments)}</p>
      {!isTask(page) && <Moves game={game} />}
    </section>
  );
}

/** A study on paper: its chapters, and on a new page the solutions of those that are tasks. */
export function Sheet({ pages }: { readonly pages: readonly Page[] }): ReactNode {
  const t = useText();
  const { view } = useStore(diagramLookStore);
  const [{ game: first }] = pages;
  const title = knownTag(first, 'StudyName') ?? knownTag(first, 'Event');
  const headingOf = (page: Page): string => {
    const name = gameTitle(page.game);
    const number = pages.length > 1 ? `${pages.indexOf(page) + 1}.` : '';
    return `${number} ${(name !== title && name) || ''}`.trim();
  };
  const tasks = pages.filter(isTask);
  return (
    <article className={styles.sheet} data-view={view} data-testid="sheet">
      {title && <h1>{title}</h1>}
      <div className={styles.chapters}>
        {pages.map((page) => (
          <Chapter key={page.id} page={page} heading={headingOf(page)} />
        ))}
      </div>
      {tasks.length > 0 && (
        <section className={styles.solutions}>
          <h1>{t('print.solutions')}</h1>
          {tasks.map((page) => (
            <section key={page.id}>
              <h2>{headingOf(page)}</h2>
              <Moves game={page.game} />
              {page.solution?.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </section>
          ))}
        </section>
      )}
    </article>
  );
}
