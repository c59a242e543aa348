import { Game } from '../../../game/game.ts';
import { isLinkQuery } from '../../../game/link.ts';
import { gameResult } from '../../../game/pgn/ending.ts';
import { writePgn } from '../../../game/pgn/write.ts';
import { gameTitle } from '../../../game/title.ts';
import { followPath, indexPath } from '../../../game/tree.ts';
import { isWholeLink, parseAnyLinkQuery } from '../../../game/whole-link.ts';
import { SIDES, type Side } from '../../../rules/piece.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { challengePath } from '../solver/problem-path.ts';
import { addChapters, chaptersWith } from './chapters.ts';
import { gameOf, Study } from './study.ts';
import { type StudyRecord, studyStore } from './study-store.ts';

export function studyPath(id: string): string {
  return `/analysis?study=${encodeURIComponent(id)}`;
}

/** By the record that it was saved as, so that the screen need not read a new analysis back. */
const justSaved = new WeakMap<StudyRecord, Study>();

function handOver(study: Study): string {
  study.save();
  const record = studyStore.find(study.id);
  if (record) justSaved.set(record, study);
  return study.id;
}

/** Throws if the stored analysis cannot be read. */
export function loadStudy(id: string): Study | undefined {
  const record = studyStore.find(id);
  return record && (justSaved.get(record) ?? Study.load(record));
}

/** Poses a problem, and puts any other game on the analysis board. What was there stays among the saved analyses. */
export function showGame(game: Game): void {
  navigate(challengePath(game) ?? studyPath(handOver(new Study(game))));
}

function identity(game: Game): string {
  const moves = game.mainline().map(({ move }) => move.uci);
  return [game.rules.key, game.startFen, gameResult(game), ...moves].join(' ');
}

function holdsGame(record: StudyRecord, game: Game): boolean {
  const { plies, title } = record;
  if (plies !== game.mainline().length || title !== gameTitle(game)) return false;
  try {
    return identity(gameOf(record)) === identity(game);
  } catch {
    return false;
  }
}

/** A game that was opened before comes back with its notes and its review, unless the link has its own. */
function studyOfLink(fields: URLSearchParams): Study {
  const game = parseAnyLinkQuery(fields);
  const pgn = isWholeLink(fields) ? writePgn(game) : undefined;
  const earlier = studyStore
    .get()
    .find((record) => (pgn ? record.pgn === pgn : holdsGame(record, game)));
  const study = earlier ? Study.load(earlier) : new Study(game);
  const sideIn = (field: string): Side | undefined =>
    SIDES.find((side) => side === fields.get(field));
  study.goTo(followPath(study.game.root, indexPath(game.current)));
  study.orientation = sideIn('side') ?? study.orientation;
  study.player = sideIn('player') ?? study.player;
  return study;
}

/** The id of the analysis for an address that names none: its link's, else the one last seen. */
export function resolveStudy(query: string): string {
  const fields = new URLSearchParams(query);
  const [latest] = studyStore.get();
  if (latest && !isLinkQuery(fields)) return latest.id;
  return handOver(isLinkQuery(fields) ? studyOfLink(fields) : new Study(new Game()));
}

/** Opens the games as the chapters of one study: a new one, unless one holds just these. */
export function showStudy(games: readonly Game[]): void {
  const pgns = games.map((game) => writePgn(game));
  const known = studyStore.get().find(({ id, pgn }) => {
    const chapters = pgn === pgns[0] ? chaptersWith(id) : [];
    return chapters.length === pgns.length && chapters.every((it, at) => it.pgn === pgns[at]);
  });
  for (const game of games) game.goTo(game.root);
  navigate(studyPath(known?.id ?? addChapters(games)));
}
