import { stack, term } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Creature, Effect } from '../../model/creature';
import type { Provenance } from '../../model/provenance';
import { endEffect } from './effects';
import { CURSE, isFromSpell, isOfKind } from './provenance';
import { rollD20 } from './statistics/checks';

/** The check of whoever cast a spell. */
export function casterLevelCheck(
  table: Table,
  { source, casterLevel = 1 }: Provenance,
  label: string,
  dc: number,
): boolean {
  const caster = source === undefined ? undefined : table.state.creatures[source];
  const bonus = term(casterLevel, 'Caster level');
  const check = caster
    ? rollD20(table, caster, 'check', label, stack([bonus]), dc).result
    : stack([table.roll({ by: null, label, sides: 20, modifier: casterLevel, against: `DC ${dc}` }), bonus]);
  table.log?.('plain', `${label}: `, check, ` against DC ${dc}.`);
  return check.total >= dc;
}

const overcomes = (table: Table, spell: Provenance, { name }: Effect, dc: number) =>
  casterLevelCheck(table, spell, `Caster level check against ${name.toLowerCase()}`, dc);

/** Whether a curse on the creature keeps a healing spell from working. */
export function resistsHealing(table: Table, creature: Creature, spell: Provenance): boolean {
  if (!isFromSpell(spell) || !spell.descriptors?.includes('healing')) return false;
  const curse = table
    .snapshot(creature.effects)
    .find((effect) => effect.curseDc !== undefined && !overcomes(table, spell, effect, effect.curseDc));
  if (curse) table.log?.('plain', `${curse.name} keeps the spell from working on ${creature.name}.`);
  return !!curse;
}

function breakCurse(table: Table, creature: Creature, curse: Effect, spell: Provenance): void {
  const { id, name, curseDc, tags } = curse;
  if (curseDc === undefined) {
    // A curse that no spell laid has its own terms, such as lycanthropy's three days.
    const special = isFromSpell(spell) && !isFromSpell(curse);
    const question = `${name}: can this spell break it?`;
    if (!special || table.choose(null, question, { no: 'No', yes: 'Yes' }) === 'yes') endEffect(table, creature, id);
    return;
  }
  if (isFromSpell(spell) && !overcomes(table, spell, curse, curseDc)) return;
  const held = creature.effects.find((each) => each.id === id) as Effect;
  delete held.curseDc;
  held.tags = tags?.filter((tag) => tag !== CURSE);
  table.changed(creature);
  table.log?.('heal', `The curse on ${creature.name} is broken, and ${name.toLowerCase()} can now be cured.`);
}

/** Ends the effects that these words name. One that is a curse too is cured only once the curse is broken. */
export function cure(table: Table, creature: Creature, words: readonly string[], by: Provenance): void {
  for (const effect of table.snapshot(creature.effects)) {
    if (!words.some((word) => isOfKind(effect, word))) continue;
    if (isOfKind(effect, CURSE) && words.includes(CURSE)) breakCurse(table, creature, effect, by);
    else if (effect.curseDc === undefined && !(isOfKind(effect, CURSE) && isFromSpell(effect)))
      endEffect(table, creature, effect.id);
    else table.log?.('cue', `${effect.name} cannot be cured until the curse on ${creature.name} is broken.`);
  }
}
