import type { SpellEntry } from '../../../model/content';
import type { Power, Spellcasting, SpellLike } from '../../../model/power';
import { classCalled } from '../../creature/classes';
import { contentFor } from '../../creature/content';
import type { Stats } from '../../creature/statistics/stats';
import { catalogueInForce, knownPowers, type MetamagicFeat } from '../../points/powers';
import { grantedPowers } from './granted-powers';
import type { ListedSpell } from './resources';
import type { Listing } from './spending';
import { isLevelIn } from '../../../model/level-classes';

/** The spells of the book and of the campaign, by the names that sheets and items have for them. */
export interface Catalogue {
  /** The book’s spells, without the campaign’s own. */
  bookEntries(): readonly SpellEntry[];
  entryNamed(name: string): SpellEntry | undefined;
  spellNamed(name: string): Power | undefined;
  /** Any built-in power. */
  powerByKey(key: string): Power | undefined;
  metamagicIn(name: string): MetamagicFeat['id'][];
  /** `lists` are those that its caster takes it from. An unknown spell is given a power that does nothing. */
  listedSpell(spell: ListedSpell, lists?: readonly string[]): Power;
  spellLikeAbility(spell: SpellLike): Power;
}

export const catalogueOf = ({ rules, creature }: Pick<Stats, 'rules'> & { creature: Stats['creature'] | null }) =>
  rules.decide(catalogueInForce, { rules, creature });

/** The domains that a class casts from. A sheet of totals does not say which it has, so any may be among them. */
export function domainsOf(stats: Stats, className: string): string[] {
  const { rules, creature } = stats;
  if (!classCalled(stats, className)?.domains) return [];
  if (!creature.build) return contentFor(rules, creature).domains.all.map(({ name }) => name);
  return creature.build.levels.flatMap((level) => (isLevelIn(level, className) ? level.domains : []));
}

/** The name of a class's own spell list. */
export function listOf(stats: Stats, className: string): string {
  const known = classCalled(stats, className);
  return known?.spellList ?? known?.name ?? className;
}

export const listedPower = (stats: Stats, className: string, spell: ListedSpell): Power =>
  catalogueOf(stats).listedSpell(spell, [listOf(stats, className), ...domainsOf(stats, className)]);

export type KnownPower =
  | { power: Power; from: 'power' | 'spell-like'; listing?: undefined }
  | { power: Power; from: 'spell'; listing: Listing; casting: Spellcasting; spell: ListedSpell };

/** A power in a pool that gives no uses of its own has those of the others. */
export function innatePowers(stats: Stats): Power[] {
  const all = [
    ...stats.sheet.powers,
    ...grantedPowers(stats),
    ...stats.rules.list(knownPowers).flatMap(({ item }) => item(stats)),
  ];
  return all.map((power) => {
    if (!power.pool || power.uses !== undefined) return power;
    const uses = all.find((each) => each.pool === power.pool && each.uses !== undefined)?.uses;
    return uses === undefined ? power : { ...power, uses };
  });
}

/** Everything that a creature can use, with its spells from the highest level down. */
export function powersOf(stats: Stats): KnownPower[] {
  const { sheet } = stats;
  const catalogue = catalogueOf(stats);
  return [
    ...innatePowers(stats).map((power): KnownPower => ({ power, from: 'power' })),
    ...sheet.spellLike.map((spell): KnownPower => ({ power: catalogue.spellLikeAbility(spell), from: 'spell-like' })),
    ...sheet.spellcasting.flatMap((casting) =>
      casting.spells
        .toSorted((one, other) => other.level - one.level)
        .map((spell): KnownPower => {
          const { className } = casting;
          const listing = { className, name: spell.name, level: spell.level };
          return { power: listedPower(stats, className, spell), from: 'spell', listing, casting, spell };
        }),
    ),
  ];
}
