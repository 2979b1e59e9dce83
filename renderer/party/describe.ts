import { experienceFor } from '#shared/content/progressions';
import { writeClasses } from '#shared/import/notation';
import { effectiveLevel } from '#shared/import/proposals';
import type { Sheet } from '#shared/model/sheet';
import type { CreatureView } from '#shared/views/creature-view';

/** "Dwarf Fighter 5", or "Large animal" for one with no class. */
export const calling = ({ race, classes, size, type }: Sheet): string =>
  `${race} ${writeClasses(classes)}`.trim() || `${size} ${type.toLowerCase()}`;

export function advancement({ sheet, xp }: CreatureView) {
  const level = effectiveLevel(sheet);
  const [from, to] = [experienceFor(level), experienceFor(level + 1)];
  return { next: level + 1, needs: to - xp, share: Math.max(0, Math.min(1, (xp - from) / (to - from))) };
}
