import type { SpellEntry } from '#shared/model/content';
import type { Owned } from '#shared/model/item';
import type { Power } from '#shared/model/power';
import { formatSpan } from '#shared/model/time';
import { plural } from '#shared/model/words';
import type { AttackSwitch } from '#shared/rules/points/attacks';
import type { Listing } from '#shared/rules/resolution/powers/spending';
import { powersOf, type Catalogue } from '#shared/rules/resolution/powers/repertoire';
import { castingsLeft, rechargedAt, rodKey, rodUsesLeft, usesLeft } from '#shared/rules/resolution/powers/resources';
import type { CreatureView } from '#shared/views/creature-view';

export type { Catalogue };

/** A power as it is offered to the DM. */
export interface Entry {
  power: Power;
  /** The heading that it is listed under. */
  group: string;
  listing?: Listing;
  /** The id of the item that holds it, or of the thing that is thrown. */
  item?: string;
  /** Its place among a staff's spells. */
  spell?: number;
  /** What is left of it, in a word or two. */
  left?: string;
  spent?: boolean;
}

const POWERS = 'Powers';
export const isOwnPower = ({ group }: Entry) => group === POWERS;

function counted(creature: CreatureView, power: Power, group: string, now: number): Entry {
  const left = usesLeft(creature, power);
  const ready = rechargedAt(creature, power);
  if (ready !== null) return { power, group, left: `in ${formatSpan(Math.max(1, ready - now))}`, spent: true };
  if (left !== null) return { power, group, left: `${left} of ${power.uses}`, spent: left === 0 };
  return { power, group, left: power.passive ?? (power.recharge ? 'ready' : 'at will') };
}

/** A creature's own powers, with what is left of each. */
export const repertoire = (creature: CreatureView, catalogue: Catalogue, now: number): Entry[] =>
  powersOf(creature.inForm ?? creature.sheet, creature.grantedPowers, catalogue).map((known) => {
    if (known.from !== 'spell')
      return counted(creature, known.power, known.from === 'power' ? POWERS : 'Spell-like abilities', now);
    const { power, listing, casting, spell } = known;
    const { left, prepared } = castingsLeft(creature, casting, spell);
    return {
      power,
      group: `${casting.className} level ${spell.level}`,
      listing,
      left: prepared ? `${left} of ${(spell.prepared ?? 0) * (spell.castings ?? 1)}` : `${left} left`,
      spent: left === 0,
    };
  });

function stored(item: Owned, catalogue: Catalogue): Entry[] {
  const { id, name, kind, spell, staff, magic, charges, quantity, equipped } = item;
  if (staff)
    return staff.spells.map((each, index) => ({
      power: { ...catalogue.listedSpell(each), origin: 'item', casterLevel: staff.casterLevel },
      group: name,
      item: id,
      spell: index,
      left: charges === undefined || each.charges === 0 ? 'at will' : `takes ${each.charges} of ${charges}`,
      spent: each.charges > (charges ?? Infinity),
    }));
  const thrown = !spell && catalogue.thrownItems.find(({ key }) => key === catalogue.spellKey(name));
  if (thrown) return [{ power: thrown, group: 'Items', item: id, left: `×${quantity}` }];
  if (!spell || (kind === 'worn' && !equipped)) return [];
  const origin = kind === 'potion' ? 'potion' : 'item';
  const power: Power = { ...catalogue.listedSpell(spell), name, origin, casterLevel: spell.casterLevel };
  const left = charges !== undefined ? plural(charges, 'charge') : kind === 'worn' ? 'at will' : `×${quantity}`;
  return [{ power, group: 'Items', item: id, left: magic ? `${magic} ${left}` : left, spent: charges === 0 }];
}

/** The spells in a creature's potions, wands, scrolls, staffs and worn items, and what it has to throw. */
export const itemsOf = ({ gear = [] }: CreatureView, catalogue: Catalogue): Entry[] =>
  gear.flatMap((item) => stored(item, catalogue));

export const castingClassOf = ({ castingClasses }: CreatureView, name: string) =>
  castingClasses.find(({ className }) => className === name);

/** The rest of a class's list, for a caster whose empty slots cast any of it. */
export const openTo = (creature: CreatureView, catalogue: Catalogue, lists: readonly SpellEntry[]): Entry[] =>
  creature.sheet.spellcasting.flatMap((casting) =>
    (casting.open === 'class' ? lists : []).flatMap(({ name, levels }) => {
      const { className, slots, spells } = casting;
      const level = levels[castingClassOf(creature, className)?.list ?? className];
      if (level === undefined || !slots[level] || spells.some((spell) => spell.name === name)) return [];
      const { left } = castingsLeft(creature, casting, { name, level });
      const power = catalogue.listedSpell({ name, level });
      return {
        power,
        group: `${className} level ${level}`,
        listing: { className, name, level },
        left: `${left} left`,
        spent: left === 0,
      };
    }),
  );

/** The spells that can take the place of a prepared one. */
export const spontaneous = (creature: CreatureView, catalogue: Catalogue): Entry[] =>
  creature.spontaneous.map((listing) => ({
    power: catalogue.listedSpell(listing),
    group: `${listing.className} level ${listing.level}`,
    listing,
    left: 'in place of another',
  }));

export const rodSwitches = (creature: CreatureView | undefined): AttackSwitch[] =>
  creature?.gear?.flatMap((item) =>
    item.rod ? { id: rodKey(item), label: `${item.name}, ${rodUsesLeft(creature, item)} left` } : [],
  ) ?? [];

/** The creature's own powers, then the DM's, then the rest of the book. Only its own cost it anything. */
export function everything(own: Entry[], kept: readonly Power[], catalogue: Catalogue): Entry[] {
  const others: Entry[] = [
    ...kept.map((power) => ({ power, group: 'Your effect' })),
    ...catalogue.allSpells().map((power) => ({ power, group: 'Spell' })),
    ...catalogue.potions.map((power) => ({ power, group: 'Potion' })),
    ...catalogue.thrownItems.map((power) => ({ power, group: 'Thrown' })),
    ...catalogue.hazards.map((power) => ({ power, group: 'Hazard' })),
    ...catalogue.classPowers.map((power) => ({ power, group: 'Class feature' })),
  ];
  const owned = new Set(own.flatMap(({ power, item }) => (item ? [] : power.key)));
  return [...own, ...others.filter(({ power }) => !owned.has(power.key))];
}
