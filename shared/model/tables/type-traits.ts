import type { Defenses } from '../modifier';
import type { CreatureType } from '../vocabulary';

const bodiless = ['poison', 'sleep', 'paralysis', 'stunning', 'critical hits'];
const unliving = [
  ...bodiless,
  'mind-affecting',
  'fear',
  'disease',
  'death',
  'nonlethal',
  'ability drain',
  'energy drain',
  'fatigue',
];

/** What a creature's type gives it without its stat block saying so. */
export const typeDefenses: Partial<Record<CreatureType, Defenses>> = {
  Construct: { immunities: [...unliving, 'necromancy', 'ability damage'] },
  Dragon: { immunities: ['sleep', 'paralysis'] },
  Elemental: { immunities: [...bodiless, 'flanking'] },
  Ooze: { immunities: [...bodiless, 'polymorph', 'flanking', 'gaze', 'blinded', 'dazzled'] },
  Plant: { immunities: [...bodiless, 'mind-affecting', 'fear', 'polymorph'] },
  Undead: { immunities: [...unliving, 'physical ability damage'] },
};

export const subtypeDefenses = new Map<string, Defenses>([
  ['angel', { immunities: ['acid', 'cold', 'petrification'], resistances: { electricity: 10, fire: 10 } }],
  ['archon', { immunities: ['electricity', 'petrification'] }],
  ['cold', { immunities: ['cold'], vulnerabilities: ['fire'] }],
  ['elf', { immunities: ['sleep', 'ghoul paralysis'] }],
  ['fire', { immunities: ['fire'], vulnerabilities: ['cold'] }],
  ['incorporeal', { immunities: ['critical hits'] }],
  ['swarm', { immunities: ['critical hits', 'flanking'] }],
]);

export const mindless: Defenses = { immunities: ['mind-affecting', 'fear'] };
