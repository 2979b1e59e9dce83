import { chunk } from 'es-toolkit';
import { upTo } from '../../model/burden-limits';
import type { Feature } from '../../model/feature';
import type { Defenses } from '../../model/modifier';
import type { Part } from '../../model/part';
import { defending, modifierParts, type ModifierRecipe } from '../../model/passive-features';
import type { Power } from '../../model/power';
import type { RecordStep } from './records';

/** The fields in which version 1's traits and feats said what they gave. */
interface Giver {
  reduction?: { amount: string; bypass: string[][] };
  spellResistance?: string;
  modifiers?: ModifierRecipe[];
  defenses?: Defenses;
  powers?: Power[];
  armor?: Parameters<typeof upTo>[0];
  load?: Parameters<typeof upTo>[1];
  features?: Feature[];
}

function partsOf({ modifiers, defenses, reduction, spellResistance, powers = [] }: Giver): Part[] {
  const defense = (given: Defenses, amount?: string) => defending(given, amount).parts ?? [];
  return [
    ...modifierParts(modifiers),
    ...(defenses ? defense(defenses) : []),
    ...(reduction ? defense({ reduction: [{ ...reduction, amount: 0 }] }, reduction.amount) : []),
    ...(spellResistance ? defense({ spellResistance: 0 }, spellResistance) : []),
    ...powers.map((power): Part => ({ kind: 'power', power })),
  ];
}

/** A feature holds at most this many parts. */
const MOST_PARTS = 100;

const featuresOf = (giver: Giver): { features?: Feature[] } => {
  const added = chunk(partsOf(giver), MOST_PARTS).map((parts) => ({ parts }));
  return added.length > 0 ? { features: [...(giver.features ?? []), ...added] } : {};
};

export const passiveContent: RecordStep = (record, key) => {
  if (key !== 'traits' && key !== 'feats') return record;
  const { modifiers, defenses, reduction, spellResistance, powers, armor, load, ...rest } = record as Giver;
  const condition = upTo(armor, load);
  return { ...rest, ...featuresOf(record), ...(condition && { condition }) };
};
