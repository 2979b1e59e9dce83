import { featuresFrom } from '../../model/feature-text';
import type { EffectRecipe } from '../../model/power';
import type { RollTable } from '../../model/roll-table';
import { inflict, lasting } from './rows';

const grounded: Partial<EffectRecipe> = { conditions: ['prone'], features: featuresFrom('cannot stand') };

export const criticalTable: RollTable = {
  die: 20,
  rows: [
    { from: 0, to: 0, title: 'Dazed', text: 'The blow leaves it reeling.', outcomes: inflict('dazed', '1d4') },
    { from: 1, to: 2, key: 'trip', title: 'An opening to trip' },
    { from: 3, to: 5, key: 'disarm', title: 'An opening to disarm' },
    { from: 6, to: 7, key: 'sunder', title: 'An opening to sunder' },
    { from: 8, to: 9, title: 'Stunned', outcomes: inflict('stunned', '1d4') },
    {
      from: 10,
      to: 10,
      key: 'hamstring',
      title: 'Hamstrung',
      text: 'It goes down, and stays down until the wound is healed.',
      outcomes: lasting({ key: 'hamstrung', name: 'Hamstrung', ...grounded }),
    },
    {
      from: 11,
      to: 12,
      title: 'A leg lost',
      text: 'The leg is cut through or smashed.',
      outcomes: lasting({ key: 'leg-lost', name: 'Leg lost', ...grounded }),
    },
    {
      from: 13,
      to: 14,
      title: 'An arm lost',
      text: 'Whatever that hand held falls with it.',
      outcomes: lasting({
        key: 'arm-lost',
        name: 'Arm lost',
        summary: 'It has one hand fewer for a weapon or shield.',
      }),
    },
    {
      from: 15,
      to: 15,
      key: 'eye',
      title: 'An eye lost',
      outcomes: lasting({ key: 'eye-lost', name: 'Eye lost', summary: 'Losing the other would blind it.' }),
    },
    { from: 16, to: 16, key: 'eyes', title: 'Both eyes lost', outcomes: inflict('blinded') },
    {
      from: 17,
      to: 17,
      key: 'gut',
      title: 'Gut wound',
      text: 'It bleeds every round until the wound is healed.',
      outcomes: lasting(
        {
          key: 'gut-wound',
          name: 'Gut wound',
          eachTurn: { outcomes: [{ kind: 'damage', amount: '1d4', type: 'untyped' }] },
        },
        '20',
      ),
    },
    { from: 18, to: 18, key: 'knockout', title: 'Knocked out', outcomes: inflict('unconscious', '1d4') },
    {
      from: 19,
      to: 19,
      key: 'throat',
      title: 'Throat wound',
      text: 'It dies when the time runs out, unless the wound is healed.',
      outcomes: lasting({ key: 'throat-wound', name: 'Throat wound' }, '4'),
    },
    { from: 20, to: 20, key: 'head', title: 'Beheaded or brained', text: 'Death is instant.' },
  ],
};
