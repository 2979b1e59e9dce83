import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { SpellChoices } from '../../../model/item';
import { listed } from '../../../model/words';
import { classCalled } from '../../creature/classes';
import { overrule } from '../../fight/acting';
import { spellSwaps } from '../../points/powers';
import { isLevelIn } from '../../../model/level-classes';

/** Counts each spell that a spontaneous caster forgets against the level's swaps. Beyond those it is the DM's call. */
export function forgetSpells(table: Table, creature: Creature, className: string, { known }: SpellChoices): void {
  const casting = creature.sheet.spellcasting.find((each) => each.className === className);
  const levels = creature.build?.levels.filter((level) => isLevelIn(level, className)) ?? [];
  const newest = levels.at(-1);
  if (!casting?.mostKnown || !newest) return;
  const { count, highest } = table.rules.pipe(spellSwaps, {
    creature,
    stats: table.stats(creature),
    className,
    count: Number(classCalled(table.stats(creature), className)?.swapsSpells?.includes(levels.length) ?? false),
    highest: casting.slots.length - 3,
  });
  const beyond: string[] = [];
  for (const { name, level } of casting.spells) {
    if (known.some((spell) => spell.name === name)) continue;
    if (level <= highest && (newest.swapped?.length ?? 0) < count) (newest.swapped ??= []).push(name);
    else beyond.push(name.toLowerCase());
  }
  if (beyond.length > 0)
    overrule(table, creature, `${creature.name} has no swap at this level that can take ${listed(beyond, 'or')}.`);
}
