// How acid and rust ruin what a creature wears and holds.
import type { breakables } from '../../../../rules/resolution/manoeuvres/weapon-play';
import { modifying } from '../../../../model/passive-features';
import { addEffect } from '../../../../rules/creature/effects';
import { equippedBy } from '../../../../rules/creature/gear';
import { isGone } from '../../../../rules/creature/injury/life';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { isSuit } from '../../../../rules/creature/statistics/load';
import { wornBonuses } from '../../../../rules/creature/statistics/worn';
import type { Strike } from '../../../../rules/points/attacks';
import type { TableContext } from '../../../../rules/points/injury';
import { loseWeapon } from '../../../../rules/resolution/attacks/arms';
import { effectOn } from '../../abilities/toolkit';

const RUINED = 'ruined-armor';

/** The suit that it wears, unless that is already ruined. */
export function armorWorn({ table, creature }: TableContext) {
  const { printed } = table.stats(creature);
  const { armor } = wornBonuses(printed);
  if (armor === 0 || effectOn(creature, RUINED)) return undefined;
  const item = equippedBy(table.rules, creature).find((each) => each.armor && isSuit(each.armor.class));
  const declared = printed.standing('ac').find((each) => each.term.type === 'armor enhancement');
  return { bonus: armor, enhancement: item?.enhancement ?? declared?.term.amount ?? 0 };
}

/** With a `dc`, its wearer's Reflex save spares it. */
export function dissolveArmor({ table, creature }: TableContext, fate: string, dc?: number): void {
  const worn = armorWorn({ table, creature });
  if (!worn || isGone(creature) || (dc && rollSave(table, creature, 'ref', dc, 'the loss of its armor'))) return;
  const features = [modifying([{ stat: 'ac', type: 'armor', amount: -worn.bonus - worn.enhancement }])];
  addEffect(table, creature, { key: RUINED, name: `Armor ${fate}`, features, visible: true, ends: null });
}

/** The weapon that made the strike is lost, unless there is a `dc` and its wielder makes a Reflex save. */
export function dissolveWeapon(strike: Strike, fate: string, dc?: number): void {
  const { table, creature, blow } = strike;
  if (dc && rollSave(table, creature, 'ref', dc, `the loss of its ${blow.attack.name.toLowerCase()}`)) return;
  loseWeapon(table, creature, blow, fate, 'never');
  strike.endsRoutine = true;
}

export type Breakable = ReturnType<typeof breakables>[number];

export function destroyItem({ table, creature }: TableContext, item: Breakable, fate: string): void {
  const gone = item.protection ? [{ stat: 'ac', type: 'shield', amount: -item.protection } as const] : [];
  loseWeapon(table, creature, { id: item.id, attack: item }, fate, 'never', gone);
}
