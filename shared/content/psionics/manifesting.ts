// What happens between picking a power and using it: its augments, and what they cost.
import { pick } from 'es-toolkit';
import type { Chapter } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { plural } from '../../model/words';
import { powerChosen, type PowerChoice } from '../../rules/points/powers';
import { pointsFor } from './definition';
import { costAt, isPsionic } from './draft';
import { psionicPower } from './powers';

/** The switch that counts how often a power's augment is bought. */
export const augmentKey = (index: number): string => `augment ${index + 1}`;

/** What a power has from whoever manifests it. */
const OF_MANIFESTER = ['origin', 'level', 'casterLevel', 'keyAbility', 'dc', 'uses', 'pool', 'takes'] as const;

function augment(choice: PowerChoice): void {
  const { table, power, switches } = choice;
  const definition = isPsionic(power) ? psionicPower(power.key) : undefined;
  if (!definition) return;
  const counts = definition.augments.map(({ most = 100 }, index) => Math.min(most, switches[augmentKey(index)] ?? 0));
  const extra = pointsFor(definition.augments, counts);
  if (extra === 0) return;
  choice.power = { ...definition.powerWith(counts), ...pick(power, OF_MANIFESTER) };
  table.log?.('plain', `${power.name} is augmented to ${plural(costAt(power.level ?? 1) + extra, 'power point')}.`);
}

export const manifesting: Chapter = { changes: [stage(powerChosen, 'shape', augment)] };
