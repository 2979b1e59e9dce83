import type { CreatureType, Save } from '../vocabulary';

/** What each level of a class, or each Hit Die of a creature type, brings. */
export interface Progression {
  hitDie: number;
  /** Base attack bonus for each level. */
  attack: 1 | 0.75 | 0.5;
  goodSaves: readonly Save[];
  /** Caster level for each level. */
  casting?: 1 | 0.5;
}

const row = (hitDie: number, attack: Progression['attack'], goodSaves: Save[], casting?: 1 | 0.5): Progression => ({
  hitDie,
  attack,
  goodSaves,
  casting,
});

export const classProgressions = {
  Barbarian: row(12, 1, ['fort']),
  Bard: row(6, 0.75, ['ref', 'will'], 1),
  Cleric: row(8, 0.75, ['fort', 'will'], 1),
  Druid: row(8, 0.75, ['fort', 'will'], 1),
  Fighter: row(10, 1, ['fort']),
  Monk: row(8, 0.75, ['fort', 'ref', 'will']),
  Paladin: row(10, 1, ['fort'], 0.5),
  Ranger: row(8, 1, ['fort', 'ref'], 0.5),
  Rogue: row(6, 0.75, ['ref']),
  Sorcerer: row(4, 0.5, ['will'], 1),
  Wizard: row(4, 0.5, ['will'], 1),
  'Psychic warrior': row(8, 0.75, ['fort']),
  Psion: row(4, 0.5, ['will']),
  Soulknife: row(10, 0.75, ['ref', 'will']),
  Wilder: row(6, 0.75, ['will']),
  Adept: row(6, 0.5, ['will'], 1),
  Aristocrat: row(8, 0.75, ['will']),
  Commoner: row(4, 0.5, []),
  Expert: row(6, 0.75, ['will']),
  Warrior: row(8, 1, ['fort']),
  'Arcane Archer': row(8, 1, ['fort', 'ref']),
  'Arcane Trickster': row(4, 0.5, ['ref', 'will']),
  Archmage: row(4, 0.5, ['will']),
  Assassin: row(6, 0.75, ['ref'], 1),
  Blackguard: row(10, 1, ['fort'], 1),
  'Dragon Disciple': row(12, 0.75, ['fort', 'will']),
  Duelist: row(10, 1, ['ref']),
  'Dwarven Defender': row(12, 1, ['fort', 'will']),
  'Eldritch Knight': row(6, 1, ['fort']),
  Hierophant: row(8, 0.5, ['fort', 'will']),
  'Horizon Walker': row(8, 1, ['fort']),
  Loremaster: row(4, 0.5, ['will']),
  'Mystic Theurge': row(4, 0.5, ['will']),
  Shadowdancer: row(8, 0.75, ['ref']),
  Thaumaturgist: row(4, 0.5, ['will']),
};

export const typeProgressions: Record<CreatureType, Progression> = {
  Aberration: row(8, 0.75, ['will']),
  Animal: row(8, 0.75, ['fort', 'ref']),
  Construct: row(10, 0.75, []),
  Dragon: row(12, 1, ['fort', 'ref', 'will']),
  Elemental: row(8, 0.75, ['fort']),
  Fey: row(6, 0.5, ['ref', 'will']),
  Giant: row(8, 0.75, ['fort']),
  Humanoid: row(8, 0.75, ['ref']),
  'Magical Beast': row(10, 1, ['fort', 'ref']),
  'Monstrous Humanoid': row(8, 1, ['ref', 'will']),
  Ooze: row(10, 0.75, []),
  Outsider: row(8, 1, ['fort', 'ref', 'will']),
  Plant: row(8, 0.75, ['fort']),
  Undead: row(12, 0.5, ['will']),
  Vermin: row(8, 0.75, ['fort']),
  Beast: row(10, 0.75, ['fort', 'ref']),
  Shapechanger: row(8, 0.75, ['fort', 'ref', 'will']),
};

export const classProgression = (name: string): Progression | undefined =>
  Object.entries(classProgressions).find(([known]) => known.toLowerCase() === name.toLowerCase())?.[1];

export const baseAttack = ({ attack }: Progression, level: number): number => Math.floor(attack * level);

export function baseSave({ goodSaves }: Progression, save: Save, level: number): number {
  if (level < 1) return 0;
  return goodSaves.includes(save) ? 2 + Math.floor(level / 2) : Math.floor(level / 3);
}

export const experienceFor = (level: number): number => 500 * level * (level - 1);

const SKILL_POINTS: Partial<Record<CreatureType, number>> = { Dragon: 6, Fey: 6, Outsider: 8, Undead: 4 };

/** For each racial Hit Die, before Intelligence. */
export const typeSkillPoints = (type: CreatureType): number => SKILL_POINTS[type] ?? 2;
