// The code of the powers of clairsentience.
import { add, offer, on, stage } from '../../../../engine/points';
import { term } from '../../../../engine/stacking';
import type { FeatureDefinition } from '../../../../features/definition';
import type { Params } from '../../../../model/feature';
import { saves } from '../../../../model/vocabulary';
import { effectWith } from '../../../../rules/creature/effects';
import { dealDamage, harmOf } from '../../../../rules/creature/injury/damage';
import { OFF_GUARD, offGuard } from '../../../../rules/creature/statistics/armor-class';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { powerArriving, type Arrival } from '../../../../rules/points/abilities';
import { turnStarted } from '../../../../rules/points/fight';
import { rerolls } from '../../../../rules/points/offers';
import { statistic } from '../../../../rules/points/statistics';
import { stopArrival } from '../../../spells/abjuration/ward-rules';
import { paramsOf, remember } from '../../../spells/standing/memory';

const CHANCE = 'second-chance';

function springTrap(arrival: Arrival, { dc }: Params): void {
  const { table, creature, use } = arrival;
  if (!use.user || use.user === creature || !use.power.tags?.includes('scrying')) return;
  table.log?.('cue', `${creature.name} knows that someone is scrying.`);
  const saved = rollSave(table, use.user, 'will', Number(dc), 'a remote view trap', ['psionic', 'electricity']);
  const shock = table.rollFormula(creature, 'Remote view trap', saved ? '4d6' : '8d6');
  dealDamage(harmOf(table, use.user, 'a remote view trap', shock, 'electricity'));
  if (!saved) stopArrival(arrival, 'The trap');
}

function whileAware({ amount = 1 }: Params) {
  const insight = term(amount, 'Defensive precognition', 'insight');
  return [
    add(statistic.ac, ({ situation }) => !situation(OFF_GUARD) && insight),
    ...saves.map((save) => add(statistic[save], ({ stats }) => !offGuard(stats) && insight)),
  ];
}

export const senseFeatures: FeatureDefinition[] = [
  { id: 'needs-awareness', name: 'Defensive precognition', changes: whileAware },
  {
    id: 'view-trap',
    name: 'Remote view trap',
    changes: (params) => [stage(powerArriving, 'answer', (arrival) => springTrap(arrival, params))],
  },
  {
    id: CHANCE,
    name: 'Second chance',
    changes: () => [
      offer(rerolls, {
        label: 'Second chance',
        summary: 'Once a round. The second roll stands.',
        isLeft: (creature) => !paramsOf(effectWith(creature, CHANCE), CHANCE).used,
        spend: (table, creature) => remember(table, creature, CHANCE, { used: 1 }),
      }),
      on(turnStarted, ({ table, creature }) => remember(table, creature, CHANCE, { used: 0 })),
    ],
  },
  {
    id: 'open-to-gazes',
    name: 'Ubiquitous vision',
    changes: () => [
      stage(powerArriving, 'answer', (arrival) => {
        const { resolution, use } = arrival;
        if (!resolution.save || use.power.passive !== 'gaze') return;
        const modifiers = [...(resolution.save.modifiers ?? []), { amount: -4, label: 'Ubiquitous vision' }];
        arrival.resolution = { ...resolution, save: { ...resolution.save, modifiers } };
      }),
    ],
  },
];
