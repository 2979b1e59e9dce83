import { defensesText } from '#shared/model/defenses-text';
import type { Item } from '#shared/model/item';
import { defensesIn, modifiersIn } from '#shared/model/passive-features';
import { statNames } from '#shared/model/vocabulary';
import { plural, signed } from '#shared/model/words';
import { armorOf } from '#shared/model/item-figures';

/** An item's figures in a line. */
export function figuresOf(item: Item): string {
  const { weapon, spell, staff, rod, charges, summary, features, enhancement = 0 } = item;
  const armor = armorOf(item);
  return [
    weapon &&
      `${weapon.damage ?? 'no damage'}, ${weapon.threat < 20 ? `${weapon.threat}–20/` : ''}×${weapon.multiplier}`,
    armor && `${signed(armor.bonus + enhancement)} AC`,
    armor?.maxDex !== undefined && `Dex up to +${armor.maxDex}`,
    armor?.checkPenalty && `checks −${armor.checkPenalty}`,
    ...modifiersIn(features).map(
      ({ stat, amount, when }) =>
        `${typeof amount === 'number' ? signed(amount) : amount} ${statNames[stat]}${when ? ` (${when.join(' ')})` : ''}`,
    ),
    ...defensesIn(features).map((defenses) => defensesText({ defenses, subtypes: [] })),
    spell && `caster level ${spell.casterLevel}`,
    staff && `caster level ${staff.casterLevel}`,
    rod && `three spells a day, of up to level ${rod.level}`,
    charges !== undefined && plural(charges, 'charge'),
    staff?.spells.map(({ name }) => name.toLowerCase()).join(', '),
    summary,
  ]
    .filter(Boolean)
    .join(' · ');
}
