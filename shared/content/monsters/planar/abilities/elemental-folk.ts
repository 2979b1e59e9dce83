import { on } from '../../../../engine/points';
import { isCudgel } from '../../../../model/tables/weapons';
import { HOUR } from '../../../../model/time';
import { endEffects } from '../../../../rules/creature/effects';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { turnStarted } from '../../../../rules/points/fight';
import { loseWeapon } from '../../../../rules/resolution/attacks/arms';
import { spend, spentOf, usesKey } from '../../../../rules/resolution/powers/resources';
import { damage } from '../../../spells/notation';
import { mist } from '../../../spells/transmutation/bodies';
import { ability } from '../../abilities/ability';
import { radius } from '../../abilities/targets';
import { effectOn, inflict, toggle, whenStruck } from '../../abilities/toolkit';
import { effect, inflicts, lingering, power, save } from '../../special-attacks';
import { burns, inflictSpell, onlyWhen, whileHolding } from './helpers';

export const heat = ability({
  name: 'Heat',
  nature: 'Ex',
  figures: { dice: '1d6', when: '' },
  description:
    'The creature’s blows deal the fire damage given as well, and its metal weapons carry the heat. An efreeti also deals it in each round that it holds a foe, and a thoqqua to whoever touches it.',
  changes: ({ dice, when }) =>
    when === 'holding'
      ? [whileHolding((hold) => inflict(hold, burns('Heat', dice)))]
      : when === 'touched'
        ? [whenStruck('body', (struck) => inflict(struck, burns('Heat', dice)))]
        : [],
  playedBy: 'book',
});

export const combustion = ability({
  name: 'Combustion',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 12 },
  description:
    'Whoever the magmin touches makes a Reflex save or takes 1d8 more fire damage, then and in each of 1d4+2 rounds. Its touch lights whatever can burn. The DC rests on Constitution.',
  powers: ({ dc }) =>
    power('Combustion', [damage('1d8', 'fire'), lingering('Combustion', [damage('1d8', 'fire')], '1d4+2')], {
      ...save('ref', dc),
      tags: ['fire'],
    }),
});

export const fieryAura = ability({
  name: 'Fiery aura',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 12 },
  description:
    'In each round, everyone within 20 feet makes a Fortitude save or takes 1d6 fire damage. The DC rests on Constitution.',
  powers: ({ dc }) => ({ ...burns('Fiery aura', '1d6'), ...save('fort', dc), passive: 'aura', area: radius(20) }),
});

export const meltWeapons = ability({
  name: 'Melt weapons',
  nature: 'Ex',
  kind: 'quality',
  dcAbility: 'con',
  figures: { dc: 12 },
  description:
    'A metal weapon that hits the creature melts unless it makes a Fortitude save, for which it uses its wielder’s bonus. The DC rests on Constitution.',
  changes: ({ dc }) => [
    whenStruck('weapon', ({ table, target, strike }) => {
      if (
        isCudgel(strike.blow.weapon) ||
        rollSave(table, target, 'fort', dc, `the heat, for the ${strike.blow.attack.name.toLowerCase()}`)
      )
        return;
      loseWeapon(table, target, strike.blow, 'melted', 'never');
      strike.endsRoutine = true;
    }),
  ],
});

export const smokeForm = ability({
  name: 'Smoke form',
  nature: 'Su',
  kind: 'quality',
  description:
    'As a free action, once a round, the belker turns to smoke as by gaseous form or back again. It still flies at 50 feet. It has 20 rounds of that a day.',
  changes: () => [
    ...toggle(
      'Turn to smoke',
      'Turn solid',
      { key: 'smoke-form', name: 'Smoke form', features: mist().filter(({ id }) => id !== 'drifting') },
      'free',
    ),
    on(turnStarted, ({ table, creature }) => {
      const key = usesKey({ key: 'smoke-form' });
      if (!effectOn(creature, 'smoke-form')) return;
      spend(creature, key);
      if (spentOf(creature, key) >= 20) endEffects(table, creature, ['smoke-form']);
    }),
  ],
});

export const smokeClaws = ability({
  name: 'Smoke claws',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 14 },
  description:
    'As smoke, the belker surrounds one Medium or smaller foe, which provokes nothing. The foe makes a Fortitude save or breathes it in, and takes 3d4 damage in each round until it coughs it out with another. The DC rests on Constitution.',
  powers: ({ dc }) =>
    power(
      'Smoke claws',
      [
        damage('3d4'),
        effect('Smoke claws', {
          tags: ['fight'],
          eachTurn: { save: { kind: 'fort', dc, ends: true }, outcomes: [damage('3d4')] },
        }),
      ],
      { ...save('fort', dc), affects: 'living and size <= 0' },
    ),
  changes: () => [
    onlyWhen('smoke-claws', ({ creature }) => !!effectOn(creature, 'smoke-form'), 'has not turned to smoke.'),
  ],
});

export const improvedTracking = ability({
  name: 'Improved tracking',
  nature: 'Ex',
  kind: 'quality',
  description: 'The creature follows a trail with Spot in place of Survival.',
});

export const changeSize = ability({
  name: 'Change size',
  nature: 'Sp',
  dcAbility: 'cha',
  figures: { dc: 13, hourly: 0 },
  description:
    'Twice a day a genie enlarges or reduces a creature, or itself, as by enlarge person or reduce person. A Fortitude save negates that, and the DC rests on Charisma. An earth mephit enlarges only itself, once an hour. It counts as a 2nd-level spell.',
  powers: ({ hourly }) =>
    power(
      'Change size',
      [],
      hourly ? { aim: 'self', recharge: `${HOUR}`, level: 2 } : { aim: 'ally', range: 'close', uses: 2, level: 2 },
    ),
  landed(landed, { dc, hourly }) {
    const { table, creature, target } = landed;
    const way = hourly ? 'Enlarge' : table.choose(creature, 'Which way?', { Enlarge: 'Larger', Reduce: 'Smaller' });
    inflictSpell(landed, `${way} person`, {
      origin: 'spell-like',
      castingTime: undefined,
      casterLevel: landed.use.casterLevel,
      ...(target === creature && { affects: undefined }),
      ...(target.side !== creature.side && { ...save('fort', dc), aim: undefined }),
    });
  },
});

export const elementalEndurance = ability({
  name: 'Elemental endurance',
  nature: 'Ex',
  kind: 'quality',
  description:
    'A janni lasts 48 hours on an elemental plane. After that it takes 1 damage in each hour until it goes home.',
});

export const electricityRay = ability({
  name: 'Electricity ray',
  nature: 'Su',
  playedBy: 'book',
  description: 'Once a round the creature shoots a ray from its tail, as a ranged touch attack out to 50 feet.',
});

export const inkStream = ability({
  name: 'Ink stream',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 13 },
  description:
    'Out of water the ink is a 30-foot stream, which blinds one foe for 1 round unless it makes a Reflex save. The DC rests on Constitution.',
  powers: ({ dc }) => ({
    ...inflicts('Ink stream', 'ref', dc, 'blinded', '1'),
    range: { feet: 30 },
    action: 'free',
    recharge: '10',
    pool: 'ink-cloud',
  }),
});
