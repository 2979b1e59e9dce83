import type { AbilityEntry } from '../../abilities/ability';
import * as ghost from './ghost';
import * as lich from './lich';
import * as lycanthrope from './lycanthrope';
import * as vampire from './vampire';

export const templateAbilities: AbilityEntry[] = [ghost, lich, lycanthrope, vampire].flatMap((file): AbilityEntry[] =>
  Object.values(file),
);
