import type { AttackSwitch } from '../../points/attacks';
import { threatened } from '../attacks/threatened';

/** What calls for a Concentration check at this DC plus the spell's level. One that takes a number adds that too. */
export const distractions = [
  { id: 'cast defensively', label: 'Cast defensively', dc: 15, most: undefined },
  { id: 'hurt', label: 'Damage while casting', dc: 10, most: 99 },
  { id: 'vigorous motion', label: 'Vigorous motion or hail', dc: 10, most: undefined },
  { id: 'violent motion', label: 'Violent motion', dc: 15, most: undefined },
] as const;
export type Distraction = (typeof distractions)[number]['id'];

export const AT_ONCE = 'at once';

/** The circumstances that the DM can set for a spell or a throw. Those of the attack roll are the attacks' own. */
export const castingSwitches = (metamagic: readonly AttackSwitch[]): AttackSwitch[] => [
  threatened,
  ...distractions,
  ...metamagic,
  { id: AT_ONCE, label: 'Skip a long casting time' },
  { id: 'into melee', label: 'Into melee' },
  { id: 'cover', label: 'Cover' },
  { id: 'concealment', label: 'Concealment' },
  { id: 'flanking', label: 'Flanking' },
  { id: 'within 30 ft', label: 'Within 30 ft.' },
  { id: 'range', label: 'Extra range increments', most: 4 },
  { id: 'bonus', label: 'Other attack bonus', most: 40 },
];
