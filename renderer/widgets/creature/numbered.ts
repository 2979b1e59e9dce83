/** Such as `Goblin 3`. The `numbered` class cuts such a name at its start, since its end is what tells it apart. */
export const isNumbered = (name: string): boolean => /^\p{L}.*\d$/u.test(name);
