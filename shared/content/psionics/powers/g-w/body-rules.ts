// The code of the powers that change, guard or mend a body.
import { asOther, on, stage } from '../../../../engine/points';
import { stack, term } from '../../../../engine/stacking';
import type { Table } from '../../../../engine/table';
import type { FeatureDefinition } from '../../../../features/definition';
import type { Creature } from '../../../../model/creature';
import type { Feature } from '../../../../model/feature';
import { flagged } from '../../../../model/flags';
import { modifying } from '../../../../model/passive-features';
import { DAY } from '../../../../model/time';
import { abilities, physicalAbilities, statNames, type Ability } from '../../../../model/vocabulary';
import { listed, sentenceCase } from '../../../../model/words';
import { after } from '../../../../rules/creature/agenda';
import { effectWith, endEffects } from '../../../../rules/creature/effects';
import { harmAbility, liftScoresFromZero } from '../../../../rules/creature/injury/abilities';
import { alter } from '../../../../rules/creature/injury/damage';
import { stabilize } from '../../../../rules/creature/injury/dying';
import { heal } from '../../../../rules/creature/injury/healing';
import { setHitPoints } from '../../../../rules/creature/injury/thresholds';
import { planReturn, returnToLife } from '../../../../rules/downtime/return/return-to-life';
import { overrule } from '../../../../rules/fight/acting';
import { powerLanded, type Landed } from '../../../../rules/points/abilities';
import { swingPrepared } from '../../../../rules/points/attacks';
import { actionTaken } from '../../../../rules/points/fight';
import { damaged, damageIncoming } from '../../../../rules/points/injury';
import { spellCostDue, type PowerScript } from '../../../../rules/points/powers';
import { pick } from '../../../../rules/resolution/attacks/arms';
import type { Use } from '../../../../rules/resolution/powers/use';
import { sharingDamage, stopsSpells } from '../../../spells/abjuration/ward-rules';
import { bonus, feature, HOURS } from '../../../spells/notation';
import { returnSpells } from '../../../spells/returning/spells';
import { leaveLasting, spanOf } from '../../../spells/standing/lasting';
import { spellAction } from '../../../spells/standing/spell-actions';
import { rooted } from '../../../spells/standing/words';
import { bodyOf } from '../../../spells/transmutation/bodies';
import { costAt, isPsionic } from '../../draft';
import { gainPoints, losePoints } from '../../reserve';

/** `kinds` are types or causes of damage, with spaces between. */
export const halving = (choice: string, kinds: string): Feature =>
  feature('halves-damage', undefined, { choice, kinds });

const pickScore = ({ table, user }: Use, question: string, among: readonly Ability[]) =>
  pick(table, user, question, among, (each) => statNames[each]) as Ability;

/** False if it has used no move action yet. */
function refundMove({ state }: Table, { id }: Creature): boolean {
  const spent = state.fight?.combatants[id]?.spent;
  if (!spent?.moves) return false;
  spent.moves--;
  return true;
}

function revivify({ table, user, power, casterLevel }: Use, target: Creature): void {
  const light = {
    price: 0,
    costsLevel: false,
    fullHitPoints: true,
    lowestCasterLevel: 1,
    days: 1,
    daysPerLevel: undefined,
  };
  const spell = { ...returnSpells['raise-dead'], ...light, name: power.name.toLowerCase() };
  const plan = planReturn(table, target, spell, casterLevel);
  if (plan.obstacles.length > 0) overrule(table, null, `${sentenceCase(listed(plan.obstacles))}.`);
  const xp = 100 * Math.max(0, DAY - plan.timeLeft - 1);
  if (xp > 0) overrule(table, null, `More than a round has passed, so it costs both ${xp} XP more.`);
  const abilityDamage = { ...target.abilityDamage };
  returnToLife(table, target, spell, plan);
  for (const creature of user && xp > 0 ? [user, target] : [])
    table.rules.fire(spellCostDue, { table, creature, power, gp: 0, xp });
  if (target.life === 'dead') return;
  target.abilityDamage = abilityDamage;
  table.changed(target);
  liftScoresFromZero(table, target);
  setHitPoints(table, target, -1);
  stabilize(table, target, true);
}

function psychofeedback(use: Use, target: Creature): void {
  const { table, casterLevel, power } = use;
  const raised = pickScore(use, 'Which score is raised?', physicalAbilities);
  let total = 0;
  for (const ability of abilities.filter((each) => each !== raised)) {
    const max = Math.min(casterLevel - total, table.stats(target).score(ability) ?? 0);
    const burned = max > 0 ? table.number(target, `${statNames[ability]} burned, up to ${max}`, 0, { min: 0, max }) : 0;
    if (burned > 0) harmAbility(table, target, ability, stack([term(burned, power.name)]));
    total += burned;
  }
  if (total > 0) leaveLasting(use, target, spanOf(use), { features: [modifying(bonus(total, 'untyped', raised))] });
}

function sharePain(use: Use, target: Creature): void {
  const { table, user, targets } = use;
  if (target !== targets.at(-1) || !user) return;
  const pair = targets.length > 1 && !targets.includes(user);
  const spared = pair ? (pick(table, user, 'Whose damage is shared?', targets, ({ name }) => name) as Creature) : user;
  const taker = targets.find((each) => each !== spared);
  if (!taker) return table.log?.('cue', 'It needs another creature to take the damage.');
  leaveLasting(use, spared, spanOf(use), { features: [feature('shared-pain', undefined, { choice: taker.id })] });
}

export const bodyScripts: Record<string, PowerScript['run']> = {
  revivify,
  psychofeedback,
  'share-pain': sharePain,
  hustle(use, target) {
    if (refundMove(use.table, target)) use.table.log?.('plain', `${target.name} has another move action.`);
    else leaveLasting(use, target, '1', { features: [feature('hustling')] });
  },
  'become-object'(use, target) {
    const max = use.power.key === 'metamorphosis' ? 14 : 99;
    const amount = use.table.number(target, 'The object’s hardness', 5, { min: 0, max });
    leaveLasting(use, target, HOURS, { features: [rooted, feature('as-an-object', undefined, { amount })] });
  },
  'repair-construct': (use, target, { dice }) => void heal(use.table, target, use.roll('repair', `${dice}`)),
  'drain-points'(use, target) {
    if (losePoints(use.table, target, 2 * use.casterLevel) > 0) return;
    const ability = pickScore(use, 'Which score is damaged?', ['int', 'wis', 'cha']);
    harmAbility(use.table, target, ability, stack([term(2, use.power.name)]));
  },
};

function leech({ table, creature, target, use: { power }, saved }: Landed, most: number): void {
  const negated = saved && !power.save?.half && !power.onSave;
  if (negated && isPsionic(power) && !power.touch && !power.area && creature.side !== target.side)
    gainPoints(table, target, Math.min(most, Math.floor((power.takes ?? costAt(power.level ?? 1)) / 2)));
}

function wakeIn(table: Table, creature: Creature, rounds: number): void {
  const trance = effectWith(creature, 'suspended-life');
  const ends = after(table, rounds);
  if (trance && (!trance.ends || trance.ends.at > ends.at)) trance.ends = ends;
  table.changed(creature);
}

export const offGuardBy = (why: string) =>
  asOther(stage(swingPrepared, 'circumstances', (swing) => void (swing.denied ||= why)));

export const bodyFeatures: FeatureDefinition[] = [
  {
    id: 'halves-damage',
    name: 'Half damage',
    changes: ({ choice = '', kinds }) => [
      stage(damageIncoming, 'scaling', (harm) => {
        const halved = `${kinds}`.split(' ');
        const fell = halved.includes('falling') && harm.properties.includes('falling');
        for (const part of harm.parts)
          if (fell || part.types.some((type) => halved.includes(type)))
            alter(harm, part, part.amount.total / 2, choice);
      }),
    ],
  },
  {
    id: 'hustling',
    name: 'Hustle',
    changes: () => [
      on(
        actionTaken,
        ({ table, creature }) => void (refundMove(table, creature) && endEffects(table, creature, ['hustle'])),
      ),
    ],
  },
  {
    id: 'immovable',
    name: 'Immovability',
    parts: flagged('cannot-attack'),
    changes: () => [
      offGuardBy('Immovable'),
      stopsSpells(
        'Immovability',
        ({ power }) => power.key.includes('telekine') || !!power.tags?.includes('teleportation'),
      ),
    ],
  },
  {
    id: 'as-an-object',
    name: 'An object',
    parts: flagged('cannot-attack'),
    changes: ({ amount = 0 }) => [
      stage(damageIncoming, 'reduction', (harm) => {
        let left = amount;
        for (const part of harm.parts) {
          const stopped = Math.min(left, part.amount.total);
          left -= stopped;
          alter(harm, part, part.amount.total - stopped, 'Hardness');
        }
      }),
    ],
  },
  {
    id: 'leech-field',
    name: 'Leech field',
    changes: ({ amount = 1 }) => [asOther(on(powerLanded, (landed) => leech(landed, amount)))],
  },
  {
    id: 'oaken',
    name: 'Oak body',
    parts: flagged('armed-when-unarmed'),
    changes: () => bodyOf('oak', 25),
  },
  { id: 'shared-pain', name: 'Share pain', changes: ({ choice }) => [sharingDamage('Share pain', () => choice)] },
  {
    id: 'suspended-life',
    name: 'Suspend life',
    changes: () => [
      on(damaged, ({ table, creature }) => wakeIn(table, creature, 4)),
      spellAction('suspended-life', { label: 'Begin to wake' }, ({ table }, bearer) => wakeIn(table, bearer, 10)),
    ],
  },
];
