import { refuse } from '../../engine/refusal';
import type { Breakdown } from '../../model/breakdown';
import { abilities, saves, statNames } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { attackBonus, damageBonus, singleBlow } from './attacks/blows';
import { reachableDeath, dyingAt, fateOf, massiveDamageAt } from '../creature/injury/thresholds';
import { shownArmorClass } from '../creature/statistics/armor-class';
import {
  baseAttackBonus,
  casterLevel,
  grappleBonus,
  initiativeBonus,
  maxHp,
  saveBonus,
  speed,
} from '../creature/statistics/numbers';
import { skillBonus } from '../creature/statistics/skills';
import type { Stats } from '../creature/statistics/stats';

interface Figure {
  label: string;
  /** Null where the creature has no such figure. */
  of(stats: Stats): Breakdown | null;
}

const figure = (label: string, of: Figure['of']): Figure => ({ label, of });
const forEach = <Key extends keyof typeof statNames>(
  keys: readonly Key[],
  of: (stats: Stats, key: Key) => Breakdown | null,
) =>
  Object.fromEntries(keys.map((key) => [key, figure(statNames[key], (stats) => of(stats, key))])) as Record<
    Key,
    Figure
  >;

/** The numbers that screens show, explain and let the DM override. */
export const figures = {
  ...forEach(abilities, (stats, ability) => stats.ability(ability)),
  ...forEach(saves, (stats, save) => saveBonus(stats, save)),
  maxHp: figure('Maximum hit points', maxHp),
  ac: figure('Armor Class', (stats) => shownArmorClass(stats, 'ac')),
  touch: figure('Touch AC', (stats) => shownArmorClass(stats, 'touch')),
  flatFooted: figure('Flat-footed AC', (stats) => shownArmorClass(stats, 'flatFooted')),
  initiative: figure('Initiative', initiativeBonus),
  bab: figure('Base attack bonus', baseAttackBonus),
  grapple: figure('Grapple', grappleBonus),
  speed: figure('Speed', speed),
  casterLevel: figure('Caster level', casterLevel),
  'skill:spot': figure('Spot', (stats) => skillBonus(stats, 'spot')),
  'skill:listen': figure('Listen', (stats) => skillBonus(stats, 'listen')),
  'skill:sense motive': figure('Sense Motive', (stats) => skillBonus(stats, 'sense motive')),
  deadAt: figure('Dead at', reachableDeath),
  dyingAt: figure('Dying at', dyingAt),
  massiveDamage: figure('Massive damage', massiveDamageAt),
};
export type FigureKey = keyof typeof figures;
export const figureKeys = Object.keys(figures) as FigureKey[];

/** A figure by its key, or an attack's as `attack:0` or `damage:0`. */
export function explain(stats: Stats, key: string): { label: string; breakdown: Breakdown } {
  const [kind, index] = key.split(':');
  const attack = stats.sheet.attacks[Number(index)];
  if (attack) {
    const blow = singleBlow(stats, Number(index));
    return kind === 'attack'
      ? { label: `${attack.name}: attack`, breakdown: attackBonus(stats, blow) }
      : { label: `${attack.name}: damage bonus`, breakdown: damageBonus(stats, blow) };
  }
  const found = Object.hasOwn(figures, key) ? figures[key as FigureKey] : undefined;
  const breakdown = found?.of(stats);
  if (!found || !breakdown) refuse(`${stats.creature.name} has no such number.`);
  return { label: key === 'deadAt' ? `${sentenceCase(fateOf(stats))} at` : found.label, breakdown };
}
