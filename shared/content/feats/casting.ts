import { add, offer, type Tally } from '../../engine/points';
import { term } from '../../engine/stacking';
import type { FeatureDefinition } from '../../features/definition';
import { featureId } from '../../model/feature-text';
import { metamagicKnown, powerDc, resistanceCheck, type PowerContext } from '../../rules/points/powers';
import { metamagic } from './metamagic';

/** A bonus for each time that the feat is taken. With `bySchool`, only on the powers of the school chosen. */
const bonusTo = (name: string, point: Tally<PowerContext>, amount: number, bySchool = false): FeatureDefinition => ({
  id: featureId(name),
  name,
  changes: ({ choice = '' }, times) => [
    add(point, ({ power }) => (!bySchool || power.tags?.includes(choice)) && term(amount * times, name)),
  ],
});

export const castingFeatFeatures: FeatureDefinition[] = [
  bonusTo('Spell Focus', powerDc, 1, true),
  bonusTo('Greater Spell Focus', powerDc, 1, true),
  bonusTo('Spell Penetration', resistanceCheck, 2),
  bonusTo('Greater Spell Penetration', resistanceCheck, 2),
  { id: 'improved-counterspell', name: 'Improved Counterspell', parts: [{ kind: 'flag', flag: 'counters-by-school' }] },
  ...Object.values(metamagic).map(({ id, name }) => ({
    id: featureId(name),
    name,
    changes: () => [offer(metamagicKnown, id)],
  })),
];
