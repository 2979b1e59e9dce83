import type { Activation } from '../../../model/activation';
import type { Item } from '../../../model/item';
import { modifying } from '../../../model/passive-features';
import type { Outcome } from '../../../model/power';
import { bonus, condition, damage, lasting, negates, only as when, penalty } from '../../spells/notation';
import { armorNamed, weaponNamed } from '../arms';
import {
  counted,
  deed,
  entry,
  has,
  magicFields,
  once,
  placed,
  self,
  works,
  type BookItem,
  type Magic,
  type More,
  type Place,
} from '../notation';
import { featherFalling } from './borrowed';
import { madeFrom } from './specific-armor';

const CURSE = 'remove curse';
const UNTIL_THEN = 'Until the curse shows, give the wearer the benefit of the item that it passes for.';

const cursed = (
  name: string,
  place: Place,
  price: number | null,
  magic: Magic,
  curse: Item['cursed'],
  description: string,
  more: More = {},
) =>
  entry('cursed item', name, description, {
    ...placed(place),
    ...(price && { price }),
    ...magicFields(place === 'ring' ? 'Forge Ring' : 'Craft Wondrous Item', magic),
    cursed: curse,
    ...more,
  });

const arms = (
  name: string,
  plain: Item,
  price: number,
  magic: Magic,
  curse: Item['cursed'],
  description: string,
  more: More,
) => madeFrom('cursed item', plain, name, price, magic, description, { cursed: curse, ...more });

const saving = (kind: 'fort' | 'ref' | 'will', dc: number) => ({ save: { ...negates(kind), dc } });
const onDonning = (name: string, details: Parameters<typeof works>[2], ...outcomes: Outcome[]): Activation =>
  works(name, 'It happens as the item is put on.', { origin: 'supernatural', ...details }, outcomes, { donned: true });
const drain = (ability: 'dex' | 'con' | 'int' | 'wis' | 'cha', amount: string) =>
  ({ kind: 'ability', ability, amount, drain: true }) as const;
const poison = (name: string, dc: number, first: string, second: string): Outcome => ({
  kind: 'affliction',
  affliction: {
    type: 'poison',
    name,
    dc,
    initial: [{ kind: 'ability', ability: 'con', amount: first }],
    secondary: [{ kind: 'ability', ability: 'con', amount: second }],
  },
});
/** Its curse shows only once a fight has begun. */
const inBattle = (choice: string) => has('wakes-in-battle', { choice });

// prettier-ignore
export const cursedItems = (): BookItem[] => [
  cursed('Amulet of inescapable location', 'neck', 1000, ['moderate abjuration', 10, 'bestow curse'], { seems: 'Amulet of proof against detection and location' }, 'Its wearer has −10 on saves against divinations.', { gives: when('divination', penalty(-10, 'saves')) }),
  arms('Armor of arrow attraction', armorNamed('Full plate'), 9000, ['strong abjuration', 16, 'bestow curse'], { seems: '+3 full plate' }, 'It is +3 full plate in melee, but its wearer has −15 to Armor Class against ranged weapons. That shows only when a shot is meant in earnest.', { enhancement: 3, gives: when(['ranged', 'manufactured'], penalty(-15, 'ac')) }),
  arms('Armor of rage', armorNamed('Full plate'), 1600, ['strong necromancy', 16, 'bestow curse'], { seems: 'Armor of command' }, 'This +1 full plate takes 4 from its wearer’s Charisma, and gives the unfriendly within 300 feet a +1 morale bonus to attack the wearer. Nobody notices why.', { enhancement: 1, gives: penalty(-4, 'cha'), features: [has('hateful')] }),
  cursed('Bag of devouring', 'packed', null, ['moderate conjuration', 17, null], { seems: 'Bag of holding type I' }, 'It is the mouth of a creature from elsewhere. It ignores the first living thing that is put in nine times in ten, and later ones four times in ten. Otherwise it grapples at +8, and eats whoever it pulls in within a round, leaving no body. Wish, miracle or true resurrection has one 50% chance to bring the victim back. It holds 30 cubic feet, and each hour adds a 5% chance that it swallows everything.', { weight: 15, holds: 250, left: ['Roll its chances and its grapple.'] }),
  cursed('Boots of dancing', 'feet', 30_000, ['strong enchantment', 16, 'irresistible dance'], { seems: 'Boots of elvenkind', freedBy: CURSE }, 'They work as some other magic boots until their wearer is in a melee or fleeing one, and must then caper as by irresistible dance.', { features: [inBattle('dance')], left: [UNTIL_THEN] }),
  cursed('Bracers of defenselessness', 'arms', 1200, ['moderate conjuration', 16, 'mage armor, bestow curse'], { seems: 'Bracers of armor +5', freedBy: CURSE }, 'They are bracers of armor +5 until their wearer is attacked by a foe whose Challenge Rating is at least the wearer’s level. From then on they take 5 from Armor Class instead.', { gives: bonus(5, 'armor', 'ac'), features: [has('defenseless')] }),
  cursed('Broom of animated attack', 'packed', 5200, ['moderate transmutation', 10, 'fly, animate objects'], { seems: 'Broom of flying' }, 'On command it loops and drops its rider, unhurt, and then attacks four times a round at +5. The straw hits twice and blinds for a round; the handle hits twice for 1d6. It has Armor Class 13, 18 hit points and hardness 4.',
    { does: [works('Mount it', 'The rider is dumped.', { aim: 'self' }, [condition('prone')])], left: ['Roll the broom’s attacks.'] }),
  cursed('Cloak of poisonousness', 'shoulders', 62_000, ['strong abjuration', 15, 'poison, limited wish|miracle'], { seems: 'Cloak', freedBy: CURSE }, 'Whoever puts it on dies at once, unless they make a DC 28 Fortitude save. Detect poison gives it away. Taking it off ends its magic, and the victim can be raised only after neutralize poison.',
    { does: [onDonning('Deadly cloak', { tags: ['poison'], ...saving('fort', 28) }, { kind: 'death', outright: true })], left: ['The victim needs neutralize poison before being raised.'] }),
  cursed('Crystal hypnosis ball', 'packed', null, ['moderate divination', 17, null], { seems: 'Crystal ball' }, 'Whoever gazes into it is fascinated for 1d6 minutes and given a suggestion (Will DC 19 negates), and believes that the scrying worked. Each use puts the gazer deeper, unknowing, in the power of some mighty being.',
    { weight: 7, does: [works('Gaze into it', 'Fascinated, with a suggestion.', { aim: 'self', tags: ['mind-affecting'], ...saving('will', 19) }, [condition('fascinated', '10 * 1d6')])], left: ['Choose the suggestion.'] }),
  cursed('Dust of sneezing and choking', 'packed', 2400, ['faint conjuration', 7, 'poison'], { seems: 'Dust of appearance' }, 'All within 20 feet take 2d6 Constitution damage, and 1d6 a minute later, each with a DC 15 Fortitude save. Even those who save choke, and are stunned for 5d4 rounds.',
    { does: [works('Choking dust', 'Poisons, and stuns for 5d4 rounds.', { area: { shape: 'radius', feet: 20 }, affects: 'living' }, [poison('Choking dust', 15, '2d6', '1d6'), condition('stunned', '5d4')], once)] }),
  cursed('Flask of curses', 'packed', 2100, ['moderate conjuration', 7, 'bestow curse'], { seems: 'Flask' }, 'When it is first opened, all within 30 feet must make a DC 17 Will save or have −2 on attacks, saves and skill checks until remove curse.',
    { does: [works('Cursed by the flask', '−2 on attacks, saves and skills.', { area: { shape: 'radius', feet: 30 }, ...saving('will', 17) }, [lasting(null, { tags: ['curse'], features: [modifying(penalty(-2, 'attack', 'saves', 'skills'))] })], once)] }),
  cursed('Gauntlets of fumbling', 'hands', 1300, ['moderate transmutation', 7, 'bestow curse'], { seems: 'Gauntlets of ogre power', freedBy: 'remove curse, wish or miracle' }, 'They pass for gauntlets of ogre power or gloves of dexterity until their wearer is in deadly danger. They then take 2 from Dexterity, and each round there is a 50% chance of dropping whatever is held.', { features: [inBattle('fumble')], left: [UNTIL_THEN] }),
  cursed('Helm of opposite alignment', 'head', 4000, ['strong transmutation', 12, ''], { seems: 'Helm' }, 'Whoever puts it on must make a DC 15 Will save or gladly take the alignment farthest from their own; the neutral go to an extreme. Only wish or miracle undoes that, with atonement if a class is at stake. The helm works once.',
    { weight: 3, does: [{ name: 'Change of heart', donned: true, ...deed('opposite-alignment', { amount: 15 }) }] }),
  cursed('Incense of obsession', 'packed', 200, ['moderate enchantment', 6, 'bestow curse'], { seems: 'Incense of meditation' }, 'Whoever prays beside it is sure that their spells are mighty, and casts them at every chance, useful or not, until all are gone or 24 hours have passed.', { does: [works('Obsessed', 'Casts spells at every chance.', { aim: 'self' }, [lasting('14400', { visible: false })], once)] }),
  arms('Mace of blood', weaponNamed('Heavy mace'), 16_000, ['moderate abjuration', 8, 'CL 9, be chaotic, be evil'], { seems: '+3 heavy mace' }, 'A +3 heavy mace whose bonus fades on any day when it is not bathed in blood. Each day its owner must make a DC 13 Will save or turn chaotic evil.', { enhancement: 3, features: [has('corrupting', { amount: 13 })], left: ['Take its bonus away on a day without blood.'] }),
  cursed('Medallion of thought projection', 'neck', 1800, ['faint divination', 7, 'detect thoughts, ghost sound'], { seems: 'Medallion of thoughts' }, 'The muffled thoughts that it seems to overhear, with a DC 15 Will save to make out, are plausible inventions. Meanwhile it sends its wearer’s own thoughts to everyone in its path.', { does: [counted('Detect thoughts', 'The thoughts are false, and the wearer’s own are heard.')] }),
  cursed('Necklace of strangulation', 'neck', 60_000, ['strong conjuration', 18, 'slay living'], { seems: 'Necklace', freedBy: 'limited wish, wish or miracle' }, 'Once it is on, it deals 6 damage each round, and lets go only of a dry skeleton, about a month later. Nothing short of wish or miracle shows its curse beforehand.',
    { does: [onDonning('Strangled', {}, damage('6'), lasting(null, { eachTurn: { outcomes: [damage('6')] } }))] }),
  arms('Net of snaring', weaponNamed('Net'), 10_000, ['moderate evocation', 8, 'freedom of movement'], {}, 'This net has +3 on attack rolls, and on command shoots out 30 feet, but it works only under water.', { gives: penalty(3, 'attack'), left: ['It does nothing out of water.'] }),
  cursed('Periapt of foul rotting', 'held', 17_000, ['faint abjuration', 10, 'contagion'], { seems: 'Gem', freedBy: 'remove curse, then remove disease, then heal, limited wish, wish or miracle' }, 'Whoever keeps it for over 24 hours starts to rot, with 1 point of Dexterity, Constitution and Charisma drain each week. The dust of a crushed periapt of health, sprinkled as a full-round action, also ends the rot and the gem.',
    { does: [works('A week of rot', '1 Dexterity, Constitution and Charisma drain.', { aim: 'self', origin: 'supernatural' }, [drain('dex', '1'), drain('con', '1'), drain('cha', '1')], { action: 'free' })], left: ['Use “A week of rot” once a week.'] }),
  cursed('Potion of poison', 'packed', 5000, ['moderate conjuration', 12, 'poison'], { seems: 'Potion' }, 'Its drinker takes 1d10 Constitution damage, and as much a minute later, each with a DC 16 Fortitude save.', { does: [works('Potion of poison', '1d10 Constitution, twice.', { aim: 'ally', origin: 'potion' }, [poison('Potion of poison', 16, '1d10', '1d10')], once)] }),
  cursed('Robe of powerlessness', 'body', 5500, ['moderate transmutation', 13, 'bestow curse, permanency'], { seems: 'Robe' }, 'Putting it on takes 10 from Strength and Intelligence, with the spells and lore that go with them. It comes off easily, but the loss stays until remove curse and then heal.',
    { does: [onDonning('Powerless', {}, lasting(null, { tags: ['curse'], features: [modifying(penalty(-10, 'str', 'int'))] }))], left: ['The loss ends only when heal follows remove curse.'] }),
  cursed('Robe of vermin', 'body', 16_500, ['moderate abjuration', 13, 'summon swarm'], { seems: 'Robe of protection +4' }, 'It seems to protect at +4 until its wearer must face foes, when biting insects swarm out. They take 5 from initiative and 2 from attacks, saves and skill checks, and each spell needs a Concentration check at DC 20 + its level.',
    { gives: [...bonus(4, 'resistance', 'saves'), ...penalty(-5, 'initiative')], features: [inBattle('vermin')] }),
  cursed('Ring of clumsiness', 'ring', 500, ['strong transmutation', 15, 'feather fall, bestow curse'], { seems: 'Ring of feather falling' }, 'It is a ring of feather falling that also takes 4 from Dexterity, and adds 20% to the failure of arcane spells with gestures.', { features: [...featherFalling, has('spell-failure', { amount: 20 })], gives: penalty(-4, 'dex') }),
  cursed('Scarab of death', 'neck', 80_000, ['strong abjuration', 19, 'slay living'], { seems: 'Scarab of protection' }, 'Held for over a round, or carried for a minute, it comes alive and burrows to the heart, which kills. A DC 25 Reflex save tears it away, for 3d6 damage. A box of wood, clay, bone or metal keeps it asleep.',
    { does: [onDonning('Burrowing scarab', { affects: 'living', ...saving('ref', 25), onSave: [damage('3d6')] }, { kind: 'death', outright: true })] }),
  arms('Cursed backbiter spear', weaponNamed('Shortspear'), 7500, ['moderate evocation', 10, 'bestow curse'], { seems: '+2 shortspear' }, 'On a natural 1 this +2 shortspear curls round and deals its damage to its wielder, doubled if it was thrown.', { enhancement: 2, features: [has('backbiting')] }),
  cursed('Stone of weight', 'held', 1000, ['faint transmutation', 5, 'slow'], { seems: 'Polished stone', freedBy: CURSE }, 'This loadstone halves its owner’s land speed. Thrown away or smashed, it turns up on its owner again.', { features: [has('half-speed')] }),
  arms('Cursed −2 sword', weaponNamed('Longsword'), 1500, ['strong evocation', 15, 'bestow curse, limited wish|miracle'], { seems: 'Magic longsword', freedBy: 'limited wish, wish or miracle' }, 'This longsword does well in practice, but in a fight has −2 on attack and damage rolls. After a week its owner draws it whenever reaching for any weapon.', { gives: penalty(-2, 'attack', 'damage') }),
  arms('Berserking sword', weaponNamed('Greatsword'), 17_500, ['moderate evocation', 8, 'rage, bestow curse'], { seems: '+2 greatsword' }, 'Whoever fights with this +2 greatsword rages as a barbarian does, and attacks the nearest creature until unconscious or dead, or until nothing lives within 30 feet.', { enhancement: 2, features: [inBattle('berserk')], left: ['The wielder attacks the nearest creature, friend or foe.'] }),
  cursed('Vacuous grimoire', 'packed', 6000, ['strong enchantment', 20, 'feeblemind'], { seems: 'Book' }, 'Reading a word of it calls for two DC 15 Will saves: one against 1 point of Intelligence drain, and one against 2 of Wisdom. It looks like the books around it, and is destroyed only by burning it while casting remove curse.',
    { does: [{ name: 'Read it', ...self, steps: [drain('int', '1'), drain('wis', '2')].map((outcome) => ({ kind: 'save', save: 'will', dc: '15', failure: [{ kind: 'outcome', outcome }], success: [] })) }] }),
];
