// The spells that a monster knows or prepares if the DM chooses none.
import type { Spellcasting } from '../../../model/power';
import type { SpellTableName } from '../../../model/tables/spell-tables';
import type { CreatureType } from '../../../model/vocabulary';
import { sentenceCase } from '../../../model/words';

/** For each spell level from 0, the most useful to a foe first. */
// prettier-ignore
const arcane = [
  'detect magic, read magic, resistance, mage hand, ghost sound, message, prestidigitation, ray of frost, daze',
  'mage armor, magic missile, shield, ray of enfeeblement, alarm, true strike, grease',
  'mirror image, scorching ray, invisibility, resist energy, see invisibility, web, glitterdust',
  'haste, dispel magic, fireball, displacement, slow, lightning bolt',
  'greater invisibility, dimension door, enervation, stoneskin, confusion, ice storm',
  'cone of cold, hold monster, teleport, wall of force, cloudkill',
  'disintegrate, greater dispel magic, chain lightning, true seeing',
  'finger of death, spell turning, greater teleport, delayed blast fireball',
  'horrid wilting, maze, mind blank, power word stun',
  'time stop, meteor swarm, power word kill, dominate monster',
];

// prettier-ignore
const favorites: Partial<Record<SpellTableName, string[]>> = {
  Sorcerer: arcane,
  Wizard: arcane,
  Cleric: [
    'detect magic, guidance, resistance, cure minor wounds, light, read magic',
    'divine favor, shield of faith, bless, cure light wounds, command, doom, sanctuary',
    'hold person, bull’s strength, spiritual weapon, silence, cure moderate wounds, resist energy',
    'dispel magic, prayer, searing light, cure serious wounds, invisibility purge, bestow curse',
    'divine power, freedom of movement, cure critical wounds, poison, air walk',
    'flame strike, righteous might, slay living, spell resistance, true seeing',
    'heal, harm, blade barrier, greater dispel magic',
    'destruction, repulsion, mass cure serious wounds',
    'fire storm, earthquake, mass cure critical wounds',
    'implosion, mass heal, energy drain',
  ],
  Druid: [
    'detect magic, guidance, resistance, cure minor wounds, flare, light',
    'entangle, produce flame, faerie fire, cure light wounds, magic fang',
    'barkskin, flaming sphere, bull’s strength, heat metal, resist energy',
    'call lightning, greater magic fang, poison, cure moderate wounds, sleet storm',
    'flame strike, dispel magic, ice storm, freedom of movement, cure serious wounds',
    'baleful polymorph, stoneskin, wall of thorns, call lightning storm',
    'greater dispel magic, fire seeds, antilife shell',
    'fire storm, heal, sunbeam',
    'finger of death, sunburst, earthquake',
    'elemental swarm, shapechange, regenerate',
  ],
  Bard: [
    'detect magic, daze, ghost sound, lullaby, mage hand, message',
    'charm person, hideous laughter, cure light wounds, grease, silent image',
    'hold person, mirror image, invisibility, heroism, glitterdust',
    'haste, confusion, dispel magic, displacement, fear',
    'dominate person, greater invisibility, dimension door, hold monster, shout',
    'greater dispel magic, greater heroism, mind fog, mislead, mass suggestion',
    'irresistible dance, greater shout, eyebite, mass charm monster',
  ],
  Paladin: ['', 'divine favor, bless weapon, cure light wounds', 'bull’s strength, resist energy', 'prayer, dispel magic', 'holy sword, death ward'],
  Ranger: ['', 'entangle, resist energy, longstrider', 'barkskin, cat’s grace', 'greater magic fang, cure moderate wounds', 'freedom of movement, cure serious wounds'],
  Adept: [
    'cure minor wounds, guidance, touch of fatigue',
    'burning hands, cure light wounds, sleep, bless',
    'scorching ray, web, mirror image',
    'lightning bolt, bestow curse, cure serious wounds',
    'stoneskin, wall of fire, cure critical wounds',
    'baleful polymorph, heal',
  ],
};

/** By spell level. An undead cleric mends itself with the spells that harm the living. */
export const favoriteSpells = (list: string, type?: CreatureType): string[][] =>
  (favorites[list as SpellTableName] ?? [])
    .map((names) => (type === 'Undead' && list === 'Cleric' ? names.replaceAll('cure ', 'inflict ') : names))
    .map((names) => names.split(', ').filter(Boolean).map(sentenceCase));

/**
 * The spells that it has, and more up to `counts` at each level. One that `prepares` takes a spell twice once it has
 * had them all.
 */
export function filledSpells(
  held: Spellcasting['spells'],
  counts: readonly (number | null)[],
  wishes: (level: number) => string[],
  prepares: boolean,
): Spellcasting['spells'] {
  const spells = held.map((spell) => ({ ...spell }));
  counts.forEach((count, level) => {
    const own = () => spells.filter((spell) => spell.level === level);
    const wanted = wishes(level);
    for (let has = own().reduce((sum, { prepared = 1 }) => sum + prepared, 0); has < (count ?? 0); has++) {
      const name = wanted.find((each) => !spells.some((spell) => spell.name === each));
      const [again] = own().sort((one, other) => (one.prepared ?? 0) - (other.prepared ?? 0));
      if (name) spells.push({ name, level, ...(prepares && { prepared: 1 }) });
      else if (prepares && again) again.prepared = (again.prepared ?? 0) + 1;
    }
  });
  return spells;
}
