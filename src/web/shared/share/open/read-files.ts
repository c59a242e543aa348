import { type GameReading, type ReadOptions, streamGames } from '../../../../game/pgn/read.ts';

const BYTES_A_PIECE = 1 << 16;

export interface ReadFilesOptions extends ReadOptions {
  readonly signal?: AbortSignal;
  /** The share of the files that has been read, from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
}

/** Every game of the files. It waits for each small piece, which lets its thread do other things. */
export async function* readFiles(
  files: readonly File[],
  { variant, signal, onProgress }: ReadFilesOptions = {},
): AsyncGenerator<{ reading: GameReading; file: File }> {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  async function* piecesOf(file: Blob): AsyncGenerator<Uint8Array> {
    for (let start = 0; start < file.size; start += BYTES_A_PIECE) {
      const piece = await file.slice(start, start + BYTES_A_PIECE).arrayBuffer();
      // Simply ending here would pass half a game off as a whole one.
      signal?.throwIfAborted();
      yield new Uint8Array(piece);
      done += piece.byteLength;
      onProgress?.(done / size);
    }
  }
  for (const file of files)
    for await (const reading of streamGames(piecesOf(file), { variant })) yield { reading, file };
}
