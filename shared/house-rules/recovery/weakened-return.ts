import { defineHouseRule } from '../../engine/house-rule';
import { offer, replace } from '../../engine/points';
import { choice, integer } from '../../engine/settings';
import type { Creature } from '../../model/creature';
import { HOUR } from '../../model/time';
import { plural } from '../../model/words';
import { badges } from '../../rules/points/offers';
import type { TableContext } from '../../rules/points/injury';
import { lastingConstitution } from '../../rules/downtime/return/return-to-life';
import { returnCost } from '../../rules/points/return';
import { rollSave } from '../../rules/creature/statistics/checks';
import { after, schedule, unschedule } from '../../rules/creature/agenda';

const ID = 'weakened-return';

/** The timer carries the points that can still be won back, so they outlast another death and the rule itself. */
const toRegain = ({ timers }: Creature) => Number(timers.find(({ kind }) => kind === ID)?.data ?? 0);

function awaitSave({ table, creature }: TableContext, points: number, { dc, hours }: { dc: number; hours: number }) {
  unschedule(creature, ({ kind }) => kind === ID);
  if (points === 0) return;
  const label = `Fortitude DC ${dc} to regain Constitution`;
  schedule(table, creature, { kind: ID, label, due: after(table, hours * HOUR), data: points });
}

function changeConstitution({ table, creature }: TableContext, by: number): void {
  creature.abilityLost.con = Math.max(0, (creature.abilityLost.con ?? 0) - by);
  table.changed(creature);
}

export const weakenedReturn = defineHouseRule({
  id: ID,
  title: 'A weakened return',
  kind: 'auto',
  presets: ['high-stakes'],
  book: 'Coming back from death costs a level, or 2 Constitution at 1st level. True resurrection costs nothing.',
  says: ({ loss, forGood, dc, hours, level }) =>
    `You come back from death with ${loss} less Constitution, ${level === 'adds' ? 'on top of' : 'in place of'} the lost level. Every ${plural(hours, 'hour')} a DC ${dc} Fortitude save wins back one point, until only ${Math.min(loss, forGood)} is missing: that never returns.`,
  ruling:
    'It replaces the lost level, and follows every spell, true resurrection too. A character whose Constitution would fall to 0 cannot return. Hit points and Fortitude follow Constitution, and no magic hurries the recovery.',
  settings: {
    loss: integer('Constitution lost', 4),
    forGood: integer('Points of it that never return', 1),
    dc: integer('Fortitude DC to regain a point', 15),
    hours: integer('Hours between saves', 24, { min: 1 }),
    level: choice('The book’s lost level', 'replaced', { replaced: 'Is replaced', adds: 'Is lost as well' }),
  },
  changes: (settings) => [
    replace(returnCost, (context) => {
      const { table, creature, spell } = context;
      const { loss } = settings;
      const regained = Math.max(0, loss - settings.forGood);
      const book = settings.level === 'adds' && spell.costsLevel ? context.table.rules.book(returnCost)(context) : null;
      // At 1st level the book's own price is 2 Constitution.
      const inAll = loss + (book && table.stats(creature).level === 1 ? 2 : 0);
      const frail = lastingConstitution(table, creature) <= inAll;
      return {
        says: `${book ? `${book.says}, and ` : ''}returns with ${loss} less Constitution, ${regained} of which can be regained`,
        obstacle: frail ? `${creature.name} has too little Constitution to lose ${inAll} more` : book?.obstacle,
        pay() {
          book?.pay();
          changeConstitution(context, -loss);
          table.log?.('harm', `${creature.name} is weakened by ${loss} Constitution, and can regain ${regained}.`);
          awaitSave(context, toRegain(creature) + regained, settings);
        },
      };
    }),
    offer(badges, ({ creature }) => (toRegain(creature) > 0 ? `${toRegain(creature)} Con to regain` : null)),
  ],
  timers: (settings) => ({
    [ID](context) {
      const { table, creature, timer } = context;
      const made = rollSave(table, creature, 'fort', settings.dc, 'the weakness of death');
      const left = Number(timer.data) - Number(made);
      if (made) {
        changeConstitution(context, 1);
        table.log?.('heal', `${creature.name} regains 1 Constitution, with ${left || 'no'} more to come.`);
      }
      awaitSave(context, left, settings);
    },
  }),
});
