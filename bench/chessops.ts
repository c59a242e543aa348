// Ordinary chess through the library and through chessops, which is GPL and so installed only here.
import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Game } from '../src/game/game.ts';
import { ordinaryChess } from '../src/game/pgn/ordinary-chess.ts';
import { readGames } from '../src/game/pgn/read.ts';
import { randomFractions } from '../src/rules/random.ts';
import { PLIES_A_GAME, randomPgn } from './support/random-games.ts';

const GAMES = 2000;
const ROUNDS = 5;
const FOLDER = resolve('.cache/peers');

execSync(`npm install --silent --no-save --prefix "${FOLDER}" chessops@0.15`, { stdio: 'inherit' });
const { Chess, parsePgn, startingPosition, makeSanAndPlay, parseSan } = Object.assign(
  {},
  ...(await Promise.all(
    ['chess', 'pgn', 'san'].map(
      (name) => import(pathToFileURL(`${FOLDER}/node_modules/chessops/dist/esm/${name}.js`).href),
    ),
  )),
);

const chess = ordinaryChess();
const file = Array.from({ length: GAMES }, (_, seed) => randomPgn(chess, seed)).join('');

function weRead(): number {
  let plies = 0;
  for (const { game, error } of readGames(file)) {
    if (!game) throw error;
    plies += game.current.ply;
  }
  return plies;
}

function theyRead(): number {
  let plies = 0;
  for (const game of parsePgn(file)) {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      position.play(parseSan(position, san));
      plies++;
    }
  }
  return plies;
}

function wePlay(): number {
  const random = randomFractions(1);
  let plies = 0;
  for (let count = 0; count < GAMES; count++) {
    const game = new Game(chess);
    for (; game.current.ply < PLIES_A_GAME && !game.outcome(); plies++) {
      const moves = game.legalMoves();
      game.play(moves[Math.floor(random() * moves.length)]);
    }
  }
  return plies;
}

/** It writes only the move that it plays, where `Game` writes every legal one. */
function theyPlay(): number {
  const random = randomFractions(1);
  let plies = 0;
  for (let count = 0; count < GAMES; count++) {
    const position = Chess.default();
    for (let ply = 0; ply < PLIES_A_GAME && !position.isEnd(); ply++, plies++) {
      const moves: { from: number; to: number; promotion?: string }[] = [];
      for (const [from, targets] of position.allDests())
        for (const to of targets) moves.push({ from, to });
      const move = moves[Math.floor(random() * moves.length)];
      if (position.board.pawn.has(move.from) && (move.to < 8 || move.to > 55))
        move.promotion = 'queen';
      makeSanAndPlay(position, move);
    }
  }
  return plies;
}

function pliesPerSecond(run: () => number): number {
  const start = performance.now();
  return (1000 * run()) / (performance.now() - start);
}

function compare(label: string, ours: () => number, theirs: () => number): void {
  const rounds = Array.from({ length: ROUNDS }, () => [ours, theirs].map(pliesPerSecond));
  const [we, they] = [0, 1].map((side) => Math.max(...rounds.map((round) => round[side])));
  const figure = (speed: number): string => Math.round(speed).toLocaleString('en');
  console.log(
    `${label}: ${figure(we)} plies a second, ${(we / they).toFixed(2)} of chessops's ${figure(they)}`,
  );
}

compare('Reading and checking PGN', weRead, theyRead);
compare('Random games', wePlay, theyPlay);
