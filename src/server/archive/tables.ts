import type { Side } from '../../rules/piece.ts';
import type { VariantId } from '../../rules/variant.ts';
import type { Migrations } from '../platform/index.ts';

declare module '../platform/storage/schema.ts' {
  interface Tables {
    /** What finished games are searched by. Aborted ones are not in it. */
    archive: {
      game_id: string;
      white_key: string;
      black_key: string;
      /** The `nameKeyOf` the name under which a guest played. Null for an account. */
      white_guest: string | null;
      black_guest: string | null;
      /** Null for a rule file. */
      variant: VariantId | null;
      result: Side | 'draw';
      listed: 0 | 1;
      wall: number;
    };
  }
}

export const migrations: Migrations = {
  '0012-archive': [
    `create table archive (
      game_id text primary key, white_key text not null, black_key text not null,
      white_guest text, black_guest text, variant text, result text not null,
      listed integer not null, wall bigint not null)`,
    'create index archive_in_order on archive (wall, game_id)',
    'create index archive_by_white on archive (white_key)',
    'create index archive_by_black on archive (black_key)',
    'create index archive_by_white_guest on archive (white_guest) where white_guest is not null',
    'create index archive_by_black_guest on archive (black_guest) where black_guest is not null',
  ],
  '0017-fair-lists': [
    'drop index archive_in_order',
    'create index archive_public on archive (variant, result, wall, game_id) where listed = 1',
    ...['white', 'black'].flatMap((side) => [
      `drop index archive_by_${side}`,
      `drop index archive_by_${side}_guest`,
      `create index archive_by_${side} on archive
        (${side}_key, listed, wall, game_id, variant, result, ${side}_guest)`,
      `create index archive_by_${side}_guest on archive
        (${side}_guest, listed, wall, game_id, variant, result) where ${side}_guest is not null`,
    ]),
  ],
};
