// Plain weapons, armor and gear, and the special materials.
import type { Item } from '../../../model/item';
import { disarmBonuses, weaponFigures } from '../../../model/tables/weapons';
import type { WeaponTrait } from '../../../model/vocabulary';
import { thrownItems } from '../../spells/hazards';
import { bonus, lasting, only as when } from '../../spells/notation';
import { ammunition, armors, weapons } from '../arms';
import { deed, entry, once, works, type BookItem, type More } from '../notation';

// prettier-ignore
const TRAITS: Partial<Record<WeaponTrait, string>> = {
  finesse: 'Weapon Finesse works with it.', trip: 'It can trip, and can be dropped to avoid being tripped in return.', set: 'Set against a charge, it deals double damage.',
  'mounted charge': 'From a charging mount it deals double damage, and it takes one hand in the saddle.', monk: 'It is a monk’s weapon.', reach: 'It reaches 10 feet.',
  double: 'Its two ends can be used as a one-handed and a light weapon, each enchanted by itself.', bow: 'It takes two hands, and a Strength penalty comes off its damage.',
  reload: 'Loading is a move action that takes two hands and provokes attacks.', 'slow reload': 'Loading takes a full round and provokes attacks.', 'hand and a half': 'In two hands it is a martial weapon.',
};
const COMPOSITE =
  'It can be built for a Strength bonus, each point of which costs its price again and adds to damage. A weaker archer has −2 to hit.';
const REPEATING = 'It holds five bolts, each loaded as a free action with both hands. A new case takes a full round.';

// prettier-ignore
const NOTES: Record<string, string> = {
  Dagger: 'It is hidden with +2 on Sleight of Hand.', Gauntlet: 'It makes an unarmed strike lethal.', 'Spiked gauntlet': 'It cannot be disarmed.', Javelin: 'In melee it is at −4.', Longbow: 'It cannot be used from the saddle.',
  'Composite longbow': COMPOSITE, 'Composite shortbow': COMPOSITE, 'Repeating heavy crossbow': REPEATING, 'Repeating light crossbow': REPEATING, 'Heavy crossbow': 'One hand shoots it at −4.', 'Light crossbow': 'One hand shoots it at −2.',
  Sling: 'Strength adds to its damage. A plain stone is at −1, and deals damage as if one size smaller.', Bolas: 'It trips at range, with no risk in return.', Rapier: 'Two hands add nothing to its damage.', 'Spiked chain': 'It strikes adjacent foes too.',
  Whip: 'It reaches 15 feet, threatens nothing and provokes attacks. It cannot harm anyone with an armor bonus, or with natural armor of +3.', 'Gnome hooked hammer': 'Its hook pierces for 1d6 (×4).', 'Dwarven urgrosh': 'Its spear end pierces for 1d6.',
  Net: 'A ranged touch within 10 feet entangles a creature within one size of the thrower, whose spells then need a DC 15 Concentration check. A full round gets free with DC 20 Escape Artist or DC 25 Strength; the net has 5 hit points. Unfolded it is at −4, and folding takes 2 rounds.',
  'Armor spikes': 'They add their damage in a grapple, at −4 for the untrained.', Shuriken: 'They are drawn, made and lost as ammunition is.',
  Buckler: 'It leaves a bow or a crossbow unhindered. A weapon in that hand is at −1, and takes away its bonus for the round. It cannot bash.', 'Tower shield': 'Its bearer attacks at −2, or can give up attacking for total cover against all but targeted spells. It cannot bash.',
  'Full plate': 'Fitting a captured suit costs 2d4 × 100 gp.',
};
const ONE_HAND = 'Apply the penalty for shooting it with one hand.';
const LEFT: Record<string, string> = {
  Dagger: 'Add 2 to a check to hide it.',
  Javelin: 'Apply the −4 in melee.',
  Sling: 'Apply the penalties for a plain stone.',
  Bolas: 'Resolve its trip.',
  'Heavy crossbow': ONE_HAND,
  'Light crossbow': ONE_HAND,
  'Repeating heavy crossbow': 'Count its five bolts.',
  'Repeating light crossbow': 'Count its five bolts.',
  'Armor spikes': 'Add their damage in a grapple.',
  'Spiked gauntlet': 'It cannot be disarmed.',
  Whip: 'It deals no damage through armor.',
  Net: 'Entangle whoever it hits.',
  'Tower shield': 'Give total cover when its bearer hides behind it.',
};

function plain(group: 'weapon' | 'armor', item: Item, ...sentences: (string | false | undefined)[]): BookItem {
  return entry(group, item.name, [...sentences, NOTES[item.name]].filter(Boolean).join(' '), {
    ...item,
    left:
      item.kind === 'armor'
        ? ['Apply the penalties for donning it in haste, or for sleeping in it.']
        : [LEFT[item.name] ?? []].flat(),
  });
}

const weaponEntry = (item: Item) => {
  const { training, use, like = '', properties } = item.weapon ?? {};
  const { traits, martialTo } = weaponFigures({ kind: like });
  return plain(
    'weapon',
    item,
    `A ${use} weapon, for those who are trained in ${training} ones.`,
    ...traits.map((trait) => TRAITS[trait]),
    properties?.includes('nonlethal') && 'Its damage is nonlethal.',
    disarmBonuses.has(like) && `It gives +${disarmBonuses.get(like)} on disarm rolls.`,
    martialTo && `To a ${martialTo} it is a martial weapon.`,
  );
};

function armorEntry(item: Item): BookItem {
  const { class: kind, bonus: amount = 0 } = item.armor ?? {};
  if (item.kind === 'shield')
    return plain(
      'armor',
      item,
      'Strapping it on or dropping it is a move action.',
      kind === 'shield' &&
        `It can bash for 1d${2 + amount} as a martial weapon in the off hand, and then gives no bonus until the next turn.`,
    );
  const donning =
    item.name.includes('plate') && kind === 'heavy'
      ? '4 minutes with help, and 1d4 + 1 to take off'
      : kind === 'light' || amount < 4
        ? 'a minute, or 5 rounds in haste'
        : '4 minutes, or one in haste';
  return plain(
    'armor',
    item,
    `It is ${kind} armor. Putting it on takes ${donning}. Donned in haste, its bonus and its check penalty are each 1 worse.`,
    kind !== 'light' && 'It slows a speed of 30 feet to 20, and of 20 to 15, and whoever sleeps in it wakes fatigued.',
    kind === 'heavy' && 'Its wearer runs at only triple speed.',
  );
}

const tool = (...skills: string[]): More => ({
  kind: 'worn',
  gives: skills.flatMap((skill) => when(skill, bonus(2, 'circumstance', 'skills'))),
});
const thrown = (name: string): More => ({
  does: thrownItems.filter((each) => each.name === name).map((power) => ({ power, ...once })),
});
const lights = (feet: number, burns: string) => `It lights ${feet} feet, and as far again dimly, ${burns}.`;
const small = { sized: true };
const SPLASH = 'It is thrown as a ranged touch attack, with a range increment of 10 feet.';

type Row = [name: string, price: number, weight: number, description?: string, more?: More];

// prettier-ignore
const goods = (): Row[] => [
  ['Backpack', 2, 2, '', small], ['Barrel', 2, 30], ['Basket', 0.4, 1], ['Bedroll', 0.1, 5, '', small], ['Bell', 1, 0], ['Winter blanket', 0.5, 3, '', small], ['Block and tackle', 5, 5], ['Glass bottle', 2, 0], ['Bucket', 0.5, 2],
  ['Caltrops', 1, 2, 'A bag covers a 5-foot square. They attack at +0 whoever crosses at over half speed or fights there, ignoring armor, shield and deflection; shoes give +2. A hit deals 1 damage, stops a run or a charge, and halves speed for 24 hours, or until a DC 15 Heal check or any magical healing.', { does: [{ name: 'Caltrops', action: 'free', ...deed('caltrops') }] }],
  ['Candle', 0.01, 0, 'It dimly lights 5 feet for an hour.'], ['Canvas (square yard)', 0.1, 1], ['Scroll case', 1, 0.5], ['Chain (10 ft.)', 30, 2, 'It has hardness 10 and 5 hit points, and bursts on a DC 26 Strength check.'], ['Chalk', 0.01, 0], ['Chest', 2, 25],
  ['Crowbar', 2, 5, 'It gives +2 on Strength checks to pry, and strikes as an improvised club.'], ['Firewood', 0.01, 20], ['Fishhook', 0.1, 0], ['Fishing net', 4, 5], ['Flask', 0.03, 1.5], ['Flint and steel', 1, 0, 'Lighting a torch with them takes a full round.'],
  ['Grappling hook', 1, 4, 'Throwing it is a Use Rope check at DC 10, and 2 more for each 10 feet.'], ['Hammer', 0.5, 2], ['Ink', 8, 0], ['Inkpen', 0.1, 0], ['Clay jug', 0.03, 9], ['Ladder', 0.05, 20], ['Lamp', 0.1, 1, lights(15, 'for 6 hours on a pint of oil')],
  ['Bullseye lantern', 12, 3, lights(60, 'in a cone, for 6 hours on a pint of oil')], ['Hooded lantern', 7, 2, lights(30, 'for 6 hours on a pint of oil')],
  ...([['Very simple', 20, 20], ['Average', 40, 25], ['Good', 80, 30], ['Amazing', 150, 40]] as const).map(([grade, price, dc]): Row => [`${grade} lock`, price, 1, `Open Lock is DC ${dc}.`]),
  ['Manacles', 15, 2, 'Escape Artist is DC 30 and breaking them DC 26. They have hardness 10 and 10 hit points. For a Large creature they cost ten times as much.'], ['Masterwork manacles', 50, 2, 'Escape Artist is DC 35 and breaking them DC 28.'],
  ['Steel mirror', 10, 0.5], ['Clay mug', 0.02, 1], ['Oil', 0.1, 1, 'With a full round to fit a fuse it is thrown as alchemist’s fire, and lights half of the time. Poured on a 5-foot square it burns for 2 rounds, for 1d3 damage.'], ['Paper', 0.4, 0], ['Parchment', 0.2, 0], ['Miner’s pick', 3, 10], ['Clay pitcher', 0.02, 5], ['Piton', 0.1, 0.5],
  ['Ten-foot pole', 0.2, 8], ['Iron pot', 0.5, 10], ['Belt pouch', 1, 0.5, '', small], ['Portable ram', 10, 20, 'It gives +2 on Strength checks to break a door, and a helper adds 2 more with no roll.'], ['Trail rations', 0.5, 1, 'Food for a day.', { ...small, food: true }],
  ['Hempen rope', 1, 10, 'Fifty feet, with 2 hit points. It bursts on a DC 23 Strength check.'], ['Silk rope', 10, 5, 'Fifty feet, with 4 hit points. It bursts on a DC 24 Strength check, and gives +2 on Use Rope.'], ['Sack', 0.1, 0.5, '', small], ['Sealing wax', 1, 1], ['Sewing needle', 0.5, 0], ['Signal whistle', 0.8, 0], ['Signet ring', 5, 0],
  ['Sledge', 1, 10], ['Soap', 0.5, 1], ['Shovel', 2, 8], ['Spyglass', 1000, 1, 'It shows things at twice their size.'], ['Tent', 10, 20, '', small], ['Torch', 0.01, 1, `${lights(20, 'for an hour')} It strikes as an improvised gauntlet, with 1 fire damage.`], ['Vial', 1, 0.1], ['Waterskin', 1, 4, '', small], ['Whetstone', 0.02, 1],
  ['Acid flask', 10, 1, `${SPLASH} A hit deals 1d6 acid, and 1 to all within 5 feet.`, thrown('Acid flask')],
  ['Alchemist’s fire', 20, 1, `${SPLASH} A hit deals 1d6 fire, and 1 to all within 5 feet. The target takes 1d6 more in the next round, unless it spends a full round and makes a DC 15 Reflex save, at +2 for rolling.`, thrown('Alchemist’s fire')],
  ['Antitoxin', 50, 0, 'For an hour its drinker has a +5 alchemical bonus on Fortitude saves against poison.', { does: [works('Antitoxin', '+5 against poison.', { aim: 'ally', origin: 'extraordinary' }, [lasting('600', when('poison', bonus(5, 'alchemical', 'fort')))], once)] }],
  ['Everburning torch', 110, 1, lights(20, 'for ever and with no heat')], ['Holy water', 25, 1, `${SPLASH} A hit deals 2d4 to an undead creature or an evil outsider, and 1 to such within 5 feet. On the incorporeal it must be poured from beside them.`, thrown('Holy water')],
  ['Smokestick', 20, 0.5, 'Lit, it fills a 10-foot cube as fog cloud does. A moderate wind clears that in a round.'], ['Sunrod', 2, 1, lights(30, 'for 6 hours once it is struck')],
  ['Tanglefoot bag', 50, 4, `${SPLASH} A creature of up to Large size is entangled for 2d4 rounds, and on a failed DC 15 Reflex save is glued down or falls from the air. A DC 17 Strength check or 15 slashing damage frees it to move at half speed. Its spells need a DC 15 Concentration check. It does nothing under water.`, thrown('Tanglefoot bag')],
  ['Thunderstone', 30, 1, 'It is thrown at a square (Armor Class 5), with a range increment of 20 feet. All within 10 feet must make a DC 15 Fortitude save or be deaf for an hour.', thrown('Thunderstone')], ['Tindertwig', 1, 0, 'It lights a torch as a standard action.'],
  ['Alchemist’s lab', 500, 40, 'It gives +2 on Craft (alchemy).', tool('craft (alchemy)')], ['Artisan’s tools', 5, 5, 'Without them Craft is at −2.'], ['Masterwork artisan’s tools', 55, 5, 'They give +2 on Craft.', tool('craft')], ['Climber’s kit', 80, 5, 'It gives +2 on Climb.', { ...tool('climb'), ...small }],
  ['Disguise kit', 50, 8, 'It gives +2 on Disguise, ten times.', { ...tool('disguise'), ...small, charges: 10, left: ['Count its uses.'] }], ['Healer’s kit', 50, 1, 'It gives +2 on Heal, ten times.', { ...tool('heal'), charges: 10, left: ['Count its uses.'] }], ['Holly and mistletoe', 0, 0, 'A druid’s divine focus.'],
  ['Wooden holy symbol', 1, 0, 'A divine focus, which turning needs too.'], ['Silver holy symbol', 25, 1, 'A divine focus, which turning needs too.'], ['Hourglass', 25, 1], ['Magnifying glass', 100, 0, 'It gives +2 to appraise small or fine things, and lights tinder in sunlight in a full round.'],
  ['Musical instrument', 5, 3, '', small], ['Masterwork musical instrument', 100, 3, 'It gives +2 on Perform.', { ...tool('perform'), ...small }], ['Merchant’s scale', 2, 1, 'It gives +2 to appraise what is valued by weight.'], ['Spell component pouch', 5, 2, 'It holds every component and focus that is small and has no price.'],
  ['Spellbook', 15, 3, 'It has 100 pages. A spell takes one for each of its levels, and at least one.'], ['Thieves’ tools', 30, 1, 'Without them Disable Device and Open Lock are at −2.'], ['Masterwork thieves’ tools', 100, 2, 'They give +2 on Disable Device and Open Lock.', tool('disable device', 'open lock')],
  ['Masterwork tool', 50, 1, 'It gives +2 on one skill.', { left: ['Give it a modifier for its skill.'] }], ['Water clock', 1000, 200, 'Kept still, it is right to half an hour a day.'],
  ['Locked gauntlet', 8, 5, 'It gives +10 against being disarmed. Locking or freeing a weapon takes a full round and provokes attacks, and the hand can do nothing else meanwhile.', { left: ['Add 10 to the roll against a disarm.'] }],
  ...([['Artisan’s', 1, 4], ['Courtier’s', 30, 6], ['Entertainer’s', 3, 4], ['Explorer’s', 10, 8], ['Monk’s', 5, 2], ['Noble’s', 75, 10], ['Peasant’s', 0.1, 2], ['Royal', 200, 15], ['Scholar’s', 5, 6], ['Traveler’s', 1, 5]] as const)
    .map(([kind, price, weight]): Row => [`${kind} outfit`, price, weight, 'A full set of clothes. Street dress takes 2 off Charisma skills among nobles, who expect jewelry too.', small]),
  ['Cleric’s vestments', 5, 6, '', small], ['Cold weather outfit', 8, 7, 'It gives +5 on Fortitude saves against cold weather.', { kind: 'worn', gives: when('cold weather', bonus(5, 'circumstance', 'fort')), ...small }],
  ['Ale (gallon)', 0.2, 8], ['Bread', 0.02, 0.5], ['Cheese', 0.1, 0.5], ['Meat', 0.3, 0.5], ['Common wine', 0.2, 6], ['Fine wine', 10, 1.5], ['Bit and bridle', 2, 1], ['Feed', 0.05, 10], ['Saddlebags', 4, 8],
  ...([['Military', 20, 30, 40, 'It gives +2 on Ride to stay seated, and an unconscious rider stays on three times in four.'], ['Pack', 5, 15, 20, 'It takes gear and no rider.'], ['Riding', 10, 25, 30, 'An unconscious rider stays on half of the time.']] as const)
    .flatMap(([kind, price, weight, exotic, text]): Row[] => [[`${kind} saddle`, price, weight, text], [`Exotic ${kind.toLowerCase()} saddle`, 3 * price, exotic, text]]),
  ...Object.entries({ 'Guard dog': 25, 'Riding dog': 150, 'Donkey or mule': 8, 'Heavy horse': 200, 'Light horse': 75, Pony: 30, 'Heavy warhorse': 400, 'Light warhorse': 150, Warpony: 100 }).map(([name, price]): Row => [name, price, 0, 'Barding costs twice as much as armor for a Medium animal. For a Large one it costs four times as much and weighs double.']),
  ['Carriage', 100, 600, 'Two horses draw four passengers and two drivers.'], ['Cart', 15, 200, 'One horse draws it.'], ['Wagon', 35, 400, 'Two horses draw it.'], ['Sled', 20, 300, 'Two horses draw it over snow.'], ['Rowboat', 50, 100, 'It takes three at 1½ miles an hour.'], ['Oar', 2, 10],
  ...([['Galley', 30_000, 200, '150 tons or 250 soldiers along the coast', 4], ['Keelboat', 3000, 15, '50 tons or 100 soldiers by river or sea', 1], ['Longship', 10_000, 50, '50 tons or 120 soldiers to sea', 3], ['Sailing ship', 10_000, 20, '150 tons to sea', 2], ['Warship', 25_000, 80, '160 soldiers along the coast', 2.5]] as const)
    .map(([name, price, crew, load, speed]): Row => [name, price, 0, `A crew of up to ${crew} takes ${load}, at ${speed} mph.`]),
];

/** Its text has a figure that nothing applies. */
const needsRuling = (description = '', { gives, does }: More = {}) =>
  !gives && !does && /[+−]\d|damage/.test(description);

export const mundaneItems = (): BookItem[] => [
  ...weapons.map(weaponEntry),
  ...armors.map(armorEntry),
  ...ammunition.map((item) =>
    plain(
      'weapon',
      item,
      'One that hits is spent, and one that misses is lost half of the time. Fifty are enchanted for the price of one weapon.',
    ),
  ),
  ...goods().map(([name, price, weight, description, more]) =>
    entry('gear', name, description || 'Ordinary gear, with no rules of its own.', {
      price,
      weight,
      ...(needsRuling(description, more) && { left: ['Apply its bonus, its penalty or its damage when it is used.'] }),
      ...more,
    }),
  ),
];

// prettier-ignore
export const materialTexts: Record<NonNullable<Item['material']>, string> = {
  adamantine: 'A weapon of it ignores hardness below 20. Light, medium and heavy armor of it give damage reduction 1/—, 2/— and 3/—. It is always masterwork, has a third more hit points than steel (40 an inch) and hardness 20. It adds 60 gp to a missile, 3,000 to a weapon, and 5,000, 10,000 or 15,000 to armor.',
  'cold iron': 'It gets through the damage reduction of fey and demons. A weapon of it costs double, and 2,000 gp more to enchant. It has hardness 10 and 30 hit points an inch.',
  darkwood: 'A wooden thing made of it is masterwork and weighs half, and a shield’s check penalty is 2 less. It costs 10 gp more than masterwork for each pound of the usual weight. It has hardness 5 and 10 hit points an inch.',
  dragonhide: 'It makes masterwork armor that a druid may wear, at twice the price. One dragon gives hide armor for a creature one size smaller, banded mail for two, half-plate for three, or a breastplate or full plate for four, and a shield besides if it was Large. It has hardness 10 and 10 hit points an inch.',
  mithral: 'It is masterwork and weighs half. Armor of it is one class lighter, with 10% less spell failure, a maximum Dexterity bonus 2 higher and a check penalty 3 less. It adds 1,000, 4,000 or 9,000 gp to armor, 1,000 to a shield and 500 a pound to anything else. It has hardness 15 and 30 hit points an inch.',
  silver: 'Alchemical silver on a steel weapon gets through the damage reduction of lycanthropes and devils, and takes 1 off its damage. It adds 2 gp to a missile, and 20, 90 or 180 to a light, a one-handed or a two-handed weapon. It has hardness 8 and 10 hit points an inch.',
};
