import { on, stage, type Change } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { featureFrom } from '../../../model/feature-text';
import { plural } from '../../../model/words';
import { isFromSpell } from '../../../rules/creature/provenance';
import { effectArriving, type NewEffect } from '../../../rules/points/effects';
import { turnStarted } from '../../../rules/points/fight';
import { spentOf } from '../../../rules/resolution/powers/resources';
import { timePassed } from '../../../rules/points/time';
import { domainLevel } from './levels';

const KEY = 'feature:unhindered';
const HELD_OFF = ' (held off)';

const roundsLeft = (table: Table, cleric: Creature, params: Params): number =>
  Math.max(0, domainLevel(table.stats(cleric), params) - spentOf(cleric, KEY));

function isMagicalHindrance(table: Table, cleric: Creature, effect: NewEffect): boolean {
  const { name, tags = [], conditions = [] } = effect;
  if (tags.includes('goo') || (!tags.includes('hindered movement') && !conditions.includes('paralyzed'))) return false;
  const question = `${name}: is it magical, so that the Travel domain holds it off?`;
  return isFromSpell(effect) || table.choose(cleric, question, { no: 'No', yes: 'Yes' }) === 'yes';
}

/** Spends rounds of freedom while anything is held off. If there are too few, it all takes hold. */
function spendRounds(table: Table, cleric: Creature, rounds: number, params: Params): void {
  if (cleric.effects.length === 0 || !table.stats(cleric).features.has('unhindered')) return;
  const left = roundsLeft(table, cleric, params);
  (cleric.spent ??= {})[KEY] = spentOf(cleric, KEY) + Math.min(left, rounds);
  if (left >= rounds)
    return table.log?.(
      'plain',
      `${cleric.name} moves freely, and has ${plural(left - rounds, 'round')} of that left today.`,
    );
  for (const effect of cleric.effects) {
    if (!effect.suppressed) continue;
    Object.assign(effect, effect.suppressed, {
      name: effect.name.replace(HELD_OFF, ''),
      features: [...(effect.features ?? []), ...(effect.suppressed.features ?? [])].filter(
        ({ id }) => id !== 'unhindered',
      ),
    });
    delete effect.suppressed;
    table.log?.('harm', `${effect.name} takes hold of ${cleric.name}.`);
  }
  table.changed(cleric);
}

/** The Travel domain: magic that would hinder the cleric's movement waits, for a round a day for each cleric level. */
export const unhindered = (params: Params): Change[] => [
  stage(effectArriving, 'alter', (arrival) => {
    const { table, creature, effect } = arrival;
    if (!effect || roundsLeft(table, creature, params) <= 0) return;
    if (!isMagicalHindrance(table, creature, effect)) return;
    const { conditions, features, name, ...rest } = effect;
    arrival.effect = {
      ...rest,
      name: name.slice(0, 180) + HELD_OFF,
      features: [featureFrom('unhindered')],
      suppressed: { conditions, features },
    };
  }),
  on(turnStarted, ({ table, creature }) => spendRounds(table, creature, 1, params)),
  on(timePassed, ({ table, creature, rounds }) => spendRounds(table, creature, rounds, params)),
];
