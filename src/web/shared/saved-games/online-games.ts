import type { ComponentType } from 'react';
import { create } from 'zustand';

interface OnlineGames {
  /** For My games. */
  readonly List?: ComponentType;
  /** Those that wait for the player. */
  readonly toMove: readonly { id: string; opponent: string; variantName: string }[];
}

/** What online play tells the screens that load without it, once there can be any games. */
export const useOnlineGames = create<OnlineGames>(() => ({ toMove: [] }));
