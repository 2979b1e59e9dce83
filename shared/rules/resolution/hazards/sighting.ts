import { groupBy } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { grounds, type GroundId } from '../../../model/tables/sighting';
import { grouped, listed } from '../../../model/words';
import { rollSkill } from '../../creature/statistics/skills';
import { sizeStep } from '../attacks/features';
import { skillTotal } from '../rolls/attempts';
import { currentFight } from '../../fight/order';

export interface Sighting {
  ground: GroundId;
  /** In place of the terrain's roll. */
  feet?: number;
  /** Those of the party who are awake, if not all. */
  awake?: string[];
  /** The foes hide and move silently. */
  sneaking: boolean;
}

const ASLEEP = 10;
const UNDERGROUND_FEET = 60;

/** Something Medium in plain sight is DC 0, and each size changes that as it changes Hide. */
const plainSight = (table: Table, creatures: Creature[]) =>
  Math.min(...creatures.map((each) => -4 * sizeStep(table.stats(each))));

/**
 * Rolls the distance at which the two sides of a fight may notice each other, and their Spot and Listen checks, and marks
 * who is unaware. Foes of a kind roll once. Returns what the DM needs to know.
 */
export function sight(table: Table, { ground, feet: given, awake, sneaking }: Sighting): string {
  const { combatants } = currentFight(table);
  const present = Object.keys(combatants).flatMap((id) => (combatants[id]?.arrival ? [] : table.creature(id)));
  const { party = [], foe: foes = [] } = groupBy(present, ({ side }) => side);
  const { name, sight: dice, hearing = 10 } = grounds[ground];
  table.secret = true;
  const rolled = given === undefined && dice ? table.rollFormula(null, 'Encounter distance', dice) : undefined;
  const feet = given ?? rolled?.total ?? UNDERGROUND_FEET;
  table.log?.('plain', `${name}: they can be seen at `, rolled ?? grouped(feet), ' feet.');
  if (party.length === 0 || foes.length === 0) return `They are ${grouped(feet)} feet away.`;

  const kinds = Object.values(groupBy(foes, ({ id }) => `× ${combatants[id]?.baseName}`)) as [Creature][];
  const clumsiest = (skill: string) => Math.min(...kinds.map(([one]) => rollSkill(table, one, skill).result.total));
  const [hide, quiet] = sneaking ? [clumsiest('hide'), clumsiest('move silently')] : [plainSight(table, foes), 0];
  const sleeps = ({ id, side }: Creature) => side === 'party' && !!awake && !awake.includes(id);
  const isOut = (creature: Creature) => table.stats(creature).is('unconscious');
  const notices = (creature: Creature, spotDc: number, listenDc: number) => {
    if (isOut(creature)) return false;
    const passes = (skill: string, dc: number) => (skillTotal(table, creature, skill, dc) ?? -Infinity) >= dc;
    const sees = !sleeps(creature) && passes('spot', spotDc + Math.floor(feet / 10));
    return passes('listen', listenDc + Math.floor(feet / hearing) + (sleeps(creature) ? ASLEEP : 0)) || sees;
  };
  const noticing = [
    ...party.filter((each) => notices(each, hide, quiet)),
    ...kinds.filter(([one]) => notices(one, plainSight(table, party), 0)).flat(),
  ];

  // If every check fails, the two sides close to half the distance, where whatever is not hiding is plain to see.
  const closed = noticing.length === 0;
  const aware = closed ? [...foes, ...party.filter((each) => !sneaking && !sleeps(each) && !isOut(each))] : noticing;
  const unaware = present.filter((each) => !aware.includes(each) || combatants[each.id]?.unaware);
  for (const { id } of unaware) Object.assign(combatants[id] ?? {}, { unaware: true });
  const names = new Set(unaware.map(({ id, name }) => combatants[id]?.baseName ?? name));
  const told = [
    closed
      ? `Nobody notices anything until they are ${grouped(Math.floor(feet / 2))} feet apart.`
      : `They are ${grouped(feet)} feet apart.`,
    names.size > 0 ? `Unaware: ${listed([...names])}.` : 'Nobody is surprised.',
  ].join(' ');
  table.log?.('cue', told);
  return told;
}
