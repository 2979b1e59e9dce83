import type { Chapter } from '../../../engine/house-rule';
import { offer, stage } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { classCalled, classesOf } from '../../creature/classes';
import { addEffect, endEffects } from '../../creature/effects';
import { hasLapsed, hasStrayed, isLapse, lapseKey } from '../../creature/lapses';
import { LASTING } from '../../creature/provenance';
import type { Stats } from '../../creature/statistics/stats';
import { overrule } from '../../fight/acting';
import { actions, badges } from '../../points/offers';
import { powerPrepared } from '../../points/powers';
import { pick } from '../../resolution/attacks/arms';

const former = (className: string) => `ex-${className.toLowerCase()}`;

export function objectToLapsed(table: Table, creature: Creature, className: string): void {
  const characterClass = classCalled(table.stats(creature), className);
  const isMember = creature.sheet.classes.some(({ name }) => name.toLowerCase() === className.toLowerCase());
  if (characterClass && isMember && hasLapsed(creature, characterClass))
    overrule(table, creature, `${creature.name} is an ${former(className)}, and gains no more levels in the class.`);
}

/** The classes whose code it keeps, and could break. */
const sworn = (stats: Stats) =>
  classesOf(stats).flatMap(({ characterClass }) =>
    characterClass.lapse === 'all' && !hasLapsed(stats.creature, characterClass) ? characterClass : [],
  );

function strayings(stats: Stats): string | null {
  const left = classesOf(stats).filter(({ characterClass }) => hasStrayed(characterClass, stats.sheet.alignment));
  return left.map(({ characterClass }) => `Ex-${characterClass.name.toLowerCase()}`).join(', ') || null;
}

export const lapses: Chapter = {
  changes: [
    offer(badges, strayings),
    offer(actions, {
      id: 'break-code',
      label: 'Fall from grace',
      group: 'Code of conduct',
      summary: 'It has broken its class’s code, and loses the class’s spells and abilities until it atones.',
      when: ({ stats }) => sworn(stats).length > 0,
      run({ table, creature }) {
        const broken = pick(table, creature, 'Of which class?', sworn(table.stats(creature)), ({ name }) => name);
        if (!broken) return;
        addEffect(table, creature, {
          key: lapseKey(broken.name),
          name: `Ex-${broken.name.toLowerCase()}`.slice(0, 200),
          summary: 'It has none of the class’s spells and abilities, and gains no level in it, until it atones.',
          tags: [LASTING, 'lapse'],
          ends: null,
        });
      },
    }),
    offer(actions, {
      id: 'atone',
      label: 'Atone',
      group: 'Code of conduct',
      summary: 'It gets back what its fall took.',
      when: ({ creature }) => creature.effects.some(isLapse),
      run: ({ table, creature }) => endEffects(table, creature, ['lapse']),
    }),
    stage(powerPrepared, 'power', ({ table, creature, casting, power }) => {
      if (!table.log || !creature || !casting || power.origin !== 'spell') return;
      const characterClass = classCalled(table.stats(creature), casting.className);
      if (characterClass?.lapse === 'all' && hasLapsed(creature, characterClass))
        overrule(table, creature, `${creature.name} is an ${former(casting.className)}, and has lost those spells.`);
    }),
  ],
};
