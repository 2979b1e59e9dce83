// Ordinary people, by the words that a DM has for them.
import { SPECIALTY } from '../../model/tables/specialists';
import { words } from '../characters/notation';
import type { Style } from './style';

export interface Folk {
  /** What they can be called. */
  names: string[];
  className: string;
  /** Their level if none is given. */
  level: number;
  style?: Style;
  /** The weapons that they would rather have, and the skills that they learn first. */
  weapons?: string[];
  skills?: string[];
  /** The initials that their alignment holds one of. */
  leaning?: string;
  /** For civilians, who wear no armor: the share of the usual wealth that they carry. */
  means?: number;
  choices?: Record<string, string>;
}

type Lists = Partial<Record<'weapons' | 'skills', string>>;

const folk = (
  names: string,
  className: string,
  level: number,
  { weapons, skills, ...rest }: Lists & Omit<Partial<Folk>, keyof Lists> = {},
): Folk => ({
  names: words(names),
  className,
  level,
  weapons: weapons?.split(', '),
  skills: skills?.split(', '),
  ...rest,
});

// prettier-ignore
const SPECIALISTS = { abjurer: 'Abjuration', conjurer: 'Conjuration', diviner: 'Divination', enchanter: 'Enchantment', evoker: 'Evocation',
  illusionist: 'Illusion', necromancer: 'Necromancy', transmuter: 'Transmutation' };

// prettier-ignore
export const ordinaryFolk: Folk[] = [
  folk('guard, town guard, city guard, guardsman, watchman, sentry, jailer, bodyguard', 'Warrior', 1, { style: 'shield', weapons: 'longsword, heavy mace, light crossbow', skills: 'spot, intimidate, listen', leaning: 'L' }),
  folk('soldier, man-at-arms, mercenary, militiaman, footman', 'Warrior', 2, { style: 'shield', weapons: 'longsword, battleaxe, light crossbow' }),
  folk('archer, bowman', 'Warrior', 2, { style: 'archer', skills: 'spot' }),
  folk('bandit, brigand, highwayman, outlaw, raider', 'Warrior', 1, { style: 'finesse', weapons: 'short sword, scimitar, shortbow', skills: 'hide, intimidate, ride', leaning: 'E' }),
  folk('thug, ruffian', 'Warrior', 1, { style: 'two-handed', weapons: 'greatclub, sling', skills: 'intimidate', leaning: 'E' }),
  folk('pirate, sailor', 'Warrior', 1, { style: 'finesse', weapons: 'scimitar, light crossbow', skills: 'climb, swim, profession (sailor)' }),
  folk('sergeant, veteran', 'Fighter', 3, { style: 'shield', skills: 'intimidate' }),
  folk('captain, guard captain, captain of the guard, knight', 'Fighter', 5, { style: 'shield', weapons: 'longsword', skills: 'ride, intimidate', leaning: 'L' }),
  folk('bandit captain, bandit leader, bandit chief, pirate captain', 'Fighter', 4, { style: 'finesse', weapons: 'rapier, scimitar', skills: 'intimidate', leaning: 'E' }),
  folk('gladiator', 'Fighter', 4, { weapons: 'trident' }),
  folk('berserker', 'Barbarian', 2),
  folk('scout, hunter, tracker', 'Ranger', 2, { style: 'archer', skills: 'survival, spot, hide', choices: { 'Combat style': 'Archery' } }),
  folk('thief, burglar, cutpurse, pickpocket', 'Rogue', 2, { skills: 'sleight of hand, open lock, hide, move silently' }),
  folk('spy', 'Rogue', 3, { skills: 'bluff, disguise, gather information, sense motive' }),
  folk('minstrel, entertainer', 'Bard', 1, { means: 0.2 }),
  folk('priest, priestess', 'Cleric', 3, { skills: 'knowledge (religion), heal' }),
  folk('high priest, high priestess', 'Cleric', 9, { skills: 'knowledge (religion), diplomacy' }),
  folk('acolyte, healer', 'Adept', 1, { skills: 'heal, knowledge (religion)', means: 0.2 }),
  folk('cultist', 'Adept', 1, { weapons: 'dagger, sickle', skills: 'knowledge (religion)', leaning: 'E', means: 0.3 }),
  folk('shaman, witch, witch doctor', 'Adept', 4),
  folk('apprentice', 'Wizard', 1, { means: 0.2 }),
  folk('mage, magician', 'Wizard', 5),
  ...Object.entries(SPECIALISTS).map(([name, school]) => folk(name, 'Wizard', 5, { choices: { [SPECIALTY]: school } })),
  folk('noble, nobleman, noblewoman, lord, lady, courtier', 'Aristocrat', 3, { style: 'finesse', weapons: 'rapier', skills: 'diplomacy, sense motive, knowledge (nobility and royalty), ride' }),
  folk('merchant, trader, shopkeeper', 'Expert', 3, { weapons: 'dagger', skills: 'appraise, diplomacy, sense motive, bluff, profession (merchant)', means: 0.5 }),
  folk('innkeeper, bartender, barkeep', 'Expert', 2, { weapons: 'club', skills: 'profession (innkeeper), gather information, sense motive', means: 0.05 }),
  folk('blacksmith, smith', 'Expert', 3, { style: 'two-handed', weapons: 'club', skills: 'craft (blacksmithing), craft (weaponsmithing), appraise', means: 0.05 }),
  folk('sage, scholar, scribe', 'Expert', 4, { style: 'caster', weapons: 'dagger', skills: 'knowledge (history), knowledge (arcana), decipher script', means: 0.1 }),
  folk('commoner, villager, peasant, farmer', 'Commoner', 1, { weapons: 'club, sickle, quarterstaff', skills: 'profession (farmer), handle animal', means: 0.01 }),
  folk('servant, laborer, beggar, townsman, townsfolk, citizen', 'Commoner', 1, { weapons: 'club, dagger', skills: 'listen, profession (laborer)', means: 0.005 }),
];
