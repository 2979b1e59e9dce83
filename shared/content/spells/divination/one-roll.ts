// A bonus that is kept for one roll, and must be declared before it.
import { asOther, offer, on, stage, type Change } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import type { Feature, Params } from '../../../model/feature';
import { modifying } from '../../../model/passive-features';
import type { BonusType, Modifiable } from '../../../model/vocabulary';
import { endEffect } from '../../../rules/creature/effects';
import { strikeResolved } from '../../../rules/points/attacks';
import { actions } from '../../../rules/points/offers';
import { d20Rolled } from '../../../rules/points/statistics';
import { bonus, feature, keyOf } from '../notation';
import { paramsOf } from '../standing/memory';

const KEPT = 'kept-bonus';
const DECLARED = 'declared-bonus';

// prettier-ignore
const rolls: Record<string, [words: string, stats: Modifiable[]]> = {
  attack: ['attack roll', ['attack']], save: ['saving throw', ['saves']], skill: ['skill check', ['skills']],
  opposed: ['opposed check', ['skills', 'checks', 'grapple']], ac: ['defense against an attack', ['ac']],
};

/** The feature of the spell `name`, which gives `amount` of a `type` to one of these kinds of roll. */
export const keptBonus = (name: string, amount: string, type: BonusType, kinds: string): Feature =>
  feature(KEPT, { amount }, { choice: name, type, kinds });

const offers = ({ choice = '', amount = 1, type, kinds }: Params): Change[] =>
  `${kinds}`.split(' ').map((kind) => {
    const [words, stats] = rolls[kind] ?? ['roll', []];
    return offer(actions, {
      id: `${keyOf(choice)}:${kind}`,
      label: `${choice} on the next ${words}`,
      group: 'Held spell',
      run({ table, creature }) {
        const effect =
          creature.effects.find((each) => paramsOf(each, KEPT).choice === choice) ?? refuse('That has ended.');
        effect.features = [
          modifying(bonus(amount, type as BonusType, ...stats)),
          feature(DECLARED, undefined, { choice: kind }),
        ];
        table.changed(creature);
        table.log?.('plain', `${creature.name} will have +${amount} on the next ${words}.`);
      },
    });
  });

function spending({ choice }: Params): Change[] {
  const spend = (table: Table, creature: Creature) => {
    for (const effect of table.snapshot(creature.effects))
      if (paramsOf(effect, DECLARED).choice === choice) endEffect(table, creature, effect.id);
  };
  if (choice === 'ac') return [asOther(on(strikeResolved, ({ table, target }) => spend(table, target)))];
  const kind = choice === 'attack' || choice === 'save' ? choice : 'check';
  return [stage(d20Rolled, 'bonus', (roll) => void (roll.kind === kind && spend(roll.table, roll.creature)))];
}

export const oneRollFeatures: FeatureDefinition[] = [
  { id: KEPT, name: 'A bonus in hand', changes: offers },
  { id: DECLARED, name: 'A bonus on the next roll', changes: spending },
];
