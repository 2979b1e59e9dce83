// Deeds that change a creature for good.
import type { Timers } from '../../../engine/house-rule';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { modifying } from '../../../model/passive-features';
import { DAY } from '../../../model/time';
import { statNames, type Ability } from '../../../model/vocabulary';
import { rebuild } from '../../../rules/character/building/rebuild';
import { after, schedule } from '../../../rules/creature/agenda';
import { addEffect } from '../../../rules/creature/effects';
import { LASTING } from '../../../rules/creature/provenance';
import { rollSave } from '../../../rules/creature/statistics/checks';
import type { Deed } from './deed';

export function realign(table: Table, creature: Creature, alignment: string): void {
  if (creature.build) creature.build.alignment = alignment as typeof creature.build.alignment;
  else creature.sheet.alignment = alignment;
  rebuild(table, creature);
  table.log?.('cue', `${creature.name}’s alignment is now ${alignment}.`);
}

export const lastingDeeds: Record<string, Deed> = {
  study({ table, creature, item, params: { choice = '', amount = 1 } }) {
    schedule(table, creature, {
      kind: 'study',
      label: `“${item.name}” is read`,
      due: after(table, 6 * DAY),
      data: { choice, amount },
    });
  },
  'opposite-alignment'({ table, creature, owned, params: { amount = 15 } }) {
    if (rollSave(table, creature, 'will', amount, 'the helm')) return;
    const stats = table.stats(creature);
    const opposite = (one: string, other: string) =>
      (stats.answersTo(`vs ${one}`) ? other : stats.answersTo(`vs ${other}`) ? one : 'n').charAt(0).toUpperCase();
    const initials = opposite('lawful', 'chaotic') + opposite('good', 'evil');
    const extremes = { CE: 'Chaotic evil', LE: 'Lawful evil', CG: 'Chaotic good', LG: 'Lawful good' };
    realign(table, creature, initials === 'NN' ? table.choose(null, 'To which extreme?', extremes) : initials);
    owned.activations = [];
  },
};

export const studyTimers: Timers = {
  study({ table, creature, timer }) {
    const { choice, amount } = timer.data as { choice: Ability; amount: number };
    const features = [modifying([{ stat: choice, type: 'inherent', amount }])];
    addEffect(table, creature, {
      key: `inherent-${choice}-${amount}`,
      name: `+${amount} inherent ${statNames[choice]}`,
      tags: [LASTING],
      features,
      ends: null,
    });
  },
};
