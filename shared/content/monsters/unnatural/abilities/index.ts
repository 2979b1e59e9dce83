import type { AbilityEntry } from '../../abilities/ability';
import * as constructs from './constructs';
import * as golems from './golems';
import * as objects from './objects';

/** The abilities that only this folder's monsters have. Each of these files exports nothing else. */
export const unnaturalAbilities: AbilityEntry[] = [constructs, golems, objects].flatMap((file): AbilityEntry[] =>
  Object.values(file),
);
