// The special abilities of magic weapons. What they do to blows is in `features/weapon-qualities.ts`.
import type { Feature } from '../../model/feature';
import { featureId } from '../../model/feature-text';
import type { Item } from '../../model/item';
import { deed, type Magic } from './notation';
import { quality, type Quality, type QualityDetails } from './qualities';

type WeaponQuality = Quality & { plus: number; feature: Feature };

const ability = (name: string, plus: number, magic: Magic, description: string, details: QualityDetails = {}) =>
  quality(name, { plus }, magic, description, { feature: { id: featureId(name), name }, ...details }) as [
    string,
    WeaponQuality,
  ];

const isMelee = ({ weapon }: Item) => !!weapon && weapon.use !== 'projectile' && weapon.use !== 'thrown';
const deals = (item: Item, ...types: string[]) =>
  isMelee(item) && !!item.weapon?.types.some((each) => types.includes(each));
const melee: QualityDetails = { fits: ['melee weapons', isMelee] };
const ranged: QualityDetails = { fits: ['ranged weapons', ({ weapon }) => !weapon || !!weapon.range] };

// prettier-ignore
const KINDS = ['aberration', 'animal', 'construct', 'dragon', 'elemental', 'fey', 'giant', 'aquatic humanoid', 'dwarf', 'elf', 'gnoll', 'gnome', 'goblinoid', 'halfling',
  'human', 'reptilian', 'orc', 'magical beast', 'monstrous humanoid', 'ooze', 'plant', 'undead', 'vermin'];
const OUTSIDERS = ['air', 'chaotic', 'earth', 'evil', 'fire', 'good', 'lawful', 'water'];
/** What a bane weapon or a slaying arrow can be made against. */
export const designatedFoes = [...KINDS, ...OUTSIDERS.map((subtype) => `${subtype} outsider`)];

export const baneOf = (choice: string): Feature => ({ id: 'bane', name: `${choice} bane`, params: { choice } });

const LENT = 'A bow, crossbow or sling lends this to what it shoots.';

const energy = (name: string, type: string, casterLevel: number, spells: string) =>
  ability(
    name,
    1,
    ['moderate evocation', casterLevel, spells],
    `Each hit deals 1d6 more ${type} damage, which a critical hit does not multiply. A command word lights the ${type} and another puts it out; the wielder is never hurt by it. ${LENT}`,
  );

const burst = (name: string, type: string, magic: Magic) =>
  ability(
    name,
    2,
    magic,
    `Each hit deals 1d6 more ${type} damage while the weapon is lit. A critical hit adds 1d10 on top of that, lit or not: 2d10 for a ×3 weapon and 3d10 for a ×4 one. The burst goes off against creatures that are proof against critical hits too. ${LENT}`,
  );

const aligned = (name: string, own: string, foe: string, spell: string) =>
  ability(
    name,
    2,
    [`moderate evocation [${own}]`, 7, `${spell}, be ${own}`],
    `The weapon counts as ${own} against damage reduction, and deals 2d6 more damage to ${foe} creatures. Any ${foe} creature has one negative level while it wields the weapon. That level never becomes permanent, and no spell lifts it. ${LENT}`,
  );

const FIRE = 'flame blade|flame strike|fireball';
const COLD = 'chill metal|ice storm';
const LIGHTNING = 'call lightning|lightning bolt';

// prettier-ignore
export const weaponQualities = new Map([
  energy('flaming', 'fire', 10, FIRE), energy('frost', 'cold', 8, COLD), energy('shock', 'electricity', 8, LIGHTNING),
  ability('keen', 1, ['moderate transmutation', 10, 'keen edge'], 'The weapon’s threat range is doubled. That does not add to Improved Critical, keen edge or anything else that widens it.',
    { fits: ['piercing or slashing melee weapons', (item) => deals(item, 'piercing', 'slashing')] }),
  ability('thundering', 1, ['faint necromancy', 5, 'blindness/deafness'], `A critical hit deals 1d8 more sonic damage (2d8 for a ×3 weapon, 3d8 for a ×4 one), and the victim must make a DC 14 Fortitude save or be deaf for good. ${LENT}`),
  ability('ghost touch', 1, ['moderate conjuration', 9, 'plane shift'], 'The weapon harms incorporeal creatures as it does solid ones, with no 50% chance of passing through. An incorporeal creature can pick it up and strike solid foes with it.', melee),
  ability('merciful', 1, ['faint conjuration', 5, 'cure light wounds'], `The weapon deals 1d6 more damage, and all of its damage is nonlethal. A command word suspends this: use the Lethal switch. ${LENT}`),
  ability('vicious', 1, ['moderate necromancy', 9, 'enervation'], 'Each hit deals 2d6 more damage to the foe, and 1d6 to the wielder.', melee),
  ability('seeking', 1, ['strong divination', 12, 'true seeing'], 'A shot ignores every miss chance, such as that for concealment. It must still be aimed at the right square.', ranged),
  ability('defending', 1, ['moderate abjuration', 8, 'shield|shield of faith'], 'At the start of a turn, as a free action, the wielder can move any part of the weapon’s enhancement bonus from its attack and damage rolls to Armor Class. There it adds to every other bonus, and it stays until the next turn.', melee),
  ability('distance', 1, ['moderate divination', 6, 'clairaudience/clairvoyance'], 'The weapon’s range increment is doubled.', ranged),
  ability('returning', 1, ['moderate transmutation', 7, 'telekinesis'], 'Once thrown, the weapon flies back just before its thrower’s next turn, and catching it is a free action. If the thrower has moved or cannot catch it, it falls in the square that it was thrown from.',
    { fits: ['weapons that can be thrown', ({ weapon, features }) => (!!weapon?.range && weapon.use !== 'projectile') || !!features?.some(({ id }) => id === 'throwing')] }),
  ability('ki focus', 1, ['moderate transmutation', 8, 'be a monk'], 'The wielder’s ki works through the weapon as through a fist: ki strike, stunning attacks, Stunning Fist and quivering palm.', melee),
  ability('mighty cleaving', 1, ['moderate evocation', 8, 'divine power'], 'A wielder who has Cleave can cleave one more time each round.', melee),
  ability('spell storing', 1, ['strong evocation', 12, ''], 'A caster can put one targeted spell of up to 3rd level, with a casting time of a standard action, into the weapon. Whenever the weapon damages a creature, the wielder may release that spell on it as a free action, after which another can be stored. The wielder always knows which spell it holds. Half of those found as treasure hold one.',
    { ...melee, stores: { levels: 3, single: true, release: 'on a hit' }, activations: [{ name: 'Store a spell', wearerOnly: true, ...deed('store-spell') }] }),
  ability('throwing', 1, ['faint transmutation', 5, 'magic stone'], 'The weapon can be thrown, with a range increment of 10 feet, by anyone who is proficient with it in melee.', melee),
  // Some stat blocks give a bane against every outsider.
  ...[...designatedFoes, 'outsider'].map((foe) => ability(`${foe} bane`, 1, ['moderate conjuration', 8, 'summon monster I'],
    `Against any ${foe} the weapon’s enhancement bonus is 2 higher, and it deals 2d6 more damage. ${LENT}`, { feature: baneOf(foe) })),
  burst('flaming burst', 'fire', ['strong evocation', 12, FIRE]), burst('icy burst', 'cold', ['moderate evocation', 10, COLD]), burst('shocking burst', 'electricity', ['moderate evocation', 10, LIGHTNING]),
  aligned('holy', 'good', 'evil', 'holy smite'), aligned('unholy', 'evil', 'good', 'unholy blight'), aligned('axiomatic', 'lawful', 'chaotic', 'order’s wrath'), aligned('anarchic', 'chaotic', 'lawful', 'chaos hammer'),
  ability('wounding', 2, ['moderate evocation', 10, 'mage’s sword'], 'Each hit also deals 1 point of Constitution damage, which a critical hit does not multiply. Whatever is immune to critical hits is immune to this.', melee),
  ability('disruption', 2, ['strong conjuration', 14, 'heal'], 'An undead creature that the weapon hits must make a DC 14 Will save or be destroyed.', { fits: ['bludgeoning melee weapons', (item) => deals(item, 'bludgeoning')] }),
  ability('speed', 3, ['moderate transmutation', 7, 'haste'], 'A full attack with the weapon has one more blow at the full bonus. That does not add to haste or the like.'),
  ability('brilliant energy', 4, ['strong transmutation', 16, 'gaseous form, continual flame'], 'The weapon is made of light, and shines as a torch does. It passes through whatever is not alive: armor, shields and their enhancement do not count against it, though natural armor does, and it cannot harm undead, constructs or objects.',
    { fits: ['melee weapons, thrown weapons and ammunition', ({ weapon }) => weapon?.use !== 'projectile'] }),
  ability('dancing', 4, ['strong transmutation', 15, 'animate objects'], 'As a standard action the wielder lets the weapon go, and it fights by itself for 4 rounds at the wielder’s base attack bonus before it drops. It shares the wielder’s space and follows along, strikes adjacent foes (10 feet away if it has reach), and makes no attacks of opportunity. The wielder is not armed with it meanwhile, though it counts as held against whatever targets items. A free hand can take it back as a free action, and it then cannot dance for 4 rounds.', { ...melee, feature: { id: 'dancing-weapon', name: 'dancing' }, left: ['While it dances, and for 4 rounds after it is taken back, hold its wielder to its limits.'] }),
  ability('vorpal', 5, ['strong necromancy and transmutation', 18, 'circle of death, keen edge'], 'A natural 20 that is confirmed as a critical hit takes off the victim’s head, which kills most creatures. Oozes and many aberrations have no head, and golems and undead other than vampires can do without one.',
    { fits: ['slashing melee weapons', (item) => deals(item, 'slashing')] }),
]);

const byId = new Map([...weaponQualities.values()].map((each) => [each.feature.id, each]));

/** The book's ability that a weapon's feature is, if it is one. */
export const weaponQualityOf = ({ id }: Feature): Quality | undefined => byId.get(id);

/** The ability that a word such as `keen`, `undead bane` or `bane (dragons)` stands for. */
export function qualityNamed(word: string): Feature | undefined {
  const foe = word.replace(/\bbane\b|[()]/g, '').trim();
  return /^bane\b|\bbane$/.test(word) && !word.startsWith('with ') && foe
    ? baneOf(foe)
    : weaponQualities.get(word)?.feature;
}
