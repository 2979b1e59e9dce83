import { defensesText } from '#shared/model/defenses-text';
import type { Owned } from '#shared/model/item';
import { defensesIn, modifiersIn } from '#shared/model/passive-features';
import { AS_FORCE, statNames } from '#shared/model/vocabulary';
import type { Recipe } from '#shared/content/items/recipe';
import { gold, grouped, plural, signed } from '#shared/model/words';
import { armorOf } from '#shared/model/item-figures';

export const recipeText = ({ cost, days }: Recipe): string =>
  `${gold(Math.round(cost.gold * 100))}, ${grouped(cost.xp)} XP, ${plural(days, 'day')}`;

/** An item's figures in a line. */
export function figuresOf(item: Owned): string {
  const { weapon, spell, staff, rod, charges, summary, features, enhancement = 0 } = item;
  const armor = armorOf(item);
  return [
    weapon &&
      `${weapon.damage ?? 'no damage'}, ${weapon.threat < 20 ? `${weapon.threat}–20/` : ''}×${weapon.multiplier}`,
    armor && `${signed(armor.bonus + enhancement)} AC`,
    armor?.maxDex !== undefined && `Dex up to +${armor.maxDex}`,
    armor?.checkPenalty && `checks −${armor.checkPenalty}`,
    ...modifiersIn(features)
      .filter(({ when }) => !when?.includes(AS_FORCE))
      .map(
        ({ stat, amount, when }) =>
          `${typeof amount === 'number' ? signed(amount) : amount} ${statNames[stat]}${when ? ` (${when.join(' ')})` : ''}`,
      ),
    ...defensesIn(features).map((defenses) => defensesText({ defenses, subtypes: [] })),
    spell && `caster level ${spell.casterLevel}`,
    staff && `caster level ${staff.casterLevel}`,
    rod && `three spells a day, of up to level ${rod.level}`,
    charges !== undefined && plural(charges, 'charge'),
    staff?.spells.map(({ name }) => name.toLowerCase()).join(', '),
    item.activations
      ?.slice(0, 4)
      .map(({ name, spell, power }) => (name ?? spell?.name ?? power?.name)?.toLowerCase())
      .filter((name) => name !== item.name.toLowerCase())
      .join(', '),
    item.held?.map(({ name }) => `holds ${name.toLowerCase()}`).join(', '),
    item.energy && `${plural(item.energy, 'spell level')} stored`,
    item.holds && item.holds < 10_000 && `holds ${item.holds} lb.`,
    item.cursed && Object.keys(item.cursed).length > 0 && 'cursed',
    summary,
  ]
    .filter(Boolean)
    .join(' · ');
}
