import { stage } from '../../../../engine/points';
import { adjusted } from '../../../../engine/stacking';
import { flagged } from '../../../../model/flags';
import { defending, modifying } from '../../../../model/passive-features';
import { HOUR } from '../../../../model/time';
import { runningFight } from '../../../../rules/creature/agenda';
import { healingIncoming } from '../../../../rules/points/injury';
import { damage } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { radius } from '../../abilities/targets';
import { effectOn, toggle } from '../../abilities/toolkit';
import { effect, power, reflexHalf } from '../../special-attacks';

export const healsInItsElement = ability({
  name: 'Fast healing',
  of: 'Mephit',
  nature: 'Ex',
  kind: 'quality',
  figures: { where: '' },
  brief: ({ where }) => `2, ${where}`,
  description:
    'A mephit heals 2 hit points a round, but only in the surroundings that its stat block names. It is taken to be in them until you say that it has left.',
  changes: () => [
    ...toggle(
      'Leave its element',
      'Return to its element',
      { key: 'out-of-its-element', name: 'Out of its element' },
      'free',
    ),
    stage(healingIncoming, 'alter', (healing) => {
      if (!healing.magical && runningFight(healing.table.state) && effectOn(healing.creature, 'out-of-its-element'))
        healing.amount = adjusted(healing.amount, 0, 'Out of its element');
    }),
  ],
});

export const lavaForm = ability({
  name: 'Lava form',
  nature: 'Sp',
  description:
    'Once an hour the mephit melts into a pool 3 feet across, with damage reduction 20/magic. It cannot attack or run, moves 10 feet, seeps through any crack and lights whatever can burn. It keeps its other spell-like abilities.',
  leftToDm: ['It cannot fly in this form.'],
  powers: () =>
    power(
      'Lava form',
      [
        effect('Lava form', {
          escape: { action: 'standard' },
          features: [
            defending({ reduction: [{ amount: 20, bypass: [['magic']] }] }),
            modifying([{ stat: 'speed', amount: -20 }]),
            { parts: flagged('cannot-attack') },
          ],
        }),
      ],
      { aim: 'self', recharge: `${HOUR}` },
    ),
});

export const parch = ability({
  name: 'Parch',
  nature: 'Sp',
  dcAbility: 'cha',
  figures: { dc: 14 },
  description:
    'Once a day the mephit dries out the living within 20 feet, for 2d8 damage or half on a Fortitude save. Plants and aquatic creatures save at −2. It counts as a 2nd-level spell.',
  powers: ({ dc }) =>
    power('Parch', [damage('2d8')], {
      save: {
        kind: 'fort',
        dc,
        half: true,
        modifiers: [{ amount: -2, label: 'It needs water', when: 'plant or aquatic' }],
      },
      area: radius(20),
      affects: 'living',
      uses: 1,
      level: 2,
      casterLevel: 6,
    }),
});

export const boilingRain = ability({
  name: 'Boiling rain',
  nature: 'Sp',
  dcAbility: 'cha',
  figures: { dc: 14 },
  description:
    'Once a day the mephit scalds the living in a 20-foot square, for 2d6 fire damage or half on a Reflex save. It counts as a 2nd-level spell.',
  powers: ({ dc }) =>
    power('Boiling rain', [damage('2d6', 'fire')], {
      ...reflexHalf(dc),
      area: { shape: 'other', note: 'a 20-foot square' },
      affects: 'living',
      uses: 1,
      level: 2,
      casterLevel: 6,
      tags: ['fire'],
    }),
});
