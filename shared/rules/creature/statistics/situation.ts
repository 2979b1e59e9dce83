import type { Situation } from '../../points/statistics';

export const plainly: Situation = () => false;
export const tagged =
  (tags: readonly string[] = []): Situation =>
  (tag) =>
    tags.includes(tag);
