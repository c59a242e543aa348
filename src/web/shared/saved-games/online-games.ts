import type { ComponentType } from 'react';
import { create } from 'zustand';

/** The list of online games, which that feature gives to My games once there can be any. */
export const useOnlineGames = create<{ readonly List?: ComponentType }>(() => ({}));
