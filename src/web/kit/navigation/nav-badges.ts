import { create } from 'zustand';

export const useNavBadges = create<Readonly<Record<string, number>>>(() => ({}));

/** Shows a count on the navigation entry with this path; 0 removes it. */
export function setNavBadge(path: string, count: number): void {
  useNavBadges.setState({ [path]: count });
}
