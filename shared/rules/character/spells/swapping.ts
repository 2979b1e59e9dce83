import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { SpellChoices } from '../../../model/item';
import { listed } from '../../../model/words';
import { overrule } from '../../fight/acting';
import { spellSwaps } from '../../points/powers';

const SWAPS_AT: Record<string, (level: number) => boolean> = {
  Bard: (level) => level >= 5 && level % 3 === 2,
  Sorcerer: (level) => level >= 4 && level % 2 === 0,
};

/** Counts each spell that a spontaneous caster forgets against the level's swaps. Beyond those it is the DM's call. */
export function forgetSpells(table: Table, creature: Creature, className: string, { known }: SpellChoices): void {
  const casting = creature.sheet.spellcasting.find((each) => each.className === className);
  const levels = creature.build?.levels.filter((level) => level.className === className) ?? [];
  const newest = levels.at(-1);
  if (!casting?.mostKnown || !newest) return;
  const { count, highest } = table.rules.pipe(spellSwaps, {
    creature,
    className,
    count: Number(SWAPS_AT[className]?.(levels.length) ?? false),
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
