// What an aboleth does to minds and skins.
import type { TimerContext } from '../../../../engine/house-rule';
import { on } from '../../../../engine/points';
import { modifying } from '../../../../model/passive-features';
import { DAY, HOUR, MINUTE } from '../../../../model/time';
import { after, schedule } from '../../../../rules/creature/agenda';
import { addEffect, detach, endEffect, endEffects } from '../../../../rules/creature/effects';
import { isGone } from '../../../../rules/creature/injury/life';
import { isLiving } from '../../../../rules/creature/injury/thresholds';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { strikeResolved } from '../../../../rules/points/attacks';
import type { TableContext } from '../../../../rules/points/injury';
import { ability } from '../../abilities/ability';
import { action, effectOn, whenKilled } from '../../abilities/toolkit';
import { effect, power, save } from '../../special-attacks';
import { bearersOf, endedBySpells, hurt } from './helpers';

const ENSLAVED = 'enslaved';

function awaitStruggle({ table, creature }: TableContext, dc: number): void {
  schedule(table, creature, { kind: ENSLAVED, label: 'Saves against enslavement', due: after(table, DAY), data: dc });
}

function struggle({ table, creature, timer }: TimerContext): void {
  if (!effectOn(creature, ENSLAVED)) return;
  if (rollSave(table, creature, 'will', Number(timer.data), 'enslavement', ['mind-affecting', 'compulsion']))
    endEffects(table, creature, [ENSLAVED]);
  else awaitStruggle({ table, creature }, Number(timer.data));
}

export const enslave = ability({
  name: 'Enslave',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 17 },
  description:
    'Three times a day, one living creature within 30 feet makes a Will save or obeys the aboleth’s thoughts, as by dominate person at caster level 16. It saves again each day. Remove curse frees it, and so does the aboleth’s death or a mile between them. The DC rests on Charisma.',
  powers: ({ dc }) =>
    power(
      'Enslave',
      [
        effect('Enslaved', {
          tags: ['curse', 'compulsion'],
          visible: false,
          features: [{ id: 'dominated', params: { dc } }],
        }),
      ],
      {
        ...save('will', dc),
        uses: 3,
        range: { feet: 30 },
        affects: 'living',
        casterLevel: 16,
        tags: ['compulsion', 'mind-affecting'],
      },
    ),
  landed: ({ table, target, saved }, { dc }) => void (saved || awaitStruggle({ table, creature: target }, dc)),
  changes: () => [
    whenKilled((death) => bearersOf(death, ENSLAVED).forEach(({ bearer, id }) => endEffect(death.table, bearer, id))),
  ],
  timers: { [ENSLAVED]: struggle },
});

export const abolethSlime = ability({
  name: 'Slime',
  of: 'Aboleth',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 19 },
  description:
    'Whoever a tentacle hits makes a Fortitude save, or over 1d4+1 minutes its skin turns to a clear membrane. Until then remove disease cures it. The DC rests on Constitution.',
  changes: ({ dc }) => [
    on(strikeResolved, ({ table, target, hit }) => {
      const isOpen =
        isLiving(table.stats(target)) && !isGone(target) && !table.stats(target).features.has('membrane-skin');
      if (!hit || !isOpen || rollSave(table, target, 'fort', dc, 'the slime')) return;
      const due = after(table, MINUTE * table.rollFormula(null, 'Minutes until the skin has changed', '1d4+1').total);
      addEffect(table, target, {
        key: 'changing-skin',
        name: 'Changing skin',
        tags: ['disease'],
        features: [{ id: 'membrane-skin' }],
        ends: null,
      });
      schedule(table, target, { kind: 'skin-changes', label: 'The skin becomes a membrane', due });
    }),
  ],
});

export const membraneSkin = ability({
  name: 'Membrane skin',
  kind: 'quality',
  description:
    'What an aboleth’s slime leaves. The creature has 1 less natural armor, if it has any, and takes 1d12 damage for every 10 minutes that it is not kept wet with cool, fresh water. Only heal or mass heal undoes it.',
  changes: () => [
    action('Spend 10 minutes dry', { cost: 'free', when: ({ creature }) => !!effectOn(creature, 'membrane') }, (dry) =>
      hurt(dry, 'Drying out', '1d12'),
    ),
    endedBySpells('membrane', ['heal', 'mass-heal']),
  ],
  timers: {
    'skin-changes'({ table, creature }) {
      if (!effectOn(creature, 'changing-skin')) return;
      const hasHide = table
        .stats(creature)
        .printed.standing('ac')
        .some((each) => each.term.type === 'natural armor' && each.term.amount > 0);
      const features = [
        { id: 'membrane-skin' },
        modifying(hasHide ? [{ stat: 'ac', type: 'natural armor', amount: -1 }] : []),
      ];
      detach(table, creature, ({ key }) => key === 'changing-skin');
      addEffect(table, creature, { key: 'membrane', name: 'Membrane skin', features, ends: null });
    },
  },
});

export const mucusCloud = ability({
  name: 'Mucus cloud',
  nature: 'Ex',
  kind: 'quality',
  dcAbility: 'con',
  figures: { dc: 19 },
  description:
    'Under water a foot of mucus surrounds it. Whoever breathes that in makes a Fortitude save or cannot breathe air for 3 hours, and would suffocate in 2d6 minutes out of the water. The DC rests on Constitution.',
  leftToDm: ['A victim that leaves the water suffocates in 2d6 minutes.'],
  powers: ({ dc }) =>
    power('Mucus cloud', [effect('Cannot breathe air', {}, `${3 * HOUR}`)], {
      ...save('fort', dc),
      action: 'free',
      affects: 'living',
      area: { shape: 'cloud', feet: 1 },
    }),
});
