import type { Timers } from '../../engine/house-rule';
import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import type { Creature, Timer } from '../../model/creature';
import { featureId } from '../../model/feature-text';
import { ownedFields, type Owned } from '../../model/item';
import { titleOf } from '../../model/item-figures';
import { DAY } from '../../model/time';
import { gold, grouped, listed, plural } from '../../model/words';
import { id, z } from '../../model/zod';
import { characterLevel } from '../../rules/character/experience/character-level';
import { bookLevels } from '../../rules/character/experience/decisions';
import { setXp } from '../../rules/character/experience/progress';
import { giveItem, ownedBy, takeItem } from '../../rules/character/gear/belongings';
import { qualifies } from '../../rules/character/gear/using';
import { pay, payFromOwn } from '../../rules/character/treasure/purse';
import { after, schedule } from '../../rules/creature/agenda';
import { classCalled } from '../../rules/creature/classes';
import { inFull } from '../../rules/creature/gear';
import { casterLevel } from '../../rules/creature/statistics/numbers';
import { overrule } from '../../rules/fight/acting';
import { spellListed } from '../../rules/points/powers';
import { recipeOf, type Recipe } from './recipe';

const CRAFTING = 'crafting';

/** It is among the caster's spells or in a spellbook, or on the list of a divine caster who has slots of its level. */
function canCast(table: Table, creature: Creature, name: string): boolean {
  const stats = table.stats(creature);
  const lookUp = (spell: string) => table.rules.decide(spellListed, { table, creature, name: spell });
  const { key, entry } = lookUp(name);
  const { spellcasting, spellLike } = stats.sheet;
  const books = Object.values(stats.creature.spellChoices ?? {}).flatMap(({ known }) => known);
  if (
    [...spellcasting.flatMap(({ spells }) => spells), ...spellLike, ...books].some(
      (each) => lookUp(each.name).key === key,
    )
  )
    return true;
  return spellcasting.some(({ className, slots }) => {
    const { magic, spellList = className } = classCalled(stats, className) ?? {};
    return magic === 'divine' && !!slots[entry?.levels[spellList] ?? -1];
  });
}

function lacks(table: Table, creature: Creature, { feats, spells, maker, casterLevel: least }: Recipe): string[] {
  const stats = table.stats(creature);
  const level = casterLevel(stats).total;
  return [
    ...feats.filter((feat) => !stats.features.has(featureId(feat))),
    ...(level < least ? [`caster level ${least}`] : []),
    ...spells
      .filter((names) => !names.some((name) => canCast(table, creature, name)))
      .map((names) => names.join(' or ').toLowerCase()),
    ...maker.filter((need) => !qualifies(stats, need)).map(({ says }) => `a maker who ${says}`),
  ];
}

function objectToCrafting(table: Table, creature: Creature, title: string, recipe: Recipe): void {
  const lacking = lacks(table, creature, recipe);
  if (lacking.length > 0)
    overrule(table, creature, `“${title}” needs ${listed(lacking)}, which ${creature.name} may lack.`);
  if (creature.timers.some(({ kind }) => kind === CRAFTING))
    overrule(table, creature, `${creature.name} is at work on another item, and the book allows one at a time.`);
  const spare = creature.xp - bookLevels.at(characterLevel(creature.sheet));
  if (creature.role === 'pc' && recipe.cost.xp > spare)
    overrule(
      table,
      creature,
      `It costs ${grouped(recipe.cost.xp)} XP, and ${creature.name} can spare ${grouped(Math.max(0, spare))} without losing a level.`,
    );
}

export const craftingCommands = {
  /** Gold and experience are paid at the start. An item that it `improves` is on the bench until the work is done. */
  'gear.craft': command(
    { creature: id, item: z.object(ownedFields), improves: id.optional(), payer: z.enum(['purse', 'own']).optional() },
    (table, { item, improves, payer, ...input }) => {
      const creature = table.creature(input.creature);
      const had = improves === undefined ? undefined : inFull(table.rules, table.snapshot(ownedBy(creature, improves)));
      const title = titleOf(item);
      const recipe = recipeOf(item, item.quantity, had);
      if (!recipe || recipe.cost.gold <= 0) refuse(`“${title}” has no ${had ? 'new ' : ''}magic that can be crafted.`);
      objectToCrafting(table, creature, title, recipe);
      const { cost, days } = recipe;
      const copper = Math.round(cost.gold * 100);
      if (payer === 'own') payFromOwn(table, creature, copper);
      if (payer === 'purse') pay(table, cost.gold, `making of “${title}”`);
      setXp(table, creature, Math.max(0, creature.xp - cost.xp), `Making “${title}”`);
      if (had) takeItem(table, creature, had, Infinity);
      const data = JSON.parse(JSON.stringify(item)) as Timer['data'];
      schedule(table, creature, {
        kind: CRAFTING,
        label: `“${title}” is finished`,
        due: after(table, days * DAY),
        data,
      });
      table.log?.(
        'plain',
        `${creature.name} starts on “${title}”: ${gold(copper)}, ${grouped(cost.xp)} XP and ${plural(days, 'day')}.`,
      );
      return `Craft “${title}”`;
    },
  ),
};

export const craftingTimers: Timers = {
  [CRAFTING]({ table, creature, timer }) {
    const item = table.snapshot(timer.data) as unknown as Owned;
    giveItem(table, creature, item);
    table.log?.('cue', `${creature.name} finishes “${titleOf(item)}”.`);
  },
};
