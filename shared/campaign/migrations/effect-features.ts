import type { Feature } from '../../model/feature';
import type { Defenses } from '../../model/modifier';
import { defending, modifying, type ModifierRecipe } from '../../model/passive-features';
import type { RecordStep } from './records';

interface OldEffect {
  features?: Feature[];
  modifiers?: ModifierRecipe[];
  defenses?: Defenses;
  scaled?: { resistances?: Record<string, string>; spellResistance?: string; points?: string };
}

/** Version 1's effects and recipes had `modifiers`, `defenses` and `scaled` beside their features. */
export const effectFeatures: RecordStep = (record, key) => {
  const isEffect = key === 'suppressed' || ((key === 'effect' || key === 'effects') && typeof record.key === 'string');
  if (!isEffect) return record;
  const { modifiers, defenses, scaled = {}, ...rest } = record as OldEffect;
  const added = [
    ...(modifiers?.length ? [modifying(modifiers)] : []),
    ...(defenses ? [defending(defenses)] : []),
    ...Object.entries(scaled.resistances ?? {}).map(([type, amount]) =>
      defending({ resistances: { [type]: 0 } }, amount),
    ),
    ...(scaled.spellResistance ? [defending({ spellResistance: 0 }, scaled.spellResistance)] : []),
  ];
  return {
    ...rest,
    ...(added.length > 0 && { features: [...(rest.features ?? []), ...added] }),
    ...(scaled.points && { points: scaled.points }),
  };
};
