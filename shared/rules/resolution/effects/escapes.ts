import type { Chapter } from '../../../engine/house-rule';
import { offer } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import { withoutModifiers } from '../../../model/passive-features';
import { pick } from '../attacks/arms';
import { actions } from '../../points/offers';
import { takeAction } from '../../fight/acting';
import { rollSave } from '../../creature/statistics/checks';
import { abilityCheckBonus, rollAbilityCheck, rollSkill, skillBonus } from '../../creature/statistics/skills';
import { addCondition, endEffect } from '../../creature/effects';

type Test = NonNullable<NonNullable<Effect['escape']>['test']>;

function passes(table: Table, creature: Creature, name: string, { kind, dc, slip }: Test): boolean {
  const stats = table.stats(creature);
  // It tries whichever way gives it the better chance.
  if (slip && skillBonus(stats, 'escape artist').total - slip > abilityCheckBonus(stats, 'str').total - dc)
    return rollSkill(table, creature, 'escape artist', slip).made;
  if (kind === 'str') return rollAbilityCheck(table, creature, 'str', dc).made;
  if (kind === 'heal') return rollSkill(table, creature, 'heal', dc).made;
  const rolls = table.choose(creature, 'Roll on the ground, for a bonus?', { yes: 'Yes', no: 'No' }) === 'yes';
  if (rolls && !table.stats(creature).is('prone')) addCondition(table, creature, 'prone', null);
  return rollSave(table, creature, 'ref', dc, name.toLowerCase(), rolls ? ['rolling'] : []);
}

function struggle(table: Table, creature: Creature, bearer: Creature, effect: Effect): void {
  const { action = 'standard', test, leaves } = effect.escape ?? {};
  takeAction(table, creature, action, () => {
    if (test && !passes(table, test.kind === 'ref' ? bearer : creature, effect.name, test)) return;
    if (!leaves) return endEffect(table, bearer, effect.id);
    table.log?.('heal', `${bearer.name} is no longer ${effect.name.toLowerCase()}.`);
    effect.name = leaves;
    effect.features = withoutModifiers(table.snapshot(effect.features));
    delete effect.escape;
    table.changed(bearer);
  });
}

const escapable = ({ effects }: Creature) => effects.filter(({ escape }) => escape);

function free(table: Table, creature: Creature, bearer: Creature): void {
  const effect = pick(table, creature, 'Which one?', escapable(bearer), ({ name }) => name);
  if (effect) struggle(table, creature, bearer, effect);
  else table.log?.('plain', `${bearer.name} has no flames, bonds or bleeding to be rid of.`);
}

export const escapes: Chapter = {
  changes: [
    offer(actions, {
      id: 'free-oneself',
      label: 'Break free, put out flames or stop bleeding',
      group: 'Movement',
      when: ({ creature }) => escapable(creature).length > 0,
      run: ({ table, creature }) => free(table, creature, creature),
    }),
    offer(actions, {
      id: 'free-another',
      label: 'Free, wake, smother or bandage another',
      group: 'Movement',
      targets: 'one',
      when: ({ table, creature }) =>
        Object.values(table.state.creatures).some(
          (other) => other.id !== creature.id && other.side === creature.side && escapable(other).length > 0,
        ),
      run: ({ table, creature, targets }) => targets.forEach((target) => free(table, creature, target)),
    }),
  ],
};
