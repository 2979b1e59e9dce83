import type { HouseRule } from '../engine/house-rule';
import { roleNames, roles, type CreatureRole } from './vocabulary';
import { listed } from './words';

export const OWN_GROUP = 'This table’s own';

export const kindNames: Record<HouseRule['kind'], string> = {
  auto: 'Applies itself',
  tool: 'You invoke it',
  cue: 'Reminds you',
};

/** Such as ` for named NPCs and monsters`, or nothing for a rule that covers everyone. */
export const forWhom = (scope: readonly CreatureRole[]): string =>
  scope.length < roles.length
    ? ` for ${listed(scope.map((role) => roleNames[role].replace(/^./, (first) => first.toLowerCase())))}`
    : '';
