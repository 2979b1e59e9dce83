// Keeps each companion in step with its master, and the master's gains in step with the companion.
import { isEqual, mapValues, pickBy, sumBy } from 'es-toolkit';
import type { Table } from '../../engine/table';
import type { Growth, MasterFigures } from '../../model/bond';
import type { Creature } from '../../model/creature';
import type { Feature } from '../../model/feature';
import { modifying } from '../../model/passive-features';
import { baseSave } from '../../model/tables/progressions';
import { skillNamed } from '../../model/tables/skills';
import { saveSources, type Save } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { classesOf } from '../../rules/creature/classes';
import { companionsOf } from '../../rules/creature/companions';
import { contentFor } from '../../rules/creature/content';
import { attach, detach } from '../../rules/creature/effects';
import { effectiveLevel, maxHp } from '../../rules/creature/statistics/numbers';
import type { Stats } from '../../rules/creature/statistics/stats';
import { grownSheet, withEdits } from './growth';
import { kindOf, type CompanionKind } from './kinds';

/** Its levels in all the classes that give this kind of companion. A class that counts for less says how much. */
export const levelFor = ({ features, level }: Stats, kind: CompanionKind): number =>
  sumBy(features.paramsOf(kind.feature), (params) => params.amount ?? params.level ?? level);

function baseSaveOf(stats: Stats, save: Save): number {
  const { sheet } = stats.creature;
  const parts = sheet.parts?.[save];
  if (parts) return sumBy(parts, ({ amount }) => amount);
  const classes = classesOf(stats);
  if (classes.length > 0 && classes.length === sheet.classes.length && sheet.racialHitDice === 0)
    return sumBy(classes, ({ characterClass, level }) => baseSave(characterClass, save, level));
  return sheet[save] - stats.printed.modifier(saveSources[save][0]) - stats.printed.declared(save, 'saves');
}

/** A paper sheet has only totals, so its ranks are what is left once the ability is out, up to the most for its level. */
function ranksOf({ creature: { build, sheet }, printed, level }: Stats): Record<string, number> {
  const ranks = mapValues(sheet.skills, (total, skill) => {
    if (build) return Math.floor(sumBy(build.levels, ({ skills }) => skills[skill] ?? 0));
    const ability = skillNamed(skill)?.ability;
    return Math.min(level + 3, total - (ability ? printed.modifier(ability) : 0));
  });
  return pickBy(ranks, (count) => count > 0) as Record<string, number>;
}

export const figuresOf = (stats: Stats, kind: CompanionKind): MasterFigures => ({
  level: Math.max(1, levelFor(stats, kind) - stats.creature.negativeLevels.length),
  characterLevel: effectiveLevel(stats),
  hp: Math.max(1, maxHp(stats).total),
  bab: stats.creature.sheet.bab,
  saves: { fort: baseSaveOf(stats, 'fort'), ref: baseSaveOf(stats, 'ref'), will: baseSaveOf(stats, 'will') },
  ranks: ranksOf(stats),
  charisma: stats.modifier('cha'),
});

/** Makes its sheet again, and keeps what the DM or a lost level has changed on it. */
export function regrow(table: Table, companion: Creature, change: Partial<Growth>): void {
  const { bond, sheet } = table.snapshot(companion);
  const kind = bond && kindOf(bond);
  if (!kind || !bond.growth) return;
  const growth = { ...bond.growth, ...change };
  if (isEqual(growth, bond.growth)) return;
  const [before, after] = [bond.growth, growth].map((each) => grownSheet(kind, each, table.rules));
  companion.bond = { ...bond, growth };
  if (!isEqual(before, after)) companion.sheet = structuredClone(withEdits(before, sheet, after) ?? sheet);
  table.changed(companion);
}

export const BOND = 'companion-bond';

/** What a master has from a companion that is alive and with the party. */
export function giftsOf(table: Table, master: Creature, { bond }: Creature): Feature[] {
  const kind = bond && kindOf(bond);
  if (!kind) return [];
  const gives = kind.species.find(({ id }) => id === bond.species)?.gives;
  const isLent = kind.lends && !bond.apart && !table.stats(master).sheet.feats.includes(kind.lends);
  const lent = isLent ? contentFor(table.rules, master).feats.get(kind.lends as string) : undefined;
  return [
    ...(kind.sharesSpells && !bond.apart ? [{ id: BOND, name: 'share spells' }] : []),
    ...(gives ? [{ name: sentenceCase(kind.name), ...modifying(gives) }] : []),
    ...(lent?.features ?? []).map((feature) => ({ ...feature, name: lent?.name })),
  ];
}

function holdGifts(table: Table, master: Creature, companions: Creature[]): void {
  const present = companions.filter(({ life, absent }) => life !== 'dead' && !absent);
  const givers = present.filter((each) => giftsOf(table, master, table.snapshot(each)).length > 0);
  const wanted = givers.map((each) => ({
    key: `${BOND}-${each.id}`,
    name: `${each.name} ${each.bond?.apart ? 'nearby' : 'in reach'}`.slice(0, 200),
    features: giftsOf(table, master, table.snapshot(each)),
  }));
  const isBond = ({ key }: { key: string }) => key.startsWith(BOND);
  const held = table.snapshot(master.effects).filter(isBond);
  const summary = held.map(({ key, name, features }) => ({ key, name, features }));
  if (isEqual(summary, wanted)) return;
  detach(table, master, isBond);
  for (const effect of wanted) attach(table, master, { ...structuredClone(effect), visible: false, ends: null });
}

/** A dead master's companions stay as they last were. */
export function follow(table: Table, master: Creature): void {
  if (master.life === 'dead') return;
  const companions = companionsOf(table, master);
  holdGifts(table, master, companions);
  for (const companion of companions) {
    const kind = companion.bond && kindOf(companion.bond);
    if (kind?.gains) regrow(table, companion, { master: figuresOf(table.stats(master), kind) });
  }
}
