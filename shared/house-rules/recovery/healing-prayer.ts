import { defineHouseRule } from '../../engine/house-rule';
import { offer, on } from '../../engine/points';
import { integer } from '../../engine/settings';
import { stack, term } from '../../engine/stacking';
import type { Effect } from '../../model/creature';
import { HOUR, MINUTE } from '../../model/time';
import { plural } from '../../model/words';
import { actions } from '../../rules/points/offers';
import { addEffect, detach, endEffects } from '../../rules/creature/effects';
import { hindrance } from '../../rules/fight/acting';
import { enteredFight } from '../../rules/points/fight';
import { heal } from '../../rules/creature/injury/healing';
import { isGone } from '../../rules/creature/injury/life';
import { rested } from '../../rules/points/rest';
import { after, runningFight } from '../../rules/creature/agenda';
import { hasLevelsAs } from '../../rules/creature/classes';
import { leaveFights, runClock } from '../../rules/downtime/time/clock';

const ID = 'healing-prayer';
const isPrayer = ({ key }: Effect) => key === ID;

export const healingPrayer = defineHouseRule({
  id: ID,
  title: 'The healing prayer',
  kind: 'tool',
  presets: ['young-lords'],
  book: 'A cleric heals only by spells.',
  says: ({ minutes, feet }) =>
    `Just before an extended rest, a cleric can pray for ${plural(minutes, 'minute')}. The cleric and any chosen allies within ${feet} feet then wake at full hit points.`,
  ruling:
    'The prayer serves for one rest. It is lost if a fight comes first, or if that rest has not ended in time. It counts as natural healing.',
  settings: {
    minutes: integer('Minutes that the rite takes', 10, { min: 1 }),
    feet: integer('Its reach in feet', 60),
    hours: integer('Hours within which the rest must end', 25, { min: 1 }),
  },
  changes: ({ minutes, feet, hours }) => [
    offer(actions, {
      id: ID,
      label: 'Healing prayer',
      group: 'Rest',
      summary: `The cleric and chosen allies, within ${feet} ft, wake from the next rest at full hit points. Takes ${plural(minutes, 'minute')}.`,
      when: ({ table, stats }) =>
        hasLevelsAs(stats, 'cleric') && !runningFight(table.state) && !hindrance(stats, 'standard'),
      run({ table, creature }) {
        const allies = table.state.party
          .map((id) => table.creature(id))
          .filter((each) => each !== creature && !isGone(each) && !each.absent);
        const chosen = table.each(allies, (ally) =>
          table.choose(ally, 'Who shares in the prayer?', { yes: 'Shares', no: 'Does not' }) === 'yes' ? [ally] : [],
        );
        leaveFights(table);
        for (const each of [creature, ...chosen.flat()]) {
          detach(table, each, isPrayer);
          addEffect(table, each, {
            key: ID,
            name: 'Healing prayer',
            summary: 'Wakes from the next rest at full hit points.',
            ends: after(table, minutes * MINUTE + hours * HOUR),
          });
        }
        runClock(table, table.state.now + minutes * MINUTE);
      },
    }),
    on(enteredFight, ({ table, creature }) => endEffects(table, creature, [ID])),
    on(rested, ({ table, creature }) => {
      if (!creature.effects.some(isPrayer)) return;
      detach(table, creature, isPrayer);
      heal(table, creature, stack([term(creature.wounds, 'Healing prayer')]), false);
    }),
  ],
});
