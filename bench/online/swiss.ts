import { newSecret } from '../../src/client/identity.ts';
import type { TournamentView } from '../../src/protocol/club/tournament.ts';
import { Guest } from '../../src/server/testing/guest.ts';
import { SETTINGS } from '../../src/server/tournaments/testing/events.ts';
import { request } from './http.ts';

const PLAYERS = 200;
const ROUNDS = 9;
const RESULTS = 10;

/** What one result in the last round of a large Swiss costs, when every player follows it. */
export async function measureSwiss(url: string, cpuMs: () => number): Promise<void> {
  const secret = newSecret();
  const post = async (path: string, body: object, by = secret): Promise<TournamentView> =>
    JSON.parse(await request(url, path, { body, secret: by }));
  const { id } = await post('tournaments', { ...SETTINGS, rounds: ROUNDS, breakMs: 3_600_000 });
  const order = (body: object): Promise<unknown> => post(`tournaments/${id}/orders`, body);
  const score = (round: number, board: number): Promise<unknown> =>
    order({ kind: 'score', round, board, score: board % 3 === 0 ? '0-1' : '1-0' });
  const players: Guest[] = [];
  for (let number = 0; number < PLAYERS; number++) {
    const player = await Guest.connect(url);
    players.push(player);
    await post(
      `tournaments/${id}/entry`,
      { name: `Player ${number.toString(8).replace(/0/g, 'x')}` },
      player.secret,
    );
  }
  for (let round = 1; round <= ROUNDS; round++) {
    await order({ kind: 'start', round });
    for (let board = 1; round < ROUNDS && board <= PLAYERS / 2; board++) await score(round, board);
  }

  let board = 0;
  let bytes = 0;
  for (const { socket } of players)
    socket.on('message', (data: Buffer) => {
      bytes += data.length;
    });
  for (const changes of [false, true]) {
    for (const player of players)
      await player.ask({ type: 'subscribe', topic: `tournament/${id}`, changes });
    const [bytesBefore, cpuBefore] = [bytes, cpuMs()];
    for (let result = 0; result < RESULTS; result++) {
      for (const { messages } of players) messages.length = 0;
      await score(ROUNDS, ++board);
      for (const player of players) await player.until(() => player.messages.length > 0);
    }
    const kB = ((bytes - bytesBefore) / RESULTS / 1000).toFixed(0);
    const ms = ((cpuMs() - cpuBefore) / RESULTS).toFixed(0);
    console.log(
      `${changes ? 'changes    ' : 'whole state'}  ${kB} kB and ${ms} ms of the server for each result`,
    );
  }
  for (const player of players) await player.close();
}
