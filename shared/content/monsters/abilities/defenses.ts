// Qualities that keep harm off. Most are typed fields of a sheet, which the book's rules read.
import { ability } from './ability';
import { etherealState } from './states';
import { fromTheStart, toggle } from './toolkit';

const ofTheSheet = { kind: 'quality', playedBy: 'book' } as const;

export const damageReduction = ability({
  name: 'Damage reduction',
  ...ofTheSheet,
  description:
    'The creature takes the amount given off each blow of a weapon or natural attack, unless the weapon is what follows the slash. With “and” it must be both, with “or” either, and nothing passes a dash. Energy, spells and supernatural attacks ignore it. A blow that it stops altogether carries no poison or disease.\n\nA weapon of +1 or better is magic, and one of +6 is epic. The natural weapons of a creature whose own reduction yields to magic or epic weapons count as such. Those of a creature with an alignment subtype, and any that it wields, count as of that alignment.',
});

export const regeneration = ability({
  name: 'Regeneration',
  nature: 'Ex',
  ...ofTheSheet,
  description:
    'All damage to the creature is nonlethal, except for the kinds that its stat block names, and each round it heals the amount given of nonlethal damage. Once it is unconscious, only a coup de grace with one of those kinds kills it. Whatever deals no hit point damage works as usual, and so do hunger, thirst and suffocation. It regrows lost limbs, or rejoins them.',
});

export const fastHealing = ability({
  name: 'Fast healing',
  nature: 'Ex',
  ...ofTheSheet,
  description:
    'At the start of each of its turns the creature heals the amount given, taking nonlethal damage first. That does not mend what hunger, thirst or suffocation did, nor bring back a limb.',
});

export const spellResistance = ability({
  name: 'Spell resistance',
  nature: 'Ex',
  ...ofTheSheet,
  description:
    'A spell or spell-like ability that allows resistance does nothing to the creature unless d20 + the caster level reaches the number given. The creature still has its saving throw. Its own magic always works on it, and as a standard action it can lower the resistance until its next turn.',
});

export const resistanceToEnergy = ability({
  name: 'Resistance to energy',
  nature: 'Ex',
  ...ofTheSheet,
  description:
    'Each time that the creature takes damage of that kind, the amount given comes off it, after any saving throw.',
});

export const vulnerabilityToEnergy = ability({
  name: 'Vulnerability to energy',
  ...ofTheSheet,
  description:
    'The creature takes half as much again from that kind of damage, whether or not there is a save, and however the save goes.',
});

export const immunityToMagic = ability({
  name: 'Immunity to magic',
  aliases: ['Spell immunity'],
  nature: 'Ex',
  kind: 'quality',
  description:
    'No spell or spell-like ability that allows spell resistance works on the creature, as though its resistance could not be overcome. Other magic works as usual.',
  parts: () => [{ kind: 'defense', defenses: { immunities: ['magic'] } }],
});

export const turnResistance = ability({
  name: 'Turn resistance',
  nature: 'Ex',
  ...ofTheSheet,
  figures: { amount: 2 },
  brief: ({ amount }) => `+${amount}`,
  description:
    'The creature counts as having that many more Hit Dice whenever it is turned, rebuked, commanded or bolstered.',
});

export const naturalInvisibility = ability({
  name: 'Natural invisibility',
  nature: 'Su',
  kind: 'quality',
  description: 'The creature is invisible at all times, even as it attacks. Invisibility purge does not show it.',
  changes: () => [
    fromTheStart({ key: 'natural-invisibility', name: 'Natural invisibility', conditions: ['invisible'] }),
  ],
});

export const etherealJaunt = ability({
  name: 'Ethereal jaunt',
  nature: 'Su',
  kind: 'quality',
  description:
    'The creature comes from the Ethereal Plane to the Material as a free action, and goes back as a move action, or as part of one. While ethereal it is unseen and unheard, moves in any direction and through solid things, and sees 60 feet into the Material Plane. It can do nothing to anyone there. From there only force effects, abjurations and gazes reach it.',
  changes: () => [
    ...toggle('Become ethereal', '', etherealState, 'move').slice(0, 1),
    ...toggle('', 'Become material', etherealState, 'free').slice(1),
  ],
});

export const amphibious = ability({
  name: 'Amphibious',
  nature: 'Ex',
  kind: 'quality',
  description: 'Though it is aquatic, the creature breathes air too, and can stay on land for as long as it likes.',
});

export const waterBreathing = ability({
  name: 'Water breathing',
  nature: 'Ex',
  kind: 'quality',
  description:
    'The creature breathes under water for as long as it likes, and can use its breath weapon, spells and other abilities there.',
});

export const holdBreath = ability({
  name: 'Hold breath',
  nature: 'Ex',
  kind: 'quality',
  figures: { amount: 4 },
  brief: ({ amount }) => `${amount} × its Constitution in rounds`,
  description:
    'The creature holds its breath for a multiple of its Constitution score in rounds, where others have twice the score, before it risks drowning.',
});

export const flight = ability({
  name: 'Flight',
  nature: 'Su',
  kind: 'quality',
  description:
    'The creature flies without wings, and stops or starts as a free action. Where that is supernatural, an antimagic field grounds it.',
});

export const spellLikeAbilities = ability({
  name: 'Spell-like abilities',
  aliases: ['Psionics'],
  nature: 'Sp',
  playedBy: 'book',
  description:
    'Each works as the spell of its name, with no components, so armor never spoils it. It takes a standard action, provokes attacks of opportunity, and can be used defensively or disrupted as a spell can. It meets spell resistance, can be dispelled and fails in an antimagic field, but it neither counters a spell nor can be countered. The DC is 10 + the spell’s level + the creature’s Charisma modifier. Without a caster level, use its Hit Dice.',
});

export const spells = ability({
  name: 'Spells',
  playedBy: 'book',
  description:
    'The creature casts spells and uses magic items as a member of the class does, but has none of the class’s other features, such as a domain’s granted power. One without hands makes the gestures with its body. It still needs material components within reach. Levels that it takes in that class add to its casting.',
});
