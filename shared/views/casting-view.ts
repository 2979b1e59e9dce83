import { uniq } from 'es-toolkit';
import { spontaneousSpells } from '../content/classes/spontaneous';
import type { Power, Spellcasting } from '../model/power';
import { castingByTheBook, tablesOf } from '../rules/character/spells/slots';
import { classCalled } from '../rules/creature/classes';
import type { Stats } from '../rules/creature/statistics/stats';
import { openReroll } from '../rules/fight/offers';
import { metamagicKnown } from '../rules/points/powers';
import { grantedPowers } from '../rules/resolution/powers/granted-powers';
import type { Listing } from '../rules/resolution/powers/spending';
import { psionicsView, type PsionicsView } from './psionics-view';

/** How one of a creature's classes casts. */
export interface CastingClassView extends Pick<Spellcasting, 'className' | 'ability' | 'casterLevel' | 'slots'> {
  /** The name of its spell list. */
  list: string;
  prepares: boolean;
  spellbook: boolean;
}

/** What a creature's classes and features let it use. */
export interface CastingView {
  grantedPowers: Power[];
  /** The spells that it can cast now in place of prepared ones. */
  spontaneous: Listing[];
  /** With the caster level and the slots that the book gives at its level. */
  castingClasses: CastingClassView[];
  metamagic: string[];
  /** Absent for a creature with no power points. */
  psionics?: PsionicsView;
  reroll: { label: string; summary: string } | null;
}

function castingClasses(stats: Stats): CastingClassView[] {
  const { rules, creature, sheet } = stats;
  const book = castingByTheBook(rules, creature, sheet);
  const names = [...sheet.classes.map(({ name }) => name), ...sheet.spellcasting.map(({ className }) => className)];
  return uniq(names).flatMap((className) => {
    const known = classCalled(stats, className);
    if (!known?.casting) return [];
    const { spellList: list = known.name, castingAbility: ability = 'int' } = known;
    const { casterLevel, slots = [] } = book.find((each) => each.className === className) ?? {};
    const tables = tablesOf(known);
    return { className, list, ability, casterLevel, slots, prepares: !tables.known, spellbook: !!tables.spellbook };
  });
}

export function castingView(stats: Stats): CastingView {
  const reroll = openReroll(stats, stats.creature);
  const psionics = psionicsView(stats);
  return {
    ...(psionics && { psionics }),
    grantedPowers: grantedPowers(stats),
    spontaneous: spontaneousSpells(stats),
    castingClasses: castingClasses(stats),
    metamagic: stats.rules.list(metamagicKnown, stats).map(({ item }) => item),
    reroll: reroll ? { label: reroll.label, summary: reroll.summary } : null,
  };
}
