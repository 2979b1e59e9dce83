// What the special attacks that follow from a hit or a hold have in common.
import { stage, type Change } from '../../../engine/points';
import type { FeatureDefinition } from '../../../features/definition';
import type { DamageType } from '../../../model/vocabulary';
import { dealDamage, harmOf } from '../../../rules/creature/injury/damage';
import { isGone } from '../../../rules/creature/injury/life';
import { hitScored, type Strike } from '../../../rules/points/attacks';
import type { ReadyBlow } from '../../../rules/resolution/attacks/blows';
import { usePower } from '../../../rules/resolution/powers/powers';
import type { Occasion } from './toolkit';

/** The creature's power of that key says what it does, if it has one. It is a weapon's damage, not a spell's. */
export function follow(
  { table, creature, target }: Occasion,
  key: string,
  type: DamageType,
  usual: () => string,
): void {
  if (isGone(target)) return;
  const { sheet } = table.stats(creature);
  const power = sheet.powers.find((each) => each.key === key);
  const [only, ...rest] = power?.outcomes ?? [];
  const printed = only?.kind === 'damage' && rest.length === 0 && !power?.save ? only.amount : undefined;
  if (power && !printed) return void usePower(table, creature, power, [target]);
  table.log?.('plain', `${creature.name} ${key}s ${target.name}.`);
  const amount = table.rollFormula(creature, `${key}: damage`, printed ?? usual());
  const harm = harmOf(table, target, `${creature.name}’s ${key}`, amount, type);
  harm.source = creature;
  harm.properties = sheet.subtypes;
  dealDamage(harm);
}

export const strengthAndAHalf = ({ table, creature }: Occasion): number =>
  Math.max(0, Math.floor(1.5 * table.stats(creature).modifier('str')));

/** A sheet may list it both as a feature and as a power, and it still comes once. */
export const onlyOnce: FeatureDefinition['combine'] = (all) => [{ dice: all.find(({ dice }) => dice)?.dice }];

export const isMarked =
  (id: string) =>
  (blow: ReadyBlow): boolean =>
    blow.features?.has(id) ?? false;

/** A hit lets the holder try a manoeuvre for free. The creature may have such a feature, or one of its attacks. */
export const leadsTo = (kind: Strike['leadsTo'][number], applies: (strike: Strike) => boolean): Change =>
  stage(hitScored, 'damage', (strike) => {
    if (!strike.situation('manoeuvre') && applies(strike)) strike.leadsTo = [...strike.leadsTo, kind];
  });
