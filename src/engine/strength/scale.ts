/** The weakest opponent. A difference of 200 scores about 76%; the zero is our own choice. */
export const MIN_RATING = 400;
/** Full strength, which depends on the machine and the time. */
export const MAX_RATING = 6000;

export const TOP_LEVEL = 8;
/** How long full strength thinks when it is given no limit. */
export const TOP_LEVEL_MOVE_TIME_MS = 2000;

/** The points that a player can expect against one who is rated `lead` lower. */
export function expectedScore(lead: number): number {
  return 1 / (1 + 10 ** (-lead / 400));
}
