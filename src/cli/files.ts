import { once } from 'node:events';
import { constants, createReadStream } from 'node:fs';
import { access, realpath, stat, writeFile } from 'node:fs/promises';
import envPaths from 'env-paths';
import { replaceFile } from '../server/platform/replace-file.ts';
import { InputError } from './input-error.ts';

/** Whole, or piece by piece so that it need not fit in memory. */
export type Content = string | Uint8Array | AsyncIterable<string>;

/** The path that stands for standard input or output. */
export const STANDARD_STREAM = '-';

/** Where this user's system keeps a program's data and caches. */
export const USER_FOLDERS = envPaths('triagonal', { suffix: '' });

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** A failed system call as bad input; any other error as it is. */
export function explainFileError(error: unknown, action: string): unknown {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
  return new InputError(`Cannot ${action}: ${CAUSES[String(error.code)] ?? error.message}`);
}

/** The bytes of a file, or of standard input for `-`. */
export async function* readInput(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === STANDARD_STREAM ? process.stdin : createReadStream(path);
  } catch (error) {
    throw explainFileError(error, `read ${path}`);
  }
}

/** Whatever goes wrong, the path holds either the old file or the whole new one. */
export async function writeFileAtomically(path: string, content: Content): Promise<void> {
  try {
    const old = await stat(path).catch(() => undefined);
    const fill = (draft: string): Promise<void> => writeFile(draft, content);
    if (!old) return await replaceFile(path, fill);
    // A device or pipe must be written to, not replaced.
    if (!old.isFile()) return await fill(path);
    await access(path, constants.W_OK);
    await replaceFile(await realpath(path), fill, old.mode);
  } catch (error) {
    throw explainFileError(error, `write ${path}`);
  }
}

/** Waits for a slow reader, so that output does not pile up in memory. */
export async function print(
  text: string | Uint8Array,
  stream: NodeJS.WritableStream = process.stdout,
): Promise<void> {
  // What a failed write means is decided in `watchStandardStreams`.
  if (!stream.write(text)) await once(stream, 'drain').catch(() => {});
}

/** To the file if one is named, else to standard output. */
export async function writeOutput(path: string | undefined, content: Content): Promise<void> {
  if (path !== undefined && path !== STANDARD_STREAM) return writeFileAtomically(path, content);
  if (typeof content === 'string' || content instanceof Uint8Array) return print(content);
  for await (const text of content) await print(text);
}
