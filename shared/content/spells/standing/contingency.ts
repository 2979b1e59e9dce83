import { on } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import { DAY } from '../../../model/time';
import { after } from '../../../rules/creature/agenda';
import { effectWith, endEffect, endEffects } from '../../../rules/creature/effects';
import { hitPoints } from '../../../rules/creature/injury/thresholds';
import { pick } from '../../../rules/resolution/attacks/arms';
import { maxHp } from '../../../rules/creature/statistics/numbers';
import { enteredFight } from '../../../rules/points/fight';
import { damaged } from '../../../rules/points/injury';
import { withFixedDcs } from '../../../rules/resolution/effects/areas';
import { inVersion } from '../../../rules/resolution/powers/casting';
import { leave } from '../../../rules/resolution/powers/outcomes';
import { usePower } from '../../../rules/resolution/powers/powers';
import { castingOf, spendSlot } from '../../../rules/resolution/powers/spending';
import { isFriendly } from '../../../rules/resolution/powers/targeting';
import { beginUse, type Use } from '../../../rules/resolution/powers/use';
import { catalogueOf } from '../../../rules/resolution/powers/repertoire';
import { spellAction } from './spell-actions';

const CONTINGENCY = 'contingency';

const triggers = {
  other: 'On a condition of my own, set off from Actions',
  fight: 'When a fight starts',
  hurt: 'When I take damage',
  half: 'When I am at half my hit points or fewer',
  down: 'When I am at 0 hit points or fewer',
};

/** The script: the companion spell is chosen and spent now, and kept as it was cast. */
export function setContingency(use: Use, caster: Creature): void {
  const { table, casterLevel } = use;
  const { listedSpell } = catalogueOf(table.stats(caster));
  const highest = Math.min(6, Math.floor(casterLevel / 3));
  const open = table
    .snapshot(caster.sheet)
    .spellcasting.flatMap(({ className, spells }) =>
      spells.map((spell) => ({ className, spell, power: listedSpell(spell) })),
    )
    .filter(({ spell, power }) => spell.level <= highest && isFriendly(power));
  const { className, spell, power } =
    pick(table, caster, 'Which spell does the contingency hold?', open, (each) => each.power.name) ??
    refuse(`${caster.name} has no spell of level ${highest} or lower to cast on itself.`);
  const { casting } = spendSlot(table, caster, power, castingOf(table, caster, { className, ...spell }), 0);
  keepContingent(use, caster, beginUse(table, caster, inVersion(table, caster, power), [caster], { casting }));
}

/** Keeps a use that has been paid for, until the condition that its caster now picks. */
export function keepContingent(use: Use, caster: Creature, held: Use): void {
  const [{ table, casterLevel }, { power }] = [use, held];
  const companion = withFixedDcs(held);
  const choice = table.choose(caster, 'When does it go off?', triggers);
  endEffects(table, caster, [CONTINGENCY]);
  leave(use, caster, {
    key: CONTINGENCY,
    name: `Contingency: ${power.name.toLowerCase()}`,
    summary: `${triggers[choice]}.`,
    features: [{ id: CONTINGENCY, params: { choice } }],
    again: JSON.parse(JSON.stringify({ ...companion, onUser: power.onUser })),
    ends: after(table, casterLevel * DAY),
  });
}

function release(table: Table, creature: Creature): void {
  const effect = table.snapshot(effectWith(creature, CONTINGENCY));
  if (!effect?.again) return;
  endEffect(table, creature, effect.id);
  table.log?.('plain', `${creature.name}’s contingency brings on ${effect.again.name.toLowerCase()}.`);
  usePower(table, creature, effect.again, [creature], {
    held: { casterLevel: effect.again.casterLevel ?? 1, touches: 1 },
  });
}

export const contingency: FeatureDefinition = {
  id: CONTINGENCY,
  name: 'Contingency',
  changes: ({ choice }) => [
    spellAction(CONTINGENCY, { label: 'Set off the contingency' }, ({ table }, bearer) => release(table, bearer)),
    on(enteredFight, ({ table, creature }) => void (choice === 'fight' && release(table, creature))),
    on(damaged, ({ table, creature }) => {
      const hp = hitPoints(table, creature);
      const low = choice === 'half' ? 2 * hp <= maxHp(table.stats(creature)).total : choice === 'down' && hp <= 0;
      if (low || choice === 'hurt') release(table, creature);
    }),
  ],
};
