import type { Template, Trait } from '../../model/content';
import { featuresFrom } from '../../model/feature-text';
import { modifying } from '../../model/passive-features';
import type { DamageType } from '../../model/vocabulary';
import { defenses, qualities } from './traits';

/** A row for each odd Hit Die. A spell is once a day, unless a number follows it. */
const spellsByHitDice = (...rows: string[]): Trait[] =>
  rows.map((row, place) => ({
    name: 'Spell-like abilities',
    from: 2 * place + 1,
    spellLike: row
      .split(', ')
      .map((spell) => ({ name: spell.replace(/ \d$/, ''), uses: Number(/\d$/.exec(spell)?.[0] ?? 1) })),
  }));

// prettier-ignore
const half = (name: string, side: string, foe: string, energies: DamageType[], { traits, ...own }: Pick<Template, 'summary' | 'adjustments' | 'flight' | 'crGain' | 'traits'>): Template => ({
  name, ...own, type: 'Outsider', subtypes: ['native'], alignment: side, naturalArmor: 1, levelAdjustment: 4, skillPoints: 8,
  unfit: [
    { when: 'construct or undead or incorporeal', because: 'It is not a living, corporeal creature.' },
    { when: 'int_score < 4', because: 'It needs an Intelligence of 4 or more.' },
    { when: foe, because: `It is ${foe}.` },
    { when: `native and smite_${foe}`, because: `It is a ${name.toLowerCase()} already.` }],
  traits: [...qualities('Darkvision', `Smite ${foe}`),
    defenses('Resistances', { resistances: Object.fromEntries(energies.map((energy) => [energy, 10])) }),
    defenses('Damage reduction', { reduction: [{ amount: 5, bypass: [['magic']] }] }, 'if(level < 12, 5, 10)'),
    defenses('Spell resistance', { spellResistance: 11 }, 'min(35, level + 10)'), ...traits],
});

// prettier-ignore
export const halfOutsiders: Template[] = [
  half('Half-celestial', 'good', 'evil', ['acid', 'cold', 'electricity'], {
    summary: 'The winged child of a celestial.', adjustments: { str: 4, dex: 2, con: 4, int: 2, wis: 4, cha: 4 }, flight: 'feathered', crGain: '1 + (hd >= 6) + (hd >= 11)',
    traits: [defenses('Pure blood', { immunities: ['disease'] }), { name: 'Daylight', spellLike: [{ name: 'Daylight' }] },
      { name: 'Resists poison', features: [modifying([{ stat: 'fort', type: 'racial', amount: 4, when: ['vs poison'] }])] },
      ...spellsByHitDice('Protection from Evil 3, Bless', 'Aid, Detect Evil', 'Cure Serious Wounds, Neutralize Poison', 'Holy Smite, Remove Disease', 'Dispel Evil', 'Holy Word',
        'Holy Aura 3, Hallow', 'Mass Charm Monster', 'Summon Monster IX', 'Resurrection')] }),
  half('Half-fiend', 'evil', 'good', ['acid', 'cold', 'electricity', 'fire'], {
    summary: 'The winged child of a fiend.', adjustments: { str: 4, dex: 4, con: 2, int: 4, cha: 2 }, flight: 'leathery', crGain: '1 + (hd >= 5) + (hd >= 11)',
    traits: [defenses('Foul blood', { immunities: ['poison'] }), { name: 'Natural weapons', features: featuresFrom('natural weapon (2 claws 1d4)', 'natural weapon (bite 1d6)') },
      ...spellsByHitDice('Darkness 3', 'Desecrate', 'Unholy Blight', 'Poison 3', 'Contagion', 'Blasphemy', 'Unholy Aura 3, Unhallow', 'Horrid Wilting', 'Summon Monster IX', 'Destruction')] }),
];
