import { defineHouseRule } from '../../engine/house-rule';
import { on, replace } from '../../engine/points';
import { integer } from '../../engine/settings';
import { creatureChanged } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { HOUR } from '../../model/time';
import { figure, plural } from '../../model/words';
import { awaitNegativeLevel, removeNegativeLevels } from '../../rules/creature/injury/negative-levels';
import { saveAgainstDrain } from '../../rules/downtime/drain/negative-levels';
import { drainFallsDue, drainPenalties } from '../../rules/points/drain';
import type { TableContext } from '../../rules/points/injury';
import { unschedule } from '../../rules/creature/agenda';

const drained = (creature: Creature) => creature.negativeLevels.filter(({ kind }) => kind === 'drain');

/** Puts the saves on the clock one period apart, oldest first, starting a period from now. */
function lineUp({ table, creature }: TableContext, period: number): void {
  const levels = drained(creature);
  unschedule(creature, ({ data }) => levels.some(({ id }) => id === data));
  levels.forEach((level, place) => awaitNegativeLevel(table, creature, level, (place + 1) * period));
}

/** Keeps the saves a period apart as levels come and go, without putting off the next one. */
function spaceOut({ table, creature }: TableContext, period: number): void {
  const levels = drained(creature);
  const moments = levels.flatMap(({ id }) => creature.timers.find(({ data }) => data === id)?.due ?? []);
  const soonest = Math.min(table.state.now + period, ...moments.map(({ at }) => at));
  const first = Math.max(soonest, (levels[0]?.gainedAt ?? 0) + period);
  moments.forEach((moment, place) => (moment.at = first + place * period));
}

export const temporaryNegativeLevels = defineHouseRule({
  id: 'temporary-negative-levels',
  title: 'Drain wears off',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'A negative level costs 5 hp and −1 on most rolls. After 24 hours it goes, and takes a real level with it on a failed Fortitude save.',
  says: ({ hours, penalty, hp }) =>
    `Energy drain never takes a real level. Every ${plural(hours, 'hour')} you make one Fortitude save, at DC 10 + half the attacker’s Hit Dice + its Charisma modifier, to shed one negative level. Each gives ${figure(-penalty)} on skills, ability checks, base attack bonus, saves and effective level, and takes one of your highest spell slots${hp > 0 ? ` and ${hp} hp` : ', but no hit points'}.`,
  ruling:
    'The oldest goes first, each at its own DC. The lower base attack bonus costs iterative attacks. As many negative levels as levels still kill.',
  settings: {
    hours: integer('Hours between saves', 24, { min: 1 }),
    penalty: integer('Penalty for each negative level', 1),
    hp: integer('Hit points that each takes', 0),
  },
  changes({ hours, penalty, hp }) {
    const period = hours * HOUR;
    const each = -penalty;
    const penalties = { bab: each, saves: each, skills: each, checks: each, casterLevel: each, hp: -hp };
    return [
      replace(drainPenalties, () => penalties),
      replace(drainFallsDue, (context) => {
        const { table, creature } = context;
        const [oldest = context.level] = drained(creature);
        // Before the roll, so that no other level asks for a save while this one waits for its die.
        lineUp(context, period);
        if (!saveAgainstDrain({ table, creature, level: oldest })) return;
        removeNegativeLevels(table, creature, ({ id }) => id === oldest.id);
        lineUp(context, period);
      }),
      on(creatureChanged, (context) => {
        if (context.creature.negativeLevels.length > 0) spaceOut(context, period);
      }),
    ];
  },
});
