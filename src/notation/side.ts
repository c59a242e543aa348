import type { Side } from '../rules/piece.ts';
import { TriagonalError } from './error.ts';

export function parseSide(name: string): Side {
  if (name === 'white' || name === 'black') return name;
  throw new TriagonalError('invalid-argument', 'A side is "white" or "black"');
}
