import type { AttackSwitch } from '#shared/rules/points/attacks';
import { itemUsesLeft, ROD_USES } from '#shared/model/item-uses';
import { rodKey } from '#shared/rules/resolution/powers/resources';
import type { CreatureView } from '#shared/views/creature-view';

export const castingClassOf = ({ castingClasses }: Pick<CreatureView, 'castingClasses'>, name: string) =>
  castingClasses.find(({ className }) => className === name);

export const rodSwitches = (creature: CreatureView | undefined, now: number): AttackSwitch[] =>
  creature?.gear?.flatMap((item) =>
    item.rod ? { id: rodKey(item), label: `${item.name}, ${itemUsesLeft(item, ROD_USES, now)} left` } : [],
  ) ?? [];

/** False where the service need not be asked what it can use. */
export function mayHavePowers({ sheet: own, inForm, grantedPowers, psionics, gear = [] }: CreatureView): boolean {
  const { powers, spellLike, spellcasting } = inForm ?? own;
  return !!psionics || [powers, spellLike, spellcasting, grantedPowers, gear].some(({ length }) => length > 0);
}
