import { incarnations, type Incarnation } from './incarnations';
import type { Chapter } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import { stack } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { modifying } from '../../../model/passive-features';
import type { Modifier } from '../../../model/modifier';
import { physicalAbilities, sizes } from '../../../model/vocabulary';
import { withArticle } from '../../../model/words';
import { rebuild } from '../../../rules/character/building/rebuild';
import { attach, detach } from '../../../rules/creature/effects';
import { chronicle } from '../../../rules/creature/injury/life';
import { LASTING } from '../../../rules/creature/provenance';
import { newBodyMade } from '../../../rules/points/return';

const KEY = 'reincarnation';

function chooseBody(table: Table, creature: Creature, question: string, fallback: string): Incarnation | undefined {
  const options = { other: fallback, ...Object.fromEntries(incarnations.map(({ race }) => [race, race])) };
  const chosen: string = table.choose(creature, question, options);
  return incarnations.find(({ race }) => race === chosen);
}

function rollBody(table: Table, creature: Creature): Incarnation | undefined {
  if (creature.sheet.type !== 'Humanoid') return undefined;
  const roll = table.roll({ by: creature, label: 'Roll for the new body', sides: 100 });
  table.log?.('plain', `${creature.name} rolls `, stack([roll]), ' for the new body.');
  return (
    incarnations.find(({ upTo }) => roll.amount <= upTo) ??
    chooseBody(table, creature, 'The new body is the DM’s choice.', 'One of my own')
  );
}

function reincarnate(table: Table, creature: Creature): void {
  const { name } = creature;
  const body = rollBody(table, creature);
  detach(table, creature, ({ key }) => key === KEY);
  for (const ability of physicalAbilities) delete creature.abilityDrain[ability];
  if (!body) return table.log?.('cue', `${name}’s new body is for the DM to choose: edit the sheet to match.`);
  const race = body.race.toLowerCase();
  if (creature.build) {
    creature.build.body = body.race;
    rebuild(table, creature);
  } else layOver(table, creature, body);
  table.log?.(
    'cue',
    `${name} wakes in ${withArticle(race)} body, with that race’s senses and traits but not its language.`,
  );
  chronicle(table, creature, 'return', `New body: ${race}`);
}

/** Printed totals stay those of the first body, and the new one is a lasting effect. Ending it is what a wish does. */
function layOver(table: Table, creature: Creature, body: Incarnation): void {
  const { sheet } = creature;
  const born =
    incarnations.find(({ race }) => race.toLowerCase() === sheet.race.trim().toLowerCase().replace(' ', '-')) ??
    chooseBody(table, creature, 'Which race’s adjustments do the sheet’s scores hold?', 'None');
  const modifiers: Modifier[] = [
    ...physicalAbilities.map((stat) => ({ stat, amount: body[stat] - (born?.[stat] ?? 0) })),
    { stat: 'size', amount: sizes.indexOf(body.size) - sizes.indexOf(sheet.size) },
    { stat: 'speed', amount: body.speed - (born?.speed ?? 30) },
    { stat: 'ac', type: 'natural armor', amount: body.naturalArmor - (born?.naturalArmor ?? 0) },
  ];
  attach(table, creature, {
    key: KEY,
    name: `Reincarnated: ${body.race.toLowerCase()}`,
    summary: 'The new body’s scores, size, speed and hide. End this once the sheet itself holds them.',
    tags: [LASTING],
    features: [modifying(modifiers.filter(({ amount }) => amount !== 0))],
    ends: null,
  });
}

export const reincarnation: Chapter = {
  changes: [on(newBodyMade, ({ table, creature }) => reincarnate(table, creature))],
};
