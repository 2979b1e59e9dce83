import { creatureChanged } from '../../engine/table';
import { formulaName } from '../../formula/names';
import { isOfKind } from '../../rules/creature/provenance';
import { effectArriving, effectEnded, type NewEffect } from '../../rules/points/effects';
import { describe, question, type ContextValues } from './description';

const values: ContextValues<{ effect: NewEffect | null }> = {
  effect_: [
    'It is this effect, condition or kind of effect: effect_haste, effect_stunned, effect_spell',
    ({ effect }, _, rest) =>
      !!effect && (formulaName(effect.key) === rest || isOfKind(effect, rest.replaceAll('_', '-'))),
  ],
};

export const effects = [
  describe(effectArriving, {
    values,
    events: [{ label: 'is about to gain an effect or a condition', stage: 'alter', applies: ({ effect }) => !!effect }],
    fields: [
      {
        case: 'rounds',
        label: 'Rounds that an effect or a condition with a duration lasts',
        book: 'An effect lasts as long as what caused it says.',
        start: 'rounds',
        worked: 'with dice',
        values: { rounds: ['The rounds so far', ({ table, effect }) => (effect?.ends?.at ?? 0) - table.state.now] },
        stage: 'alter',
        applies: ({ effect }) => !!effect?.ends,
        set(arrival, rounds) {
          const { table, effect } = arrival;
          if (effect)
            arrival.effect = { ...effect, ends: { ...effect.ends, at: table.state.now + Math.max(0, rounds) } };
        },
      },
      question(
        'holds',
        'immunity',
        'An effect or a condition takes hold',
        'Only an immunity keeps an effect off.',
        (arrival, yes) => {
          if (yes) return;
          arrival.table.log?.('plain', `${arrival.effect?.name} has no hold on ${arrival.creature.name}.`);
          arrival.effect = null;
        },
        { applies: ({ effect }) => !!effect },
      ),
    ],
  }),
  describe(effectEnded, { values, events: [{ label: 'has an effect or a condition end' }] }),
  describe(creatureChanged, { events: [{ label: 'has its statistics change in any way' }] }),
];
