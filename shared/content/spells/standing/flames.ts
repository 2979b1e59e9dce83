// Fire that stays with a creature: fire shield, flame blade, produce flame and fire seeds.
import { asOther, on, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature, Effect } from '../../../model/creature';
import { defaultAttack } from '../../../model/defaults';
import type { Power } from '../../../model/power';
import type { Attack } from '../../../model/sheet';
import { MINUTE } from '../../../model/time';
import { attacksFor } from '../../../model/vocabulary';
import { term } from '../../../engine/stacking';
import { effectWith, endEffect } from '../../../rules/creature/effects';
import { alter } from '../../../rules/creature/injury/damage';
import { baseAttackBonus } from '../../../rules/creature/statistics/numbers';
import { takeAction } from '../../../rules/fight/acting';
import { strikeResolved } from '../../../rules/points/attacks';
import { damageIncoming } from '../../../rules/points/injury';
import { unlistedBlow, withTerm } from '../../../rules/resolution/attacks/blows';
import { strikeAt } from '../../../rules/resolution/attacks/strike';
import { usePower } from '../../../rules/resolution/powers/powers';
import { touchAttack } from '../../../rules/resolution/powers/touch';
import type { Use, UseOptions } from '../../../rules/resolution/powers/use';
import { withMetamagic } from '../../feats/metamagic';
import { damage } from '../notation';
import { resume, spellAction } from './spell-actions';

/** Has a resumed spell do something, with every check that a power makes. */
export function loose(use: Use, targets: readonly Creature[], deed: Partial<Power>, options?: UseOptions): void {
  const { table, user, power, held, provenance } = use;
  const { outcomes } = withMetamagic({ ...power, ...deed, metamagic: [] }, power.metamagic ?? []);
  usePower(table, user, { ...power, ...deed, outcomes }, [...targets], {
    held,
    provenance,
    delivered: true,
    ...options,
  });
}

/** `choice` is the energy that it deals. It guards against the other. */
export const fireShield: FeatureDefinition = {
  id: 'fire-shield',
  name: 'Fire shield',
  changes({ choice }) {
    const [dealt, warded] = choice === 'cold' ? (['cold', 'fire'] as const) : (['fire', 'cold'] as const);
    return [
      stage(damageIncoming, 'scaling', (harm) => {
        const dodged = harm.halved?.startsWith('Reflex');
        for (const part of harm.parts)
          if (part.types.includes(warded)) alter(harm, part, dodged ? 0 : part.amount.total / 2, 'Fire shield');
      }),
      asOther(
        on(strikeResolved, ({ table, creature, target, blow, hit }) => {
          const shield = effectWith(target, 'fire-shield');
          if (!hit || !shield || blow.attack.range !== 'melee' || blow.situation('reach')) return;
          const outcomes = [damage('1d6 + min(cl, 15)', dealt)];
          loose(resume(table, shield, [creature]), [creature], { tags: [dealt], spellResistance: true, outcomes });
        }),
      ),
    ];
  },
};

/** One touch attack or a full attack's worth. `spent` is told of each, and says whether the flame has gone out. */
function wield(use: Use, bearer: Creature, attack: Partial<Attack>, dice: string, spent = () => false): void {
  const { table, power, switches } = use;
  const target = use.targets[0] ?? refuse(`Select whom ${bearer.name} attacks.`);
  const most = attacksFor(baseAttackBonus(table.stats(bearer)).total);
  const full = most > 1 && table.choose(bearer, power.name, { one: 'One attack', all: 'Full attack' }) === 'all';
  takeAction(table, bearer, full ? 'full-round' : 'standard', () => {
    for (let index = 0; index < (full ? most : 1) && target.life !== 'dead'; index++) {
      const blow = unlistedBlow(table.stats(bearer), {
        ...defaultAttack(),
        name: power.name,
        touch: true,
        damage: null,
        ...attack,
      });
      const strike = strikeAt(
        table,
        bearer,
        target,
        index ? withTerm(blow, term(-5 * index, 'In a full attack')) : blow,
        switches,
      );
      const deed = { spellResistance: true, touch: 'ranged' as const, outcomes: [damage(dice, 'fire')] };
      if (strike.hit) loose(use, [target], deed, { critical: strike.multiplier > 1 });
      if (spent()) return;
    }
  });
}

const attacking = { targets: 'one', attacks: true } as const;

export const flameBlade: FeatureDefinition = {
  id: 'flame-blade',
  name: 'Flame blade',
  changes: () => [
    spellAction('flame-blade', { ...attacking, label: 'Strike with the flame blade' }, (use, bearer) =>
      wield(use, bearer, { weapon: { kind: 'scimitar' }, threat: 18 }, '1d8 + min(floor(cl / 2), 10)'),
    ),
  ],
};

const palmFlame = (range: Attack['range'], label: string) =>
  spellAction(
    'produce-flame',
    { ...attacking, label },
    (use, bearer, effect) =>
      wield(use, bearer, { range }, '1d6 + min(cl, 5)', () => {
        if (!effect.ends || (effect.ends.at -= MINUTE) > use.table.state.now) return false;
        endEffect(use.table, bearer, effect.id);
        return true;
      }),
    `produce-flame-${range}`,
  );

export const produceFlame: FeatureDefinition = {
  id: 'produce-flame',
  name: 'Produce flame',
  changes: () => [palmFlame('ranged', 'Hurl the flame'), palmFlame('melee', 'Touch with the flame')],
};

/** The effect's points are the dice not yet thrown. */
function throwAcorn(use: Use, bearer: Creature, effect: Effect, dc: number, acorns: number): void {
  const { table, targets, switches } = use;
  const target = targets[0] ?? refuse('Select the acorn’s target first, and then whoever is within 10 ft. of it.');
  const left = effect.points ?? 0;
  const dice = table.number(bearer, `Dice in this acorn, of ${left} left`, left, { min: 1, max: left });
  const { hit, multiplier } = touchAttack(table, bearer, target, 'Acorn', 'ranged', switches);
  const area = { shape: 'radius', feet: 10 } as const;
  if (hit) {
    loose(
      use,
      [target],
      { area, touch: 'ranged', outcomes: [damage(`${dice}d6`, 'fire')] },
      { critical: multiplier > 1 },
    );
    loose(use, targets.slice(1), {
      area,
      save: { kind: 'ref', dc, half: true },
      outcomes: [damage(`${dice}`, 'fire')],
    });
  } else table.log?.('cue', `The acorn lands nearby, and splashes for ${dice} fire damage (Reflex DC ${dc} half).`);
  effect.points = left - dice;
  effect.features = [{ id: 'acorn-grenades', params: { dc, amount: acorns - 1 } }];
  table.changed(bearer);
  if (effect.points === 0 || acorns === 1) endEffect(table, bearer, effect.id);
}

const acornGrenades: FeatureDefinition = {
  id: 'acorn-grenades',
  name: 'Acorn grenades',
  changes: ({ dc, amount = 4 }) => [
    spellAction(
      'acorn-grenades',
      {
        label: 'Throw an acorn',
        summary: 'Select its target first, then those near it.',
        targets: 'many',
        attacks: true,
        cost: 'standard',
      },
      (use, bearer, effect) => throwAcorn(use, bearer, effect, Number(dc), amount),
    ),
  ],
};

const berryBombs: FeatureDefinition = {
  id: 'berry-bombs',
  name: 'Holly berry bombs',
  changes: ({ dc }) => [
    spellAction(
      'berry-bombs',
      { label: 'Set off the berries', targets: 'many', cost: 'standard' },
      (use, bearer, effect) => {
        const { table, targets } = use;
        if (targets.length === 0) refuse('Select whoever is within 5 ft. of a berry.');
        const near = table.each(targets, ({ name }) =>
          table.number(null, `Berries within 5 ft. of ${name}`, 8, { max: 8 }),
        );
        for (let berry = 0; berry < Math.max(...near); berry++)
          loose(
            use,
            targets.filter(({ life }, index) => life !== 'dead' && (near[index] ?? 0) > berry),
            {
              area: { shape: 'radius', feet: 5 },
              save: { kind: 'ref', dc: Number(dc), half: true },
              outcomes: [damage('1d8 + cl', 'fire')],
            },
          );
        endEffect(table, bearer, effect.id);
      },
    ),
  ],
};

export const fireSeeds = [acornGrenades, berryBombs];
