// The rules that a DM looks up at the table, and that belong to no spell, feat, class, item or monster.
import { actions } from './actions';
import { combatRules } from './combat';
import { conditionRules } from './conditions';
import { environmentRules } from './environment';
import { explorationRules } from './exploration';
import { injuryRules } from './injury';
import { magicRules } from './magic';
import { maneuvers } from './maneuvers';
import { ofKind } from './rule';
import { schoolRules } from './schools';
import { checkRules } from './checks';
import { mentalSkills } from './skills/mental';
import { physicalSkills } from './skills/physical';
import { socialSkills } from './skills/social';
import { psionicRules, psionicSkillRules } from '../psionics/reference';

export const conditionEntries = ofKind('conditions', conditionRules);
export const skillEntries = ofKind('skills', [
  ...physicalSkills,
  ...mentalSkills,
  ...socialSkills,
  ...psionicSkillRules,
]);
export const actionEntries = ofKind('actions', [...actions, ...maneuvers, ...combatRules, ...injuryRules]);
export const ruleEntries = ofKind('rules', [
  ...checkRules,
  ...explorationRules,
  ...environmentRules,
  ...magicRules,
  ...schoolRules,
  ...psionicRules,
]);
