import { writeClasses } from '#shared/import/notation';
import type { Sheet } from '#shared/model/sheet';

/** "Dwarf Fighter 5", or "Large animal" for one with no class. */
export const calling = ({ race, classes, size, type }: Sheet): string =>
  `${race} ${writeClasses(classes)}`.trim() || `${size} ${type.toLowerCase()}`;
