import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer } from '../../engine/points';
import { integer, row, type Values } from '../../engine/settings';
import { stack, term } from '../../engine/stacking';
import type { Term } from '../../model/breakdown';
import { actions } from '../../rules/points/offers';
import { sum } from '../../rules/character/building/steps';
import { loadOf } from '../../model/item-figures';
import type { TableContext } from '../../rules/points/injury';
import { abilityTerm, nonZero } from '../../rules/creature/statistics/numbers';
import { tagged } from '../../rules/creature/statistics/situation';
import { rollCheck } from '../../rules/creature/statistics/skills';
import type { Stats } from '../../rules/creature/statistics/stats';

const ID = 'weighted-swimming';
/** The last answers, which are suggested the next time. */
const swimmer = memory(ID, { body: 0, sinking: 0, neutral: 0 });
const FLOATS = ['Small', 'Medium', 'Large'];
const LOADS = ['light', 'medium', 'heavy'] as const;

const settings = {
  floats: row('Bonus for a float', FLOATS, [1, 3, 5]),
  neutral: integer('Weight of neutral items (%)', 25, { max: 100 }),
  body: integer('Ordinary body weight (lb.)', 100),
  over: integer('Pounds over for +1 Strength', 30, { min: 1 }),
  under: integer('Pounds under for −1 Strength', 20, { min: 1 }),
  least: row('Penalty at the start of a load', ['Light', 'Medium', 'Heavy'], [0, 6, 11]),
  most: row('Penalty at its end', ['Light', 'Medium', 'Heavy'], [5, 10, 15]),
};
type Settings = Values<typeof settings>;

/** Null beyond a heavy load. */
function loadTerm(stats: Stats, body: number, carried: number, set: Settings): Term | null {
  const build = Math.trunc((body - set.body) / (body > set.body ? set.over : set.under));
  const { limits } = loadOf([], (stats.score('str') ?? 0) + build, stats.size);
  const band = limits.findIndex((limit) => carried <= limit);
  if (band < 0) return null;
  const [from = 0, to = 0, least = 0, most = 0] = [limits[band - 1], limits[band], set.least[band], set.most[band]];
  return term(
    -least - Math.floor(((most - least) * (carried - from)) / (to - from || 1)),
    `${carried} lb., a ${LOADS[band]} load`,
  );
}

function swim({ table, creature }: TableContext, set: Settings): void {
  const stats = table.stats(creature);
  const { sheet } = stats;
  const last = swimmer.of(creature);
  const owned = loadOf(creature.gear ?? [], 0, sheet.size).weight;
  const options = { none: 'None', ...Object.fromEntries(FLOATS.map((size) => [size, size])) };
  const [dc = 0, body = 0, sinking = 0, neutral = 0, float = 0, ranks = 0] = table.each(
    [
      () => table.number(creature, 'Swim DC', 10),
      () => table.number(creature, 'Body weight (lb.)', last.body || set.body),
      () =>
        table.number(
          creature,
          'Gear that sinks (lb.)',
          Math.round(owned ? Math.max(0, owned - last.neutral) : last.sinking),
        ),
      () => table.number(creature, 'Gear of neutral buoyancy (lb.)', last.neutral),
      () => set.floats[FLOATS.indexOf(table.choose(creature, 'Float', options))] ?? 0,
      () =>
        creature.build
          ? sum(sheet.parts?.['skill:swim'] ?? [])
          : table.number(
              creature,
              'Ranks in Swim',
              Math.max(0, (sheet.skills.swim ?? -Infinity) - stats.printed.modifier('str')),
            ),
    ],
    (ask) => ask(),
  );
  swimmer.set(table, creature, { body, sinking, neutral });
  const load = loadTerm(stats, body, sinking + (neutral * set.neutral) / 100, set);
  if (!load) return table.log?.('cue', `${creature.name} carries more than a heavy load, and sinks.`);
  const others = stats
    .modifiers('skills', tagged(['swim', 'str', 'physical']))
    .filter(({ label }) => label !== 'Armor check penalty');
  const terms = nonZero(term(ranks, 'Ranks'), abilityTerm(stats, 'str'), term(float, 'Float'), load, ...others);
  rollCheck(table, creature, 'Swim', stack(terms), dc);
}

export const weightedSwimming = defineHouseRule({
  id: ID,
  title: 'Swimming under load',
  kind: 'tool',
  presets: ['high-stakes'],
  book: 'Swim takes double the armor check penalty.',
  says: ({ floats, neutral, body, over, under, least, most }) =>
    `Swim adds ranks, Strength and a float (+${floats.join(', +')}), less ${LOADS.map((load, at) => `${least[at]}–${most[at]} for a ${load} load`).join(', ')}. Neutral items count ${neutral}% of their weight. For the load, Strength is +1 for each ${over} lb. that you weigh over ${body}, or −1 for each ${under} under.`,
  ruling:
    'The penalty runs evenly through its band, and replaces the armor check penalty. Past a heavy load you sink. Roll it from the creature’s actions.',
  settings,
  changes: (set) => [
    offer(actions, { id: 'swim', label: 'Swim under load', group: 'Skills', run: (context) => swim(context, set) }),
  ],
});
