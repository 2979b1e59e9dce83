import { on } from '../../../../engine/points';
import { detach } from '../../../../rules/creature/effects';
import { YET_TO_ACT } from '../../../../rules/fight/surprise';
import { turnStarted } from '../../../../rules/points/fight';
import { ability } from '../../abilities/ability';
import { othersInFight } from '../../abilities/toolkit';
import { domination, power } from '../../special-attacks';

export const formianHiveMind = ability({
  name: 'Hive mind',
  of: 'Formian',
  nature: 'Ex',
  kind: 'quality',
  description:
    'Within 50 miles of their queen, formians know whatever one of them knows of a danger. None in a group is flat-footed unless all are, nor flanked unless all are.',
  leftToDm: ['Switch on flanking only if every formian in the group is flanked.'],
  changes: () => [
    on(turnStarted, (turn) => {
      for (const other of othersInFight(turn))
        if (turn.table.stats(other).features.has('formian-hive-mind'))
          detach(turn.table, other, ({ key }) => key === YET_TO_ACT);
    }),
  ],
});

export const workersCure = ability({
  name: 'Cure serious wounds',
  of: 'Formian Worker',
  nature: 'Sp',
  kind: 'quality',
  description: 'Eight workers that each spend a full round heal a creature of 3d8+7 damage.',
  powers: () =>
    power('Cure serious wounds, by eight workers', [{ kind: 'heal', amount: '3d8+7' }], {
      aim: 'ally',
      range: 'touch',
      action: 'full-round',
      level: 3,
      casterLevel: 7,
      tags: ['healing'],
    }),
});

export const workersMend = ability({
  name: 'Make whole',
  of: 'Formian Worker',
  nature: 'Sp',
  kind: 'quality',
  description: 'Three workers that each spend a full round mend an object, as by the spell at caster level 7.',
});

export const taskmasterRule = ability({
  name: 'Dominate monster',
  of: 'Formian Taskmaster',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 17 },
  description:
    'The taskmaster dominates any creature up to Large size, as by the spell at caster level 10, and holds four at a time. Whoever saves is safe from it for a day. The DC rests on Charisma.',
  leftToDm: ['It holds no more than four creatures at a time.'],
  powers: ({ dc }) => ({ ...domination(dc, 10), range: { feet: 50 }, affects: 'size <= 1', onceADay: true }),
});

export const dominatedCreature = ability({
  name: 'Dominated creature',
  nature: 'Ex',
  description: 'A taskmaster always has a slave with it: any creature of CR 4 that is no formian.',
});
