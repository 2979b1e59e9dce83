// The feats, skills and spells that the tables leave open, chosen as a typical dragon would.
import { skillNamed } from '../../../model/tables/skills';
import { bonusSpells, rowAt, spellTables } from '../../../model/tables/spell-tables';
import { abilityModifier, bySize, GRAPPLE_MODIFIERS, sizes, type Ability, type Size } from '../../../model/vocabulary';
import { sentenceCase } from '../../../model/words';
import { favoriteSpells, filledSpells } from '../improving/spells';
import type { StatBlock } from '../stat-block';

export interface Dragon {
  hitDice: number;
  size: Size;
  scores: Record<Ability, number>;
  sorcerer: number;
}

/** None of them moves its table's first attack bonus, saves or Armor Class. */
export function featsOf({ hitDice, size, scores, sorcerer }: Dragon): string[] {
  const when = (holds: boolean, ...feats: string[]) => (holds ? feats : []);
  const isHuge = sizes.indexOf(size) >= sizes.indexOf('Huge');
  return [
    'Multiattack',
    'Flyby Attack',
    ...when(scores.str >= 13, 'Power Attack'),
    'Hover',
    'Improved Initiative',
    ...when(scores.str >= 13, 'Cleave'),
    ...when(isHuge, 'Snatch'),
    ...['Alertness', 'Wingover', 'Blind-Fight', 'Improved Sunder'],
    ...when(sorcerer > 0, 'Eschew Materials', 'Spell Penetration', 'Extend Spell'),
    ...['Great Cleave', 'Improved Bull Rush'],
  ].slice(0, 1 + Math.floor(hitDice / 3));
}

// prettier-ignore
const laterSkills = ['intimidate', 'sense motive', 'knowledge (arcana)', 'diplomacy', 'use magic device', 'knowledge (history)', 'escape artist', 'knowledge (geography)', 'knowledge (nature)', 'knowledge (religion)', 'knowledge (the planes)', 'knowledge (local)'];

/** It has the most ranks that it can in each of as many skills as it has points for each Hit Die. */
export function skillsOf(
  { hitDice, size, scores, sorcerer }: Dragon,
  own: string[],
  feats: string[],
  swims: boolean,
): string {
  const wanted = [
    ...new Set([
      'listen',
      'spot',
      'search',
      ...(sorcerer > 0 ? ['concentration'] : []),
      ...own,
      'concentration',
      ...laterSkills,
    ]),
  ];
  const ranked = wanted.slice(0, Math.max(1, 6 + abilityModifier(scores.int)));
  const has = (skill: string) => ranked.includes(skill);
  const extras: Record<string, number> = {
    listen: feats.includes('Alertness') ? 2 : 0,
    spot: feats.includes('Alertness') ? 2 : 0,
    hide: -bySize(GRAPPLE_MODIFIERS, size),
    swim: swims ? 8 : 0,
    intimidate: has('bluff') ? 2 : 0,
    diplomacy: 2 * (Number(has('bluff')) + Number(has('sense motive'))),
    spellcraft: has('knowledge (arcana)') ? 2 : 0,
  };
  const total = (skill: string) =>
    hitDice + 3 + abilityModifier(scores[skillNamed(skill)?.ability ?? 'int']) + (extras[skill] ?? 0);
  return ranked.map((skill) => `${skill} ${total(skill)}`).join(', ');
}

/** `own` are the spells that its color favors, by spell level. It knows none above its Charisma less 10. */
export function spellsOf({ sorcerer, scores: { cha } }: Dragon, own: string[]): StatBlock['casts'] {
  if (sorcerer === 0) return undefined;
  const { perDay, known = perDay } = spellTables.Sorcerer;
  const slots = rowAt(perDay, sorcerer).flatMap((count, level) =>
    count === null || cha < 10 + level ? [] : count + bonusSpells(abilityModifier(cha), level),
  );
  const wishes = (level: number) => {
    const [best = '', ...rest] = favoriteSpells('Sorcerer')[level] ?? [];
    return [best, ...(own[level] ? [sentenceCase(own[level])] : []), ...rest];
  };
  const spells = filledSpells([], rowAt(known, sorcerer).slice(0, slots.length), wishes, false);
  return [
    'Sorcerer',
    slots,
    ...slots.map((_, level) => spells.flatMap((spell) => (spell.level === level ? spell.name : [])).join(', ')),
  ];
}
