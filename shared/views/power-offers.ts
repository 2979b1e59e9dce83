// The spells and powers that a page can offer, without their mechanics. A command refers to each, and the service plays it.
import { once, pick } from 'es-toolkit';
import { spontaneousSpells } from '../content/classes/spontaneous';
import { allSpells, classPowers, hazards, potions, spellKey, thrownItems } from '../content/spells';
import { spellListings } from '../content/spells/listings';
import { definitionOf } from '../content/spells/schools';
import type { Ruleset } from '../engine/ruleset';
import type { Owned } from '../model/item';
import type { Outcome, Power } from '../model/power';
import { formatSpan } from '../model/time';
import { isInUse } from '../model/item-figures';
import { stateOfUse } from '../model/item-uses';
import { usesOfItem } from '../rules/character/gear/using';
import { inFull } from '../rules/creature/gear';
import { contentFor } from '../rules/creature/content';
import type { Stats } from '../rules/creature/statistics/stats';
import { isFriendly } from '../rules/resolution/powers/targeting';
import type { PowerReference } from '../rules/resolution/powers/reference';
import { catalogueOf, listedPower, listOf, powersOf } from '../rules/resolution/powers/repertoire';
import { castingsLeft, rechargedAt, usesLeft } from '../rules/resolution/powers/resources';
import type { Listing } from '../rules/resolution/powers/spending';
import type { Terms } from '../content/psionics/price';
import { asKnown, freePsionics } from './psionics-view';
import { castingsAfforded } from '../rules/resolution/powers/spending';

// prettier-ignore
const HEAD = ['key', 'name', 'summary', 'origin', 'aim', 'range', 'area', 'targets', 'missiles', 'passive', 'duration', 'castingTime',
  'casterLevel'] as const;

/** What a command needs to use a power. Only one that the campaign's rules cannot find, such as the DM's own effect, is sent whole. */
export interface PowerSource {
  reference?: PowerReference;
  listing?: Listing;
  /** The id of the item that holds it, and its place among the item's uses. */
  item?: string;
  place?: number;
  power?: Power;
}

export interface Offer {
  power: Pick<Power, (typeof HEAD)[number]>;
  source: PowerSource;
  /** The heading that it is listed under. */
  group: string;
  /** It is one of the creature's own powers, and no spell. */
  innate?: true;
  /**
   * Whom it is used on: `nobody`, creatures that it `needs`, any that the DM `may` choose, or for a dispel creatures or
   * `areas`. One that takes in `both sides` or is `thrown` needs them too.
   */
  takes: 'nobody' | 'needs' | 'may' | 'areas' | 'both sides' | 'thrown';
  /** The change of form that the DM must choose a monster for. */
  form?: Extract<Outcome, { kind: 'form' }>;
  /** What is left of it, in a word or two. */
  left?: string;
  spent?: boolean;
  /** For a psionic power, what can be chosen as it is manifested. */
  terms?: Terms;
  /** Absent where it does not apply, or the DM will be asked. */
  dc?: number;
  casterLevel?: number;
}

/** An offer that still has its whole power. */
export type Found = Pick<Offer, 'source' | 'group' | 'innate' | 'left' | 'spent' | 'terms'> & { power: Power };

function takenBy(power: Power): Offer['takes'] {
  const { outcomes, cases, versions, area, targets, save } = power;
  if (targets === '0' || (outcomes.length > 0 && outcomes.every(({ kind }) => kind === 'summon'))) return 'nobody';
  if (power.splash) return 'thrown';
  if (isFriendly(power) && area && cases) return 'both sides';
  if (power.persists || power.again) return 'may';
  // What it does once, whoever its targets are, may be done to an area.
  if (outcomes.some(({ kind }) => kind === 'dispel') || (outcomes.length > 0 && power.onUser)) return 'areas';
  return outcomes.length > 0 || cases || versions || save || power.touch ? 'needs' : 'may';
}

export function offerOf({ power, ...rest }: Found): Offer {
  const form = power.outcomes.find((outcome) => outcome.kind === 'form');
  return { ...rest, power: pick(power, HEAD), takes: takenBy(power), ...(form && { form }) };
}

function counted({ creature }: Stats, power: Power, now: number): Pick<Offer, 'left' | 'spent'> {
  const left = usesLeft(creature, power);
  const ready = rechargedAt(creature, power);
  if (ready !== null) return { left: `in ${formatSpan(Math.max(1, ready - now))}`, spent: true };
  if (left !== null) {
    const { takes = 1 } = power;
    const held = usesLeft(creature, { ...power, takes: 1 });
    return { left: `${held} of ${power.uses}${takes > 1 ? `, takes ${takes}` : ''}`, spent: left === 0 };
  }
  return { left: power.passive ?? (power.recharge ? 'ready' : 'at will') };
}

const groupOf = ({ className, level }: Listing) => `${className} level ${level}`;

function repertoire(stats: Stats, now: number): Found[] {
  const names = stats.sheet.spellLike.map(({ name }) => name);
  let index = 0;
  return powersOf(stats).map((known): Found => {
    const { power } = known;
    if (known.from === 'spell') {
      const { listing, casting, spell } = known;
      const afforded = castingsAfforded(stats, casting, spell.level);
      const { left, prepared } =
        afforded === null ? castingsLeft(stats.creature, casting, spell) : { left: afforded, prepared: false };
      const text = prepared ? `${left} of ${(spell.prepared ?? 0) * (spell.castings ?? 1)}` : `${left} left`;
      return { power, group: groupOf(listing), source: { listing }, left: text, spent: left === 0 };
    }
    const found = { power, ...counted(stats, power, now) };
    if (known.from === 'power')
      return {
        ...found,
        group: 'Powers',
        innate: true,
        source: { reference: { from: 'sheet', key: power.key } },
        ...asKnown(stats, power),
      };
    const name = names[index] ?? '';
    const place = names.slice(0, index++).filter((each) => each === name).length;
    return { ...found, group: 'Spell-like abilities', source: { reference: { from: 'spell-like', name, place } } };
  });
}

function ofItem(stats: Stats, owned: Owned, now: number): Found[] {
  const item = inFull(stats.rules, owned);
  return (isInUse(item) ? usesOfItem(stats, item) : [])
    .filter(({ donned }) => !donned)
    .map((use) => ({
      power: use.power,
      group: use.group,
      source: { item: item.id, place: use.place },
      ...stateOfUse(use, item, stats.creature.effects, now),
    }));
}

/** A creature's own powers and spells, and those of its items, with what is left of each. */
export const ownPowers = (stats: Stats, now: number): Found[] => [
  ...repertoire(stats, now),
  ...(stats.creature.gear ?? []).flatMap((item) => ofItem(stats, item, now)),
];

/** The book's spells and the campaign's, each with its levels. */
export function spellsInForce(rules: Ruleset, creature: Stats['creature'] | null) {
  const own = contentFor(rules, creature).spells;
  return [...own.all, ...spellListings().filter(({ name }) => !own.get(name))];
}

/** The rest of a class's list, for a caster whose empty slots cast any of it. */
const openList = (stats: Stats): Found[] =>
  stats.sheet.spellcasting.flatMap((casting) =>
    (casting.open === 'class' ? spellsInForce(stats.rules, stats.creature) : []).flatMap(({ name, levels }) => {
      const { className, slots, spells } = casting;
      const level = levels[listOf(stats, className)];
      if (level === undefined || !slots[level] || spells.some((spell) => spell.name === name)) return [];
      const left =
        castingsAfforded(stats, casting, level) ?? castingsLeft(stats.creature, casting, { name, level }).left;
      const listing = { className, name, level };
      const power = listedPower(stats, className, listing);
      return { power, group: groupOf(listing), source: { listing }, left: `${left} left`, spent: left === 0 };
    }),
  );

/** The spells that it can cast without having listed them. */
export const unlistedSpells = (stats: Stats): Found[] => [
  ...openList(stats),
  ...spontaneousSpells(stats).map((listing) => {
    const casting = stats.sheet.spellcasting.find(({ className }) => className === listing.className);
    const left = casting ? castingsAfforded(stats, casting, listing.level) : null;
    return {
      power: listedPower(stats, listing.className, listing),
      group: groupOf(listing),
      source: { listing },
      ...(left === null ? { left: 'in place of another' } : { left: `${left} left`, spent: left === 0 }),
    };
  }),
];

const fromBook = (group: string, powers: readonly Power[]): Found[] =>
  powers.map((power) => ({ power, group, source: { reference: { from: 'book', name: power.name } } }));

const builtIn = once(() => [
  ...fromBook('Spell', allSpells()),
  ...fromBook('Potion', potions),
  ...fromBook('Thrown', thrownItems),
  ...fromBook('Hazard', hazards),
  ...fromBook('Class feature', classPowers),
]);

/** What anyone can use at no cost: the DM's effects and spells, and then the book's. */
export function freePowers(rules: Ruleset, kept: readonly Power[]): Found[] {
  const catalogue = catalogueOf({ rules, creature: null });
  const own = contentFor(rules, null).spells.all.flatMap(({ name }) => catalogue.spellNamed(name) ?? []);
  return [
    ...kept.map((power) => ({ power, group: 'Your effect', source: { power } })),
    ...fromBook(
      'Your spell',
      own.filter(({ key }) => !definitionOf(key)),
    ),
    ...builtIn(),
    ...freePsionics(rules),
  ];
}

/** A spell that the book leaves in part to the DM does what the DM's effect of the same name does. */
export function withOwnEffect(found: Found, kept: readonly Power[]): Found {
  const { key, outcomes, cases } = found.power;
  const effect = kept.find(({ name }) => spellKey(name) === key);
  if (!effect || (definitionOf(key)?.plays ?? (outcomes.length > 0 || cases ? 'full' : 'reference')) === 'full')
    return found;
  // prettier-ignore
  const own = pick(found.power, ['key', 'name', 'origin', 'level', 'casterLevel', 'tags', 'components', 'action', 'uses', 'counteredBy']);
  const power = { ...effect, action: undefined, ...own };
  return { ...found, power, source: { ...found.source, power } };
}
