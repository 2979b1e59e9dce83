// Each line of an entry, as a sheet holds it.
import { defaultAttack } from '../../model/defaults';
import type { Growth, Hoard } from '../../model/ecology';
import { namesIn } from '../../model/feature-line';
import type { Defenses, Modifier } from '../../model/modifier';
import type { Spellcasting, SpellLike } from '../../model/power';
import type { Included, Attack, Blow, Sheet } from '../../model/sheet';
import { abilityModifier, type Ability, type BonusType, type Size } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { strengthShare, type ArmorParts, type CastingClass, type StatBlock } from './stat-block';
import type { Blows } from './weapons';

export const list = (words = ''): string[] => namesIn(words);

export const withoutBlanks = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;

/** Of `4 hide, spot; 8 climb`, each word with its number. */
export const amountsIn = (text = ''): [word: string, amount: number][] =>
  Array.from(text.matchAll(/(-?\d+) ([^;]+)/g)).flatMap(([, amount, words]) =>
    list(words).map((word): [string, number] => [word, Number(amount)]),
  );

/** The spells of a list, each with the number after its name. */
const numbered = (spells?: string) =>
  list(spells).map((entry) => {
    const [, name = '', number, level] = /^(.*?)(?: (\d+))?(?: @(\d+))?$/.exec(entry) ?? [];
    const figure = (digits?: string) => (digits === undefined ? undefined : Number(digits));
    return { name: sentenceCase(name), number: figure(number), casterLevel: figure(level) };
  });

// prettier-ignore
const castingAbilities: Record<CastingClass, Ability> = {
  Adept: 'wis', Bard: 'cha', Blackguard: 'wis', Cleric: 'wis', Druid: 'wis', Paladin: 'wis', Ranger: 'wis', Sorcerer: 'cha', Wizard: 'int',
};

export function spellcastingOf({ casts, castsAt }: StatBlock): Spellcasting[] {
  if (!casts) return [];
  const [className, slots, ...levels] = casts;
  const ability = castingAbilities[className];
  const spells = levels.flatMap((names, level) =>
    numbered(names).map(({ name, number = 1 }) => ({ name, level, ...(ability !== 'cha' && { prepared: number }) })),
  );
  return [withoutBlanks({ className, ability, casterLevel: castsAt, slots, spells })];
}

export function spellLikeOf({ atWill, hourly, daily = {}, everyDays = {}, keyAbility }: StatBlock): SpellLike[] {
  const limited = (spells?: string, limit?: Partial<SpellLike>) =>
    numbered(spells).map(({ name, number, casterLevel }) =>
      withoutBlanks({ name, dc: number, casterLevel, keyAbility, ...limit }),
    );
  return [
    ...limited(atWill),
    ...limited(hourly, { hourly: true }),
    ...Object.entries(daily).flatMap(([uses, spells]) => limited(spells, { uses: Number(uses) })),
    ...Object.entries(everyDays).flatMap(([days, spells]) => limited(spells, { everyDays: Number(days) })),
  ];
}

export function reductionOf(text: string): NonNullable<Defenses['regeneration']> {
  const [amount, bypass = '-'] = text.split('/');
  return {
    amount: Number(amount),
    bypass: bypass === '-' ? [] : bypass.split(' or ').map((all) => all.split(' and ')),
  };
}

export const defensesOf = (block: StatBlock): Defenses =>
  withoutBlanks({
    reduction: block.dr && [block.dr].flat().map(reductionOf),
    regeneration: block.regeneration && reductionOf(block.regeneration),
    fastHealing: block.fastHealing,
    spellResistance: block.sr,
    resistances: block.resist,
    immunities: block.immune === undefined ? undefined : list(block.immune),
    vulnerabilities: block.vulnerable === undefined ? undefined : list(block.vulnerable),
    missChance: block.missChance,
  });

/** Each weapon once, at its best, and the routines that use them. */
export function armamentOf(block: StatBlock): Pick<Sheet, 'attacks' | 'routines'> {
  const strength = abilityModifier(block.scores[0]);
  const attacks: Attack[] = [];
  const routineOf = (entry: Blows | Blows[]) =>
    [entry].flat().flatMap((blows, _, routine): Blow[] => {
      const { traits, bonuses, damage, riders } = blows;
      const share = strengthShare(blows, routine, strength);
      const single = {
        ...defaultAttack(),
        ...traits,
        bonus: Math.max(...bonuses),
        damage,
        strength: share,
        riders,
        ...withoutBlanks({ reach: block.reaches?.[traits.name] }),
      };
      let attack = attacks.findIndex(({ name, range }) => name === single.name && range === single.range);
      if (attack < 0) attack = attacks.push(single) - 1;
      else if (single.bonus > (attacks[attack]?.bonus ?? 0)) attacks[attack] = single;
      return bonuses.map((bonus) => ({ attack, bonus, strength: share, ...(damage !== null && { damage }) }));
    });
  const routines = block.attacks.map(routineOf);
  block.alsoAttacks?.forEach(routineOf);
  return { attacks, routines };
}

export function armorOf(parts: number | ArmorParts = {}): Included[] {
  return Object.entries(typeof parts === 'number' ? { natural: parts } : parts).map(([part, amount]): Included => {
    if (part === 'hide' || part === 'scale')
      return { stat: 'ac', type: 'armor', amount, label: 'Armor', heft: 'medium' };
    const type = (part === 'natural' ? 'natural armor' : part) as BonusType;
    return { stat: 'ac', type, amount, label: sentenceCase(type) };
  });
}

/** The totals, and what each circumstance adds to one. */
export function skillsOf(block: StatBlock): { skills: Sheet['skills']; conditional: Modifier[] } {
  const skills: Sheet['skills'] = {};
  const conditional = list(block.skills).flatMap((entry) => {
    const [, skill, total, circumstances = ''] = /^(.+?) ([+-]?\d+)(?: \((.*)\))?$/.exec(entry.toLowerCase()) ?? [];
    if (!skill) throw new Error(`“${entry}” is not a skill and its bonus.`);
    skills[skill] = Number(total);
    return Array.from(circumstances.matchAll(/([+-]?\d+) ([^;]+)/g), ([, then, when = '']): Modifier => ({
      stat: 'skills',
      amount: Number(then) - Number(total),
      when: [skill, when],
      label: sentenceCase(when),
    }));
  });
  return { skills, conditional };
}

const multiples = { none: 0, standard: 1, double: 2, triple: 3 };

export function hoardOf({ treasure }: StatBlock): Hoard | undefined {
  if (typeof treasure !== 'string') return treasure;
  return { coins: multiples[treasure], goods: multiples[treasure], items: multiples[treasure] };
}

export function growthOf({ advancement }: StatBlock): Growth | undefined {
  if (advancement === undefined) return undefined;
  const hitDice = Array.from(
    advancement.matchAll(/(\d+)(?:-(\d+)|(\+))? (\w+)/g),
    ([, from, to = from, open, size]) => ({
      from: Number(from),
      ...(!open && { to: Number(to) }),
      size: size as Size,
    }),
  );
  return { hitDice, byClass: advancement.includes('class') };
}
