import { on, stage, type Change } from '../../../../engine/points';
import { adjusted } from '../../../../engine/stacking';
import { modifying } from '../../../../model/passive-features';
import { MINUTE } from '../../../../model/time';
import type { DamageType } from '../../../../model/vocabulary';
import { after } from '../../../../rules/creature/agenda';
import { addEffect, attach, detach, endEffect, endEffects } from '../../../../rules/creature/effects';
import { heal } from '../../../../rules/creature/injury/healing';
import { rollAbilityCheck } from '../../../../rules/creature/statistics/skills';
import { overrule } from '../../../../rules/fight/acting';
import { powerArriving } from '../../../../rules/points/abilities';
import { strikeResolved } from '../../../../rules/points/attacks';
import { turnStarted } from '../../../../rules/points/fight';
import { damageIncoming, healingIncoming, type TableContext } from '../../../../rules/points/injury';
import { usePower } from '../../../../rules/resolution/powers/powers';
import { isSpell } from '../../../../rules/resolution/powers/use';
import { ability } from '../../abilities/ability';
import { action, actionOn, admitsSpells, answersEnergy, answersSpells, effectOn } from '../../abilities/toolkit';
import { radius, whenUsed } from '../../abilities/targets';
import { slow } from '../../slow';
import { poison, power } from '../../special-attacks';
import { flat, hurt } from './helpers';

const RESTLESS = 'restless-spirit';

function strainAtBonds({ table, creature }: TableContext): void {
  if (effectOn(creature, 'berserk')) return;
  const points = (effectOn(creature, RESTLESS)?.points ?? 0) + 1;
  detach(table, creature, ({ key }) => key === RESTLESS);
  attach(table, creature, {
    key: RESTLESS,
    name: `Berserk chance ${points}%`,
    points,
    visible: false,
    ends: after(table, MINUTE),
  });
  if (table.rollFormula(creature, `Going berserk (${points}%)`, '1d100').total > points) return;
  addEffect(table, creature, {
    key: 'berserk',
    name: 'Berserk',
    summary: 'It attacks the nearest living thing, or else smashes an object.',
    ends: null,
  });
}

export const berserk = ability({
  name: 'Berserk',
  nature: 'Ex',
  /** The DC of the Charisma check that calms it, or 0 if nothing does. */
  figures: { calm: 19 },
  brief: ({ calm }) => (calm ? `Charisma DC ${calm} calms it` : 'for good'),
  description:
    'The spirit in the golem has a 1% chance to break loose in the first round of a fight, and 1% more in each round after. A minute of rest puts that back to nothing. Once loose it attacks whatever living thing is nearest, or wrecks something smaller than itself. The maker of a flesh golem can talk it down from within 60 feet with a DC 19 Charisma check. Nothing calms a clay golem.',
  changes: ({ calm }) => [
    on(turnStarted, strainAtBonds),
    actionOn(
      'Be calmed by its maker',
      { cost: 'free', when: ({ creature }) => calm > 0 && !!effectOn(creature, 'berserk') },
      ({ table, creature, target }) => {
        if (rollAbilityCheck(table, target, 'cha', calm).made) endEffects(table, creature, ['berserk']);
      },
    ),
  ],
});

function slowDown({ table, creature }: TableContext, dice: string): void {
  const rounds = table.rollFormula(null, 'Rounds slowed', dice).total;
  usePower(table, creature, power('Slow', slow('will', 0, `${rounds}`).outcomes), [creature]);
}

const feedsOn = (type: DamageType, breaksSlow: boolean): Change[] =>
  answersEnergy([type], ({ table, creature, amount }) => {
    const gain = Math.floor(amount / 3);
    const temporaryHp = gain - creature.wounds;
    if (breaksSlow) endEffects(table, creature, ['slow']);
    if (creature.wounds > 0) heal(table, creature, flat(gain, `A third of the ${type} damage`), false);
    if (temporaryHp <= (effectOn(creature, 'overcharged')?.temporaryHp ?? 0)) return;
    detach(table, creature, ({ key }) => key === 'overcharged');
    addEffect(table, creature, { key: 'overcharged', name: `Temporary hp (${type})`, temporaryHp, ends: null });
  });

const golemImmunity = (of: string, exceptions: string, changes: () => Change[]) =>
  ability({
    name: 'Immunity to magic',
    of,
    nature: 'Ex',
    kind: 'quality',
    description: `No spell or spell-like ability that allows spell resistance works on the golem. These work in their own way, with no saving throw.\n\n${exceptions}`,
    changes,
  });

const MENDS = 'heals it by a third of the damage. Whatever passes its full hit points becomes temporary ones.';

export const fleshImmunity = golemImmunity(
  'Flesh Golem',
  `Magical fire or cold slows it for 2d6 rounds. Magical electricity ends any slowing, and ${MENDS}`,
  () => [...answersEnergy(['fire', 'cold'], (struck) => slowDown(struck, '2d6')), ...feedsOn('electricity', true)],
);

export const clayImmunity = golemImmunity(
  'Clay Golem',
  `Move earth deals it 3d12 damage and drives it 120 feet back: use “Be struck by move earth”. Disintegrate deals 1d12 and slows it for 1d6 rounds. An earthquake aimed at it deals 5d10, and it cannot move on its next turn. Magical acid ${MENDS}`,
  () => [
    // The spell is cast on the ground, and takes no targets.
    action('Be struck by move earth', { cost: 'free' }, (struck) => {
      struck.table.log?.('cue', `${struck.creature.name} is driven 120 feet back.`);
      hurt(struck, 'Move earth', '3d12');
    }),
    answersSpells(['disintegrate'], (struck) => {
      slowDown(struck, '1d6');
      hurt(struck, 'Disintegrate', '1d12');
    }),
    answersSpells(['earthquake'], ({ table, creature }) => {
      const features = [modifying([{ stat: 'speed', amount: -table.stats(creature).sheet.speed }])];
      addEffect(table, creature, { key: 'quaking', name: 'Cannot move', features, ends: after(table, 1) });
      hurt({ table, creature }, 'Earthquake', '5d10');
    }),
    ...feedsOn('acid', false),
  ],
);

const SOFTENED = 'softened-stone';

export const stoneImmunity = golemImmunity(
  'Stone Golem',
  'Transmute rock to mud slows it for 2d6 rounds, and transmute mud to rock heals it fully. Stone to flesh takes away its damage reduction and this immunity for 1 round.',
  () => [
    answersSpells(['transmute-rock-to-mud'], (struck) => slowDown(struck, '2d6')),
    answersSpells(['transmute-mud-to-rock'], ({ table, creature }) =>
      heal(table, creature, flat(creature.wounds, 'Transmute mud to rock'), false),
    ),
    answersSpells(
      ['stone-to-flesh'],
      ({ table, creature }) =>
        void addEffect(table, creature, { key: SOFTENED, name: 'Softened', ends: after(table, 1) }),
    ),
    stage(powerArriving, 'answer', (arrival) => void (arrival.unresisted ||= !!effectOn(arrival.creature, SOFTENED))),
    stage(damageIncoming, 'save', (harm) => {
      if (effectOn(harm.creature, SOFTENED)) harm.properties = [...harm.properties, 'adamantine'];
    }),
  ],
);

export const ironImmunity = golemImmunity(
  'Iron Golem',
  `Magical electricity slows it for 3 rounds. Magical fire ends any slowing, and ${MENDS} Rust harms it as it harms any iron.`,
  () => [
    ...answersEnergy(['electricity'], (struck) => slowDown(struck, '3')),
    ...feedsOn('fire', true),
    admitsSpells(['rusting-grasp']),
  ],
);

export const golemSlow = ability({
  name: 'Slow',
  of: 'Stone Golem',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 17 },
  description:
    'In every second round, as a free action, the golem slows foes within 10 feet for 7 rounds, as the spell does. A Will save negates it.',
  powers: ({ dc }) => ({ ...slow('will', dc, '7'), area: radius(10), action: 'free', recharge: '2' }),
});

export const golemBreath = ability({
  name: 'Breath weapon',
  of: 'Iron Golem',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 19 },
  description:
    'Once in 1d4+1 rounds, as a free action, the golem fills a 10-foot cube with poison that hangs there for a round. It deals 1d4 Constitution damage at once and 3d4 a minute later, each unless a Fortitude save is made.',
  powers: ({ dc }) => ({
    ...poison(dc, '1d4 con', '3d4 con'),
    name: 'Poison breath',
    origin: 'supernatural',
    area: { shape: 'cube', feet: 10 },
    action: 'free',
    recharge: '1d4+1',
  }),
});

export const golemHaste = ability({
  name: 'Haste',
  of: 'Clay Golem',
  nature: 'Su',
  kind: 'quality',
  description: 'Once a day, after at least a round of fighting, the golem hastes itself for 3 rounds as a free action.',
  changes: () => [
    whenUsed('haste', (_, { table, creature }) => {
      if ((table.state.fight?.round ?? 2) < 2)
        overrule(table, creature, `${creature.name} must fight for a round before it can haste itself.`);
      return { origin: 'supernatural', action: 'free', spellResistance: false };
    }),
  ],
});

const CURSED = 'cursed-wound';

export const cursedWound = ability({
  name: 'Cursed wound',
  nature: 'Ex',
  description:
    'The damage that the golem deals never heals by itself. A healing spell does nothing to the victim unless its caster makes a DC 26 caster level check.',
  changes: () => [
    on(strikeResolved, ({ table, target, dealt }) => {
      if (dealt === 0 || target.life === 'dead') return;
      const points = Math.min(target.wounds, dealt + (effectOn(target, CURSED)?.points ?? 0));
      detach(table, target, ({ key }) => key === CURSED);
      if (points > 0)
        attach(table, target, {
          key: CURSED,
          name: 'Cursed wound',
          points,
          features: [{ id: 'unhealing-wound' }],
          ends: null,
        });
    }),
  ],
});

export const unhealingWound = ability({
  name: 'Unhealing wound',
  kind: 'quality',
  description:
    'What a clay golem’s blows leave. Only magic mends those hit points, and a healing spell needs a DC 26 caster level check.',
  changes: () => [
    stage(powerArriving, 'answer', (arrival) => {
      const { table, creature, use } = arrival;
      if (arrival.stopped || !isSpell(use.power) || !use.power.tags?.includes('healing')) return;
      const check = table.rollFormula(use.user, 'Caster level check', `1d20 + ${use.casterLevel}`);
      arrival.stopped = check.total < 26;
      table.log?.(
        'plain',
        `${creature.name}’s cursed wound ${arrival.stopped ? 'resists' : 'yields to'} the spell: `,
        check,
        ' against DC 26.',
      );
    }),
    stage(healingIncoming, 'alter', (healing) => {
      const { table, creature, magical, amount } = healing;
      const wound = effectOn(creature, CURSED);
      if (!wound?.points) return;
      const ordinary = Math.max(0, creature.wounds - wound.points);
      if (!magical) healing.amount = adjusted(amount, Math.min(amount.total, ordinary), 'Cursed wound');
      else if ((wound.points = Math.max(0, wound.points - amount.total)) === 0) endEffect(table, creature, wound.id);
    }),
  ],
});
