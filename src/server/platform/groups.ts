const NOBODY: ReadonlySet<never> = new Set();

/** Sets by key, of which an empty one takes no memory. */
export class Groups<Key, Member> {
  readonly #sets = new Map<Key, Set<Member>>();

  get(key: Key): ReadonlySet<Member> {
    return this.#sets.get(key) ?? NOBODY;
  }

  keys(): Key[] {
    return [...this.#sets.keys()];
  }

  add(key: Key, member: Member): void {
    this.#sets.set(key, (this.#sets.get(key) ?? new Set<Member>()).add(member));
  }

  delete(key: Key, member: Member): void {
    const members = this.#sets.get(key);
    members?.delete(member);
    if (members?.size === 0) this.#sets.delete(key);
  }
}
