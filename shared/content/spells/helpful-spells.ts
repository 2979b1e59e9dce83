import { formulaName } from '../../formula/names';
import { fasterInEveryWay } from './every-speed';
import { featuresFrom } from '../../model/feature-text';
import { defending, modifying } from '../../model/passive-features';
import type { EffectRecipe } from '../../model/power';
import { conditions } from '../../model/tables/conditions';
import { conditionIds, energyTypes, GASEOUS, statNames, type Ability } from '../../model/vocabulary';
import { forceArmor } from '../force-armor';
import {
  anyOf,
  bonus,
  heal,
  HOURS,
  lasting,
  MINUTES,
  only,
  penalty,
  remove,
  ROUNDS,
  spell,
  temporaryHp,
  TEN_MINUTES,
  type Levels,
  type Spell,
} from './notation';

const MIND = 'enchantment mind-affecting';
const self = { aim: 'self' } as const;
const ally = { aim: 'ally' } as const;
const allies = { aim: 'allies' } as const;
const unresisted = { ...ally, spellResistance: false };
const person = { ...ally, affects: 'humanoid', action: 'full-round' } as const;
const ON_GUARD = `not(${conditionIds
  .filter((id) => conditions[id].losesDexterity)
  .map((id) => `is_${formulaName(id)}`)
  .join(' or ')})`;
const GREATER = 'max(1, min(floor(cl / 4), 5))';
const courage = [...bonus(1, 'morale', 'attack'), ...only('fear', bonus(1, 'morale', 'saves'))];
const enchanted = (amount: number | string, natural: boolean): Partial<EffectRecipe> => ({
  features: [
    ...featuresFrom(natural ? 'magic fang' : 'magic weapon'),
    modifying(bonus(amount, 'enhancement', 'attack', 'damage')),
  ],
  onWeapon: natural ? 'natural' : 'manufactured',
});

// prettier-ignore
const animals: [name: string, ability: Ability, single: Levels, mass: Levels][] = [
  ['Bull’s strength', 'str', { wiz: 2, clr: 2, drd: 2, pal: 2 }, { wiz: 6, clr: 6, drd: 6 }],
  ['Cat’s grace', 'dex', { wiz: 2, drd: 2, brd: 2, rgr: 2 }, { wiz: 6, drd: 6, brd: 6 }],
  ['Bear’s endurance', 'con', { wiz: 2, clr: 2, drd: 2, rgr: 2 }, { wiz: 6, clr: 6, drd: 6 }],
  ['Fox’s cunning', 'int', { wiz: 2, brd: 2 }, { wiz: 6, brd: 6 }],
  ['Owl’s wisdom', 'wis', { wiz: 2, clr: 2, drd: 2, pal: 2, rgr: 2 }, { wiz: 6, clr: 6, drd: 6 }],
  ['Eagle’s splendor', 'cha', { wiz: 2, clr: 2, brd: 2, pal: 2 }, { wiz: 6, clr: 6, brd: 6 }],
];

const abilitySpells = animals.flatMap(([name, ability, single, mass]) => {
  const effect = lasting(MINUTES, { name, features: [modifying(bonus(4, 'enhancement', ability))] });
  const summary = `+4 ${statNames[ability]}.`;
  return [
    spell(name, single, 'transmutation', summary, ally, effect),
    spell(`Mass ${name.toLowerCase()}`, mass, 'transmutation', summary, allies, effect),
  ];
});

const opposites = [
  ['evil', 'evil', 'good'],
  ['good', 'good', 'evil'],
  ['chaos', 'chaotic', 'lawful'],
  ['law', 'lawful', 'chaotic'],
];

// prettier-ignore
const alignmentWards = opposites.flatMap(([noun, foe, own]) => {
  const modifiers = only(`vs ${foe}`, [...bonus(2, 'deflection', 'ac'), ...bonus(2, 'resistance', 'saves')]);
  const summary = `+2 AC and saves against the ${foe}; keeps off mental control and the touch of summoned creatures.`;
  const levels = (level: number) => ({ wiz: level, clr: level, ...((own === 'good' || own === 'lawful') && { pal: level }) });
  return [
    spell(`Protection from ${noun}`, levels(1), `abjuration ${own}`, summary, unresisted, lasting(MINUTES, modifiers)),
    spell(`Magic circle against ${noun}`, levels(3), `abjuration ${own}`, summary, { ...unresisted, ...allies, area: { shape: 'radius', feet: 10 } }, lasting(TEN_MINUTES, modifiers)),
  ];
});

// prettier-ignore
const resistances = energyTypes.map((type) =>
  spell(`Resist energy (${type})`, { wiz: 2, clr: 2, drd: 2, pal: 2, rgr: 1 }, 'abjuration', `Resistance to ${type} 10; 20 at 7th level, 30 at 11th.`, ally,
    lasting(TEN_MINUTES, { features: [defending({ resistances: { [type]: 0 } }, '10 * (1 + (cl >= 7) + (cl >= 11))')] })));

// prettier-ignore
const protections = energyTypes.map((type) =>
  spell(`Protection from energy (${type})`, { wiz: 3, clr: 3, drd: 3, rgr: 2 }, 'abjuration', `Absorbs 12 ${type} damage a level, at most 120.`, ally,
    lasting(TEN_MINUTES, { features: [defending({ resistances: { [type]: 0 } }, 'min(12 * cl, 120)')], points: 'min(12 * cl, 120)' })));

/** Each undoes the other. */
// prettier-ignore
const sizeSpells = ([['Enlarge', 'reduce', 1, 'One size larger: +2 Strength, −2 Dexterity.'], ['Reduce', 'enlarge', -1, 'One size smaller: +2 Dexterity, −2 Strength.']] as const)
  .flatMap(([verb, opposite, step, summary]) => {
    const name = `${verb} person`;
    const details = { ...person, cases: [{ when: `${opposite}_person`, outcomes: [remove(`${opposite}-person`)] }] };
    const effect = lasting(MINUTES, { name, features: [modifying([...bonus(step, 'size', 'size'), ...bonus(2 * step, 'size', 'str'), ...bonus(-2 * step, 'size', 'dex')])] });
    return [
      spell(name, { wiz: 1 }, 'transmutation', summary, details, effect),
      spell(`Mass ${name.toLowerCase()}`, { wiz: 4 }, 'transmutation', summary, { ...details, ...allies }, effect),
    ];
  });

const might = (amount: number, bypass: string) =>
  lasting(ROUNDS, {
    features: [
      modifying([
        ...bonus(1, 'size', 'size'),
        ...bonus(8, 'size', 'str'),
        ...bonus(4, 'size', 'con'),
        ...bonus(4, 'natural armor enhancement', 'ac'),
      ]),
      defending({ reduction: [{ amount, bypass: [[bypass]] }] }),
    ],
  });
const prayed = ['attack', 'damage', 'saves', 'skills'] as const;

// prettier-ignore
export const helpfulSpells: Spell[] = [
  spell('Resistance', { wiz: 0, clr: 0, drd: 0, brd: 0, pal: 1 }, 'abjuration', '+1 on saves for a minute.', ally, lasting('10', bonus(1, 'resistance', 'saves'))),
  spell('Bless', { clr: 1, pal: 1 }, MIND, '+1 on attacks and on saves against fear.', { ...allies, area: { shape: 'radius', feet: 50 } }, lasting(MINUTES, courage)),
  spell('Aid', { clr: 2 }, MIND, 'As bless, with 1d8 + 1 a level temporary hit points.', ally, lasting(MINUTES, courage), temporaryHp('1d8 + min(cl, 10)', MINUTES)),
  spell('Prayer', { clr: 3, pal: 3 }, MIND, '+1 for allies and −1 for foes on attacks, weapon damage, saves and skills.',
    { ...allies, area: { shape: 'radius', feet: 40 }, cases: [{ when: 'foe', outcomes: [lasting(ROUNDS, { name: 'Enemy prayer', features: [modifying(penalty(-1, ...prayed))] })] }] },
    lasting(ROUNDS, bonus(1, 'luck', ...prayed))),
  spell('Remove fear', { clr: 1, brd: 1 }, 'abjuration', 'Lifts fear, and gives +4 on saves against it.', allies,
    remove('shaken', 'frightened', 'panicked'), lasting('100', only('fear', bonus(4, 'morale', 'saves')))),
  spell('Divine favor', { clr: 1, pal: 1 }, 'evocation', '+1 for three levels on attacks and weapon damage, for a minute.', self,
    lasting('10', bonus('max(1, min(floor(cl / 3), 6))', 'luck', 'attack', 'damage'))),
  spell('Divine power', { clr: 4 }, 'evocation', 'A fighter’s base attack bonus, +6 Strength and a temporary hit point a level.', self,
    remove('divine-power'), lasting(ROUNDS, [...bonus('max(0, level - bab)', 'untyped', 'bab'), ...bonus(6, 'enhancement', 'str')]), temporaryHp('cl', ROUNDS)),
  spell('Righteous might', { clr: 5 }, 'transmutation', 'One size larger, +8 Strength, +4 Constitution, +4 natural armor and damage reduction.',
    { ...self, cases: ([[15, 15], [12, 10], [1, 5]] as const).flatMap(([level, amount]) => [
      { when: `evil and cl >= ${level}`, outcomes: [might(amount, 'good')] }, { when: `cl >= ${level}`, outcomes: [might(amount, 'evil')] }]) },
    might(5, 'evil')),
  spell('Transformation', { wiz: 6 }, 'transmutation', 'A fighter’s base attack bonus, +4 to the physical scores and natural armor, +5 Fortitude, and no spells.', self,
    lasting(ROUNDS, { features: [...featuresFrom('no spellcasting'), modifying([...bonus('max(0, level - bab)', 'untyped', 'bab'), ...bonus(4, 'enhancement', 'str', 'dex', 'con'),
      ...bonus(4, 'natural armor', 'ac'), ...bonus(5, 'competence', 'fort')])] })),
  spell('Mage armor', { wiz: 1 }, 'conjuration force', '+4 armor bonus, good against the incorporeal.', unresisted, lasting(HOURS, forceArmor(4, 'armor'))),
  spell('Shield', { wiz: 1 }, 'abjuration force', '+4 shield bonus, and stops magic missiles.', self, lasting(MINUTES, forceArmor(4, 'shield'))),
  spell('Shield of faith', { clr: 1 }, 'abjuration', '+2 deflection, and +1 more for every six levels.', ally, lasting(MINUTES, bonus('min(2 + floor(cl / 6), 5)', 'deflection', 'ac'))),
  spell('Barkskin', { drd: 2, rgr: 2 }, 'transmutation', '+2 natural armor, rising to +5 at 12th level.', { ...ally, affects: 'living' },
    lasting(TEN_MINUTES, bonus('max(2, min(1 + floor(cl / 3), 5))', 'natural armor enhancement', 'ac'))),
  spell('Magic vestment', { clr: 3 }, 'transmutation', 'Armor gains +1 for four levels.', ally, lasting(HOURS, bonus(GREATER, 'armor enhancement', 'ac'))),
  spell('Magic weapon', { wiz: 1, clr: 1, pal: 1 }, 'transmutation', 'A weapon becomes +1.', ally, lasting(MINUTES, enchanted(1, false))),
  spell('Greater magic weapon', { wiz: 3, clr: 4, pal: 3 }, 'transmutation', 'A weapon gains +1 for four levels.', ally, lasting(HOURS, enchanted(GREATER, false))),
  spell('Magic fang', { drd: 1, rgr: 1 }, 'transmutation', 'A natural weapon becomes +1.', ally, lasting(MINUTES, enchanted(1, true))),
  spell('Greater magic fang', { drd: 3, rgr: 3 }, 'transmutation', 'A natural weapon gains +1 for four levels.', ally, lasting(HOURS, enchanted(GREATER, true))),
  spell('True strike', { wiz: 1 }, 'divination', '+20 on the next attack, before the next round ends, with no miss chance for concealment.', self,
    lasting('2', { features: [...featuresFrom('true strike'), modifying(bonus(20, 'insight', 'attack'))], tags: ['next attack'] })),
  spell('Remove curse', { wiz: 4, clr: 3, brd: 3, pal: 3 }, 'abjuration', 'Lifts a bestowed curse, and breaks that of mummy rot on a DC 20 caster level check. Any other is yours to judge.', ally, remove('curse')),
  spell('Expeditious retreat', { wiz: 1, brd: 1 }, 'transmutation', '30 feet faster.', self, lasting(MINUTES, bonus(30, 'enhancement', 'speed'))),
  spell('Longstrider', { drd: 1, rgr: 1 }, 'transmutation', '10 feet faster.', self, lasting(HOURS, bonus(10, 'enhancement', 'speed'))),
  spell('Haste', { wiz: 3, brd: 3 }, 'transmutation', 'One more attack in a full attack, +1 on attacks, AC and Reflex, and up to 30 feet faster. Dispels slow.',
    { ...allies, cases: [{ when: 'slow', outcomes: [remove('slow')] }] },
    lasting(ROUNDS, { features: [...featuresFrom('extra attack'), fasterInEveryWay(), modifying([...bonus(1, 'untyped', 'attack'), ...bonus(1, 'dodge', 'ac', 'ref'), ...bonus('min(30, speed)', 'enhancement', 'speed')])] })),
  spell('Heroism', { wiz: 3, brd: 2 }, MIND, '+2 on attacks, saves and skills.', ally, lasting(TEN_MINUTES, bonus(2, 'morale', 'attack', 'saves', 'skills'))),
  spell('Greater heroism', { wiz: 6, brd: 5 }, MIND, '+4 on attacks, saves and skills, no fear, and a temporary hit point a level.', ally,
    lasting(MINUTES, { features: [modifying(bonus(4, 'morale', 'attack', 'saves', 'skills')), defending({ immunities: ['fear'] })] }), temporaryHp('min(cl, 20)', MINUTES)),
  spell('Good hope', { brd: 3 }, MIND, '+2 on attacks, weapon damage, saves and checks.', allies, lasting(MINUTES, bonus(2, 'morale', ...prayed, 'checks'))),
  spell('Rage', { wiz: 3, brd: 2 }, MIND, '+2 Strength and Constitution, +1 Will, −2 AC.', allies,
    lasting(ROUNDS, { features: [...featuresFrom('no spellcasting'), modifying([...bonus(2, 'morale', 'str', 'con'), ...bonus(1, 'morale', 'will'), ...penalty(-2, 'ac')])] })),
  spell('Blur', { wiz: 2, brd: 2 }, 'illusion', 'One attack in five misses.', ally, lasting(MINUTES, { features: [defending({ missChance: 20 })] })),
  spell('Mirror image', { wiz: 2, brd: 2 }, 'illusion', '1d4 figments and one for three levels, at most eight, draw off attacks.', self,
    remove('mirror-image'), lasting(MINUTES, { features: featuresFrom('figments'), points: 'min(1d4 + floor(cl / 3), 8)' })),
  spell('See invisibility', { wiz: 2, brd: 3 }, 'divination', 'Sees the invisible.', self, lasting(TEN_MINUTES, { features: featuresFrom('see invisibility') })),
  spell('True seeing', { wiz: 6, clr: 5, drd: 7 }, 'divination', 'Sees through invisibility, blur, displacement and figments.', ally, lasting(MINUTES, { features: featuresFrom('true seeing') })),
  spell('Keen edge', { wiz: 3 }, 'transmutation', 'A slashing or piercing weapon’s threat range doubles.', ally, lasting(TEN_MINUTES, { features: featuresFrom('keen'), onWeapon: 'edged' })),
  spell('Displacement', { wiz: 3, brd: 3 }, 'illusion', 'Half of all attacks miss.', ally, lasting(ROUNDS, { features: [defending({ missChance: 50 })] })),
  spell('Invisibility', { wiz: 2, brd: 2 }, 'illusion', 'Unseen until it attacks.', ally, lasting(MINUTES, { conditions: ['invisible'], tags: ['until it attacks'] })),
  spell('Greater invisibility', { wiz: 4, brd: 4 }, 'illusion', 'Unseen, even while it attacks.', ally, lasting(ROUNDS, { conditions: ['invisible'] })),
  spell('Gaseous form', { wiz: 3, brd: 3 }, 'transmutation', 'A mist that flies 10 feet, with damage reduction 10/magic but no armor, attacks or spells.', { ...unresisted, affects: 'not(incorporeal)' },
    remove('held-charge'), lasting('20 * cl', { features: [...featuresFrom(GASEOUS, 'no speech or hands'), modifying(penalty('10 - speed', 'speed')), defending({ reduction: [{ amount: 10, bypass: [['magic']] }], immunities: ['poison', 'critical hits', 'polymorph'] })] })),
  spell('Stoneskin', { wiz: 4, drd: 5 }, 'abjuration', 'Damage reduction 10/adamantine, until it has stopped 10 a level (at most 150).', ally,
    lasting(TEN_MINUTES, { features: [defending({ reduction: [{ amount: 10, bypass: [['adamantine']] }] })], points: 'min(10 * cl, 150)' })),
  spell('Death ward', { clr: 4, drd: 5, pal: 4 }, 'necromancy', 'Immune to death effects, energy drain and negative energy.', { ...ally, affects: 'living' },
    lasting(MINUTES, { features: [defending({ immunities: ['death', 'energy drain', 'negative'] })] })),
  spell('Freedom of movement', { clr: 4, drd: 4, brd: 4, rgr: 4 }, 'abjuration', 'No paralysis, slow, web or grapple can hold it.', ally,
    remove('paralyzed', 'hindered movement'), lasting(TEN_MINUTES, { features: [...featuresFrom('freedom of movement'), defending({ immunities: ['paralysis', 'hindered movement', 'grappling'] })] })),
  spell('Spell resistance', { clr: 5 }, 'abjuration', 'Spell resistance of 12 + the caster’s level.', ally, lasting(MINUTES, { features: [defending({ spellResistance: 0 }, '12 + cl')] })),
  spell('Mind blank', { wiz: 8 }, 'abjuration', 'Immune to whatever affects the mind, for a day.', ally, lasting('14400', { features: [defending({ immunities: ['mind-affecting'] })] })),
  spell('Foresight', { wiz: 9, drd: 9 }, 'divination', 'Never caught off guard; +2 AC and Reflex.', self,
    lasting(TEN_MINUTES, { features: [{ ...modifying(bonus(2, 'insight', 'ac', 'ref')), condition: ON_GUARD }, defending({ immunities: ['flat-footed'] })] })),
  spell('Polymorph', { wiz: 4 }, 'transmutation polymorph', 'Takes the body of another creature, and heals as for a night’s rest.', { ...unresisted, affects: 'living and not(incorporeal)' },
    { kind: 'form', rounds: MINUTES }, heal('hd')),
  ...abilitySpells,
  ...alignmentWards,
  ...sizeSpells,
  ...resistances,
  anyOf(resistances, 'Resistance 10 to one kind of energy; 20 at 7th level, 30 at 11th.'),
  ...protections,
  anyOf(protections, 'Absorbs 12 damage a level of one kind of energy, at most 120.'),
];
