// The book's weapons and natural weapons, by the names that feats know them by. Their prices are with the shop's stock.
import type { Attack } from '../sheet';
import type { Ability, Grip, WeaponTrait } from '../vocabulary';

export interface WeaponKind {
  grip: Grip;
  /** The lowest natural roll that threatens, before any feat or magic. Absent where it is not known. */
  threat?: number;
  /** For a Medium one with no magic. */
  hardness: number;
  hp: number;
  material: 'wood' | 'metal';
  traits: WeaponTrait[];
  /** Another kind whose feats cover it. */
  like?: string;
  /** The subtype of the people to whom this exotic weapon is a martial one. */
  martialTo?: string;
}

type Make = Pick<WeaponKind, 'hardness' | 'material'>;
const metal: Make = { hardness: 10, material: 'metal' };
const wood: Make = { hardness: 5, material: 'wood' };
/** A metal head on a wooden haft, which is what a blow breaks. */
const hafted: Make = { hardness: 5, material: 'metal' };

type Row = [kind: string, threat: number, ...traits: WeaponTrait[]];

const PEOPLES: Record<string, string> = { dwarven: 'dwarf', gnome: 'gnome' };

const group = (grip: Grip, make: Make, hp: number, ...rows: (Row | string)[]) =>
  rows.map((row): [string, WeaponKind] => {
    const [kind, threat, ...traits]: Row = typeof row === 'string' ? [row, 20] : row;
    const like = kind.replace(/^composite /, '');
    const martialTo = PEOPLES[kind.split(' ')[0] ?? ''];
    return [
      kind,
      { grip, threat, ...make, hp, traits, ...(like !== kind && { like }), ...(martialTo && { martialTo }) },
    ];
  });

// prettier-ignore
export const naturalWeaponKinds = ['arm', 'beak', 'bite', 'butt', 'claw', 'gore', 'hoof', 'horn', 'pincer', 'quill', 'rake', 'slam', 'snake',
  'stamp', 'sting', 'swarm', 'tail', 'tail slap', 'talon', 'tendril', 'tentacle', 'tongue', 'touch', 'tusk', 'wing'];

// prettier-ignore
export const weaponKinds = new Map([
  group('light', metal, 2, ...naturalWeaponKinds, ['unarmed strike', 20, 'unarmed', 'monk'], 'gauntlet', 'spiked gauntlet', 'armor spikes', 'punching dagger',
    ['dagger', 19], ['short sword', 19, 'thrust'], ['kukri', 18], ['sickle', 20, 'trip'], ['kama', 20, 'trip', 'monk'], ['sai', 20, 'monk'], ['siangham', 20, 'monk'],
    ['shuriken', 20, 'monk', 'free draw']),
  group('one-handed', metal, 5, ['longsword', 19, 'thrust'], ['bastard sword', 19, 'thrust', 'hand and a half'], ['scimitar', 18, 'thrust'], ['rapier', 18, 'finesse']),
  group('two-handed', metal, 10, ['greatsword', 19, 'thrust'], ['falchion', 18, 'thrust'], ['two-bladed sword', 19, 'thrust', 'double'], ['spiked chain', 20, 'finesse', 'trip', 'reach']),
  group('light', metal, 10, 'light mace', 'light steel shield'),
  group('one-handed', metal, 20, 'heavy mace', 'heavy steel shield'),
  group('light', hafted, 2, 'handaxe', 'throwing axe', 'light hammer', 'light pick'),
  group('one-handed', hafted, 5, 'battleaxe', ['dwarven waraxe', 20, 'hand and a half'], 'warhammer', 'heavy pick', 'morningstar', ['flail', 20, 'trip'], ['whip', 20, 'finesse', 'trip'], ['trident', 20, 'set']),
  group('two-handed', hafted, 10, 'greataxe', ['orc double axe', 20, 'double'], ['heavy flail', 19, 'trip'], ['dire flail', 20, 'trip', 'double'], ['gnome hooked hammer', 20, 'trip', 'double'],
    ['halberd', 20, 'trip', 'set'], ['guisarme', 20, 'trip', 'reach'], ['scythe', 20, 'trip'], ['glaive', 20, 'reach'], ['ranseur', 20, 'reach']),
  group('light', wood, 2, 'sap', 'dart', ['nunchaku', 20, 'monk']),
  group('one-handed', wood, 5, 'club', 'shortspear', 'javelin', 'bolas', ['net', 20, 'touch'], 'rock', ['sling', 20, 'sling', 'reload']),
  group('two-handed', wood, 10, 'greatclub', ['quarterstaff', 20, 'monk', 'double'], ['spear', 20, 'set'], ['longspear', 20, 'set', 'reach'], ['dwarven urgrosh', 20, 'set', 'double'],
    ['lance', 20, 'mounted charge', 'reach']),
  group('two-handed', wood, 5, ['longbow', 20, 'bow'], ['shortbow', 20, 'bow'], ['composite longbow', 20, 'bow'], ['composite shortbow', 20, 'bow'],
    ['light crossbow', 19, 'crossbow', 'reload'], ['hand crossbow', 19, 'crossbow', 'reload'], ['heavy crossbow', 19, 'crossbow', 'slow reload'],
    ['repeating light crossbow', 19, 'crossbow'], ['repeating heavy crossbow', 19, 'crossbow']),
  group('light', metal, 5, 'buckler'), group('light', wood, 7, 'light wooden shield'), group('one-handed', wood, 15, 'heavy wooden shield'), group('one-handed', wood, 20, 'tower shield'),
].flat());

/** The second head of a double weapon, where it is unlike the first. */
export const otherEnds: Record<string, Partial<Pick<Attack, 'damage' | 'multiplier'>> & { types: ['piercing'] }> = {
  'gnome hooked hammer': { damage: '1d6', multiplier: 4, types: ['piercing'] },
  'dwarven urgrosh': { damage: '1d6', types: ['piercing'] },
};

/** What a kind of weapon adds to the opposed rolls of a disarm. */
// prettier-ignore
export const disarmBonuses = new Map([...['flail', 'heavy flail', 'dire flail', 'spiked chain', 'nunchaku', 'ranseur', 'whip'].map((kind) => [kind, 2] as const), ['sai', 4] as const]);

const unknown: WeaponKind = { grip: 'one-handed', ...metal, hp: 5, traits: [] };

/** A weapon with every figure filled in. */
export interface WeaponFigures extends WeaponKind {
  kind: string;
  /** A composite bow's Strength rating. */
  rating?: number;
}

/** What an attack or an item says of its weapon, over the figures of its kind. */
export function weaponFigures(own: Partial<WeaponFigures> & { kind: string }): WeaponFigures {
  const usual = weaponKinds.get(own.kind) ?? unknown;
  return {
    kind: own.kind,
    grip: own.grip ?? usual.grip,
    threat: own.threat ?? usual.threat,
    hardness: own.hardness ?? usual.hardness,
    hp: own.hp ?? usual.hp,
    material: own.material ?? usual.material,
    traits: own.traits ?? usual.traits,
    like: usual.like,
    martialTo: usual.martialTo,
    rating: own.rating,
  };
}

export const usualShield = weaponFigures({ kind: 'heavy steel shield' });

const bare = (kind: string) => kind.toLowerCase().replace(/\W+|s$/g, '');

/** Whether a feat that was taken for `choice` covers the weapon. */
export const isKnownAs = ({ kind, like = kind }: Pick<WeaponFigures, 'kind' | 'like'>, choice: string): boolean =>
  bare(choice) === bare(kind) || bare(choice) === bare(like);

/** The kind of launcher that it is, which says what it shoots. */
export const launcherOf = ({ traits }: WeaponKind) =>
  traits.find((trait) => trait === 'bow' || trait === 'crossbow' || trait === 'sling');

type Aimed = Partial<Pick<Attack, 'ability' | 'range' | 'natural' | 'touch' | 'weapon' | 'strength'>>;

/** How an attack's weapon is held. Half as much Strength again on its damage shows two hands. */
export function gripOf({ natural, weapon, strength = 1 }: Aimed): Grip {
  if (natural) return 'light';
  return weapon?.grip ?? (strength > 1 ? 'two-handed' : (weaponKinds.get(weapon?.kind ?? '') ?? unknown).grip);
}

/**
 * The ability behind an attack roll. `str` and `dex` are modifiers, and `str` is null for a creature with no Strength.
 * One with `finesse` uses the better of the two with a light weapon, a touch, or a weapon that is made for it.
 */
export function attackAbility(attack: Aimed, str: number | null, dex: number, finesse: boolean): Ability {
  if (attack.ability) return attack.ability;
  if (attack.range === 'ranged' || str === null) return 'dex';
  if (!finesse || dex < str) return 'str';
  const { touch, weapon } = attack;
  const suited = touch || gripOf(attack) === 'light' || (weapon && weaponFigures(weapon).traits.includes('finesse'));
  return suited ? 'dex' : 'str';
}

/** How many times its wielder's own reach a melee weapon has. */
export const reachTimes = ({ kind, traits }: WeaponFigures): number =>
  kind === 'whip' ? 3 : traits.includes('reach') ? 2 : 1;

/** Whether it shoots ammunition, or counts as ammunition itself. */
export const isProjectile = (weapon: Parameters<typeof launcherOf>[0] & { kind: string }): boolean =>
  !!launcherOf(weapon) || weapon.kind === 'shuriken';

export const isCudgel = ({ kind }: { kind: string }): boolean => kind === 'club' || kind === 'quarterstaff';
