// Healing and teleporting conjurations that need code.
import { stage } from '../../../engine/points';
import { stack, term } from '../../../engine/stacking';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { endEffect } from '../../../rules/creature/effects';
import { settleLife } from '../../../rules/creature/injury/life';
import { isOfKind, saveTags } from '../../../rules/creature/provenance';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { powerPrepared } from '../../../rules/points/powers';
import { applyOutcomes } from '../../../rules/resolution/powers/outcomes';
import type { Use } from '../../../rules/resolution/powers/use';
import { damage } from '../notation';
import { forOne } from './spell-actions';

export function clearNonlethal({ table }: Use, target: Creature): void {
  target.nonlethal = 0;
  settleLife(table, target);
}

/** Shared among several, it gives each a new save. An effect that allows none of its own has its save asked for. */
export function saveAgainstParalysis({ table, targets }: Use, target: Creature): void {
  const bonus = [term(targets.length > 2 ? 2 : 4, 'Remove paralysis', 'resistance')];
  for (const effect of table.snapshot(target.effects)) {
    if (!isOfKind(effect, 'paralyzed') && !isOfKind(effect, 'slow')) continue;
    const { name, eachTurn } = effect;
    const kinds = isOfKind(effect, 'slow') ? { will: 'Will', fort: 'Fortitude' } : { fort: 'Fortitude', will: 'Will' };
    const kind = eachTurn?.save?.kind ?? table.choose(null, `${name} on ${target.name}: which save?`, kinds);
    const dc = eachTurn?.save?.dc ?? table.number(null, `${name} on ${target.name}: its DC`, 15);
    if (rollSave(table, target, kind, dc, name.toLowerCase(), saveTags(table, effect), bonus))
      endEffect(table, target, effect.id);
  }
}

export const venomNeutralized: FeatureDefinition = {
  id: 'venom-neutralized',
  name: 'Venom neutralized',
  changes: () => [
    stage(powerPrepared, 'power', (use) => {
      const outcomes = use.power.outcomes.filter(
        (each) => each.kind !== 'affliction' || each.affliction.type !== 'poison',
      );
      if (use.power.origin !== 'spell') use.power = { ...use.power, outcomes };
    }),
  ],
};

/** The highest d% that is on target, off target and a similar area. Above those is a mishap. */
const familiarities = {
  'Very familiar': [97, 99, 100],
  'Studied carefully': [94, 97, 99],
  'Seen casually': [88, 94, 98],
  'Viewed once': [76, 88, 96],
  'False destination': [0, 0, 92],
} as const;

/** Run on the caster. With `amount` 0 only an object travels, and nobody is hurt. */
export function teleport(use: Use, caster: Creature, { amount = 1 }: Params): void {
  const { table } = use;
  const options = Object.fromEntries(Object.keys(familiarities).map((name) => [name, name]));
  const known = table.choose(caster, 'How well is the destination known?', options) as keyof typeof familiarities;
  const [on, off, similar] = familiarities[known];
  const travellers = amount ? new Set([caster, ...use.targets]) : [];
  let roll = use.roll('where it leads', on === 0 ? '1d20 + 80' : '1d100');
  while (roll.total > similar) {
    table.log?.('harm', 'A mishap: ', roll, '.');
    for (const each of travellers) applyOutcomes(forOne(use, each), each, [damage('1d10')]);
    roll = use.roll('where it leads', '1d20 + 80');
  }
  if (roll.total <= on) return table.log?.('cue', 'On target: ', roll, '.');
  if (roll.total > off) return table.log?.('cue', 'A similar area, or nowhere if there is none in range: ', roll, '.');
  const share = use.roll('percent off target', '1d10 * 1d10').total;
  table.log?.(
    'cue',
    'Off target: ',
    roll,
    ', by ',
    stack([term(share, '1d10 × 1d10')]),
    '% of the distance, in a random direction.',
  );
}
