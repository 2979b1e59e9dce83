import { cloneDeep } from 'es-toolkit';
import { diceText, splitDice } from '../formula/evaluate';
import type { Sheet } from '../model/sheet';
import { abilities } from '../model/vocabulary';

/** How far the DM's overrides move each of a creature's figures, by the figure's key. */
export type Overrides = Record<string, number>;

const TOTALS = [
  'ac',
  'touch',
  'flatFooted',
  'fort',
  'ref',
  'will',
  'initiative',
  'bab',
  'speed',
  'casterLevel',
] as const;

function movedDamage(damage: string, by: number): string {
  const { dice, fixed } = splitDice(damage);
  return [...dice.map(diceText), ...(fixed + by === 0 && dice.length > 0 ? [] : [fixed + by])]
    .join('+')
    .replace('+-', '-');
}

/** The sheet with the overrides in its totals, or with `sign` −1 out of them again. */
export function withOverrides(sheet: Sheet, overrides: Overrides = {}, sign = 1): Sheet {
  const moved = cloneDeep(sheet);
  const by = (key: string) => sign * (overrides[key] ?? 0);
  for (const key of TOTALS) moved[key] += by(key);
  for (const key of abilities) if (moved.abilities[key] !== null) moved.abilities[key] += by(key);
  moved.hp += by('maxHp');
  if (typeof moved.grapple === 'number') moved.grapple += by('grapple');
  for (const [skill, total] of Object.entries(moved.skills)) moved.skills[skill] = total + by(`skill:${skill}`);
  for (const [index, attack] of moved.attacks.entries()) {
    attack.bonus += by(`attack:${index}`);
    if (attack.damage !== null && by(`damage:${index}`))
      attack.damage = movedDamage(attack.damage, by(`damage:${index}`));
  }
  return moved;
}
