import type { Chapter } from '../../../engine/house-rule';
import { offer, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { featureNames } from '../../../model/feature-text';
import { readyBlow } from '../../resolution/attacks/blows';
import { classLevel } from '../../resolution/attacks/features';
import { attackDeclared, attackSwitches, type Declaration } from '../../points/attacks';
import { ifSwitched } from '../../resolution/attacks/rarities';
import { takeStance } from '../../resolution/attacks/stances';
import type { Stats } from '../../creature/statistics/stats';
import { sheetDerived, type SheetDraft } from '../../points/building';

const MONK_WEAPONS = /unarmed|kama|nunchaku|quarterstaff|\bsai\b|shuriken|siangham/i;

/** A built monk loses the feature in armour. A sheet of totals does not say what is worn. */
const canFlurry = (stats: Stats) =>
  stats.has('flurry of blows') || (!stats.creature.build && classLevel(stats, 'monk') > 0);

function flurry(declared: Declaration): void {
  const { table, creature, switches, blows } = declared;
  const [first] = blows;
  if (!switches.flurry || !first) return;
  if (!declared.full) refuse('A flurry of blows needs a full attack.');
  if (!MONK_WEAPONS.test(first.attack.name)) refuse('A flurry is made unarmed, or with a monk’s weapon.');
  const level = classLevel(table.stats(creature), 'monk');
  if (level < 9)
    takeStance(table, creature, 'flurry', 'Flurry of blows', [{ stat: 'attack', amount: level < 5 ? -2 : -1 }]);
  // Two hands on a quarterstaff add no more Strength in a flurry.
  const { toDamage } =
    first.strength > 1
      ? readyBlow(table.stats(creature), { attack: first.index, bonus: first.attack.bonus }, { share: 1 })
      : first;
  const flurried = level >= 11 ? [first, first, ...blows] : [first, ...blows];
  declared.blows = first.strength > 1 ? flurried.map((blow) => ({ ...blow, toDamage })) : flurried;
}

function kiStrike({ sheet }: SheetDraft): void {
  const kinds = featureNames(sheet.features).flatMap((feature) => /^ki strike \((.+)\)$/.exec(feature)?.[1] ?? []);
  for (const attack of sheet.attacks)
    if (/unarmed/i.test(attack.name)) attack.properties = [...attack.properties, ...kinds];
}

export const monks: Chapter = {
  changes: [
    offer(attackSwitches, { id: 'flurry', label: 'Flurry of blows', when: canFlurry }),
    ifSwitched(stage(attackDeclared, 'blows', flurry)),
    stage(sheetDerived.finish, 'add', kiStrike),
  ],
};
