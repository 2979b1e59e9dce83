import { subtypeDefenses } from './tables/type-traits';
import type { Sheet } from './sheet';
import { reductionText } from './words';

/** A sheet's defences, as a stat block would print them. */
export function defensesText({ defenses, subtypes }: Pick<Sheet, 'defenses' | 'subtypes'>): string {
  const { reduction = [], resistances = {} } = defenses;
  const all = [defenses, ...subtypes.map((subtype) => subtypeDefenses.get(subtype))];
  const gathered = (kind: 'immunities' | 'vulnerabilities') => [...new Set(all.flatMap((each) => each?.[kind] ?? []))];
  const [immunities, vulnerabilities] = [gathered('immunities'), gathered('vulnerabilities')];
  const resisted = Object.entries(resistances).map((pair) => pair.join(' '));
  return [
    ...reduction.map((each) => `DR ${reductionText(each)}`),
    defenses.spellResistance && `SR ${defenses.spellResistance}`,
    defenses.regeneration && `regeneration ${defenses.regeneration.amount}`,
    defenses.fastHealing && `fast healing ${defenses.fastHealing}`,
    resisted.length > 0 && `resists ${resisted.join(', ')}`,
    immunities.length > 0 && `immune to ${immunities.join(', ')}`,
    vulnerabilities.length > 0 && `vulnerable to ${vulnerabilities.join(', ')}`,
  ]
    .filter(Boolean)
    .join('; ');
}
