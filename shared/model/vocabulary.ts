/** The rulebook's closed lists. Free of zod, so that pages can import them. */

import { clamp, sumBy } from 'es-toolkit';

export const abilities = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof abilities)[number];
export const physicalAbilities = ['str', 'dex', 'con'] as const;

export const saves = ['fort', 'ref', 'will'] as const;
export type Save = (typeof saves)[number];
/** The ability that each save adds, and the feat that improves it. */
export const saveSources = {
  fort: ['con', 'Great Fortitude'],
  ref: ['dex', 'Lightning Reflexes'],
  will: ['wis', 'Iron Will'],
} as const;

// prettier-ignore
export const alignments = {
  LG: 'Lawful good', NG: 'Neutral good', CG: 'Chaotic good',
  LN: 'Lawful neutral', N: 'Neutral', CN: 'Chaotic neutral',
  LE: 'Lawful evil', NE: 'Neutral evil', CE: 'Chaotic evil',
};

export const sizes = [
  'Fine',
  'Diminutive',
  'Tiny',
  'Small',
  'Medium',
  'Large',
  'Huge',
  'Gargantuan',
  'Colossal',
] as const;
export type Size = (typeof sizes)[number];

export const creatureTypes = [
  'Aberration',
  'Animal',
  'Construct',
  'Dragon',
  'Elemental',
  'Fey',
  'Giant',
  'Humanoid',
  'Magical Beast',
  'Monstrous Humanoid',
  'Ooze',
  'Outsider',
  'Plant',
  'Undead',
  'Vermin',
  // Found only in stat blocks from 3.0.
  'Beast',
  'Shapechanger',
] as const;
export type CreatureType = (typeof creatureTypes)[number];

export const weaponTypes = ['bludgeoning', 'piercing', 'slashing'] as const;
export const energyTypes = ['acid', 'cold', 'electricity', 'fire', 'sonic'] as const;
export const damageTypes = [...weaponTypes, ...energyTypes, 'force', 'positive', 'negative', 'untyped'] as const;
export type DamageType = (typeof damageTypes)[number];

export const bonusTypes = [
  'untyped',
  'alchemical',
  'armor',
  'armor (helmet)',
  'circumstance',
  'competence',
  'deflection',
  'dodge',
  'enhancement',
  'inherent',
  'insight',
  'luck',
  'morale',
  'natural armor',
  'natural armor increase',
  'armor enhancement',
  'shield enhancement',
  'natural armor enhancement',
  'profane',
  'racial',
  'resistance',
  'sacred',
  'shield',
  'size',
  'haste',
] as const;
export type BonusType = (typeof bonusTypes)[number];

/** What a modifier can change. `saves` reaches all three, `skills` every skill and `checks` every ability check. */
export const modifiable = [
  ...abilities,
  ...saves,
  'saves',
  'ac',
  'attack',
  'confirm',
  'damage',
  'bab',
  'grapple',
  'initiative',
  'speed',
  'hp',
  'skills',
  'checks',
  'casterLevel',
  'size',
] as const;
export type Modifiable = (typeof modifiable)[number];

export const conditionIds = [
  'blinded',
  'confused',
  'cowering',
  'dazed',
  'dazzled',
  'deafened',
  'disabled',
  'entangled',
  'exhausted',
  'fascinated',
  'fatigued',
  'flat-footed',
  'frightened',
  'grappling',
  'helpless',
  'incorporeal',
  'invisible',
  'nauseated',
  'panicked',
  'paralyzed',
  'petrified',
  'pinned',
  'prone',
  'shaken',
  'sickened',
  'staggered',
  'stunned',
  'turned',
  'unconscious',
  'blown-away',
  'checked',
  'knocked-down',
] as const;
export type ConditionId = (typeof conditionIds)[number];

export const actionCosts = ['free', 'move', 'standard', 'full-round'] as const;
export const powerOrigins = ['spell', 'spell-like', 'potion', 'item', 'supernatural', 'extraordinary'] as const;
export const aims = ['self', 'ally', 'allies', 'foe', 'foes'] as const;

export const magicKinds = ['arcane', 'divine'] as const;
// prettier-ignore
export const metamagicFeats = ['empower', 'enlarge', 'extend', 'heighten', 'maximize', 'quicken', 'silent', 'still', 'widen'] as const;
export const itemKinds = ['weapon', 'armor', 'shield', 'worn', 'potion', 'wand', 'scroll', 'goods'] as const;
export const grips = ['light', 'one-handed', 'two-handed'] as const;
export type Grip = (typeof grips)[number];
/** What a weapon can do. `reload` takes a move action, and `slow reload` a full round. */
// prettier-ignore
export const weaponTraits = ['finesse', 'trip', 'set', 'mounted charge', 'monk', 'reach', 'double', 'thrust', 'unarmed',
  'bow', 'crossbow', 'sling', 'reload', 'slow reload', 'free draw', 'hand and a half', 'touch'] as const;
export type WeaponTrait = (typeof weaponTraits)[number];
/** What an effect may be put on. An edged weapon is a made one that slashes or pierces, and a cudgel a club or a quarterstaff with no magic. */
export const weaponSorts = ['any', 'manufactured', 'natural', 'edged', 'melee', 'projectile', 'cudgel'] as const;
export const launchers = ['bow', 'crossbow', 'sling'] as const;
export const materials = ['adamantine', 'cold iron', 'darkwood', 'dragonhide', 'mithral', 'silver'] as const;
// prettier-ignore
export const bodySlots = ['head', 'eyes', 'neck', 'shoulders', 'body', 'torso', 'waist', 'arms', 'hands', 'ring', 'feet', 'shield'] as const;
// prettier-ignore
export const schools = ['abjuration', 'conjuration', 'divination', 'enchantment', 'evocation', 'illusion', 'necromancy', 'transmutation', 'universal'] as const;
export type School = (typeof schools)[number];

export const roles = ['pc', 'npc', 'monster'] as const;
export type CreatureRole = (typeof roles)[number];
export const roleNames: Record<CreatureRole, string> = {
  pc: 'Player characters',
  npc: 'Named NPCs',
  monster: 'Monsters',
};

/** `out` is a monster taken out of play at 0 hp, and `defeated` a fall that stops short of death. */
export const lives = ['up', 'disabled', 'dying', 'stable', 'defeated', 'out', 'dead'] as const;
export type Life = (typeof lives)[number];

export const statNames = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
  fort: 'Fortitude',
  ref: 'Reflex',
  will: 'Will',
  saves: 'All saves',
  ac: 'Armor Class',
  attack: 'Attack rolls',
  confirm: 'Critical confirmation',
  damage: 'Weapon damage',
  bab: 'Base attack bonus',
  grapple: 'Grapple',
  initiative: 'Initiative',
  speed: 'Speed',
  hp: 'Hit points',
  skills: 'Skill checks',
  checks: 'Ability checks',
  casterLevel: 'Caster level',
  size: 'Size steps',
} satisfies Record<Modifiable, string>;

export const abilityModifier = (score: number | null): number => (score === null ? 0 : Math.floor(score / 2) - 5);

/** Racial Hit Dice and class levels together. */
export const hitDiceOf = (sheet: {
  classes?: readonly { level: number }[];
  racialHitDice?: number;
  pairedLevels?: number;
}): number => (sheet.racialHitDice ?? 0) + sumBy(sheet.classes ?? [], ({ level }) => level) - (sheet.pairedLevels ?? 0);

/** Attacks with one manufactured weapon in a full attack. */
export const attacksFor = (baseAttack: number): number => clamp(Math.ceil(baseAttack / 5), 1, 4);

/** A row of a size table, from Fine to Colossal. */
export const bySize = (row: readonly number[], size: Size): number => row[sizes.indexOf(size)] ?? 0;

export const SIZE_MODIFIERS = [8, 4, 2, 1, 0, -1, -2, -4, -8];
export const GRAPPLE_MODIFIERS = [-16, -12, -8, -4, 0, 4, 8, 12, 16];

/** A bonus is scaled, and a penalty applies once in full. */
export const strengthDamage = (modifier: number, share: number): number =>
  modifier < 0 && share > 0 ? modifier : Math.floor(modifier * share);

/** The only kinds of goods or items that some creatures keep. */
export const hoardLimits = ['gems', 'honey', 'metal or stone', 'no scrolls', 'nonflammables', 'stone'] as const;

export const remedyIds = [
  'lesser-restoration',
  'restoration',
  'greater-restoration',
  'heal',
  'neutralize-poison',
  'remove-disease',
] as const;
export type RemedyId = (typeof remedyIds)[number];

/** The feature that saves a vampire from destruction. */
export const ESCAPES_AS_MIST = 'gaseous at 0 hp';

/** The feature of a creature that is a cloud of mist: it has no armour, makes no attack and cannot be held. */
export const GASEOUS = 'gaseous';

/** The tag that holds where armour counts only if it is made of force. */
export const AS_FORCE = 'as force';

/** The kinds of content that a campaign can hold. */
export const contentKinds = ['races', 'templates', 'classes', 'feats', 'domains', 'items', 'spells'] as const;

/**
 * Changes of form that differ from a plain polymorph: into one's own `kin`, an `animal`, a `harmless` little animal or
 * `anything` at all, or a `complete` one that brings the form's supernatural powers.
 */
export const formSorts = ['kin', 'animal', 'harmless', 'anything', 'complete'] as const;
export type FormSort = (typeof formSorts)[number];
