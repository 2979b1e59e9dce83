// The code of the powers that grow or sharpen a weapon.
import { asOther, offer, on, stage } from '../../../../engine/points';
import { stack, term } from '../../../../engine/stacking';
import type { FeatureDefinition } from '../../../../features/definition';
import { sizes, type DamageType } from '../../../../model/vocabulary';
import { countsAs } from '../../../../rules/creature/classes';
import { detach } from '../../../../rules/creature/effects';
import { heal } from '../../../../rules/creature/injury/healing';
import { hitPoints, isLiving } from '../../../../rules/creature/injury/thresholds';
import type { Stats } from '../../../../rules/creature/statistics/stats';
import { coordinationOf } from '../../../../rules/creature/statistics/weapon-features';
import { grownWeapons, hitScored, swingPrepared } from '../../../../rules/points/attacks';
import { damaged, type Taken } from '../../../../rules/points/injury';
import { scalingPowers } from '../../../../rules/points/powers';
import { withTerm } from '../../../../rules/resolution/attacks/blows';
import { sizeStep } from '../../../../rules/resolution/attacks/features';
import { addDice } from '../../../items/features/shared';
import { isEthereal } from '../../../monsters/abilities/states';
import { condition, power, radius } from '../../../spells/notation';
import { grownAttack, grownBlow, isClaw, onClaws } from '../../natural-weapons';

const CLAW_DICE = ['1', '1d2', '1d3', '1d4', '1d6', '1d8', '2d6', '3d6', '4d6', '5d6', '6d6', '8d6', '12d6'];
const BITE_DICE = ['1d2', '1d3', '1d4', '1d6', '1d8', '2d6', '2d8', '4d6', '6d6'];

const claw = (stats: Stats, steps: number, second = false) =>
  grownBlow(stats, 'claw', CLAW_DICE[Math.max(0, 3 + steps + sizeStep(stats))] ?? '12d6', { second });

function bite(stats: Stats, strength: number) {
  const level = stats.sheet.classes.find(({ name }) => countsAs(stats, name, 'psychic warrior'))?.level ?? 0;
  const more = Math.min(4, Math.floor(level / 5));
  return grownBlow(stats, 'bite', BITE_DICE[sizes.indexOf(stats.size)] ?? '1d8', {
    strength,
    extra: more > 0 ? `${more}d8` : undefined,
  });
}

const tentacles = (stats: Stats, penalty: number) => {
  const blow = grownBlow(stats, 'tentacle', '2d8', { strength: 0.5 });
  return Array.from({ length: 4 }, () => (penalty ? withTerm(blow, term(penalty, 'Beside other attacks')) : blow));
};

const frightfulCharge = ({ level }: Stats) =>
  power(
    'Frightful presence',
    'As it charges, lesser foes within 30 feet are shaken.',
    {
      origin: 'extraordinary',
      action: 'free',
      tags: ['fear', 'mind-affecting'],
      area: radius(30),
      affects: `foe and hd < ${level}`,
      onceADay: true,
      save: { kind: 'will', dc: '16 + cha' },
    },
    condition('shaken', '5d6'),
  );

/** The weapon's own dice are the first terms of its damage. */
export function drink({ table, creature: victim, source, strike, parts, lethal }: Taken, label: string): void {
  if (!source || !strike || lethal === 0) return;
  const stats = table.stats(victim);
  if (!isLiving(stats) || sizeStep(stats) < -1 || victim.effects.some(({ key }) => key === 'biofeedback')) return;
  const dice = stack((parts[0]?.amount.terms ?? []).slice(0, strike.blow.dice.length)).total;
  const life = hitPoints(table, victim) + lethal - 1;
  heal(table, source, stack([term(Math.max(0, Math.min(Math.floor(Math.min(dice, lethal) / 2), life)), label)]));
}

export const energyOnHit = (name: string, choice?: string) =>
  stage(hitScored, 'damage', (strike) => {
    const type = choice as DamageType;
    addDice(strike, { name, dice: '1d6', type });
    if (strike.critical)
      addDice(strike, {
        name: 'burst of energy',
        dice: `${strike.criticalMultiplier - 1}d10`,
        type,
        critical: true,
      });
  });

export const weaponFeatures: FeatureDefinition[] = [
  {
    id: 'beast-claws',
    name: 'Claws of the beast',
    combine: (all) => all.toSorted((one, other) => (other.amount ?? 0) - (one.amount ?? 0)).slice(0, 1),
    changes: ({ amount = 0 }) => [
      ...[false, true].map((second) => offer(grownWeapons, (stats) => claw(stats, amount, second))),
      grownAttack(
        { id: 'beast-claws', label: 'Full attack with both claws', summary: 'Two claws at its full bonus.' },
        (stats) => [claw(stats, amount), claw(stats, amount, true)],
      ),
      grownAttack({ id: 'beast-claw', label: 'Attack with a claw', summary: 'A standard action.' }, (stats) => [
        claw(stats, amount),
      ]),
    ],
  },
  {
    id: 'wolf-bite',
    name: 'Bite of the wolf',
    changes: () => [
      offer(grownWeapons, (stats) => bite(stats, 1)),
      grownAttack({ id: 'wolf-bite', label: 'Bite', summary: 'Its only attack, at its full bonus.' }, (stats) => [
        bite(stats, 1),
      ]),
      grownAttack(
        { id: 'wolf-bite-added', label: 'Add a bite to its attacks', summary: 'A secondary attack.', added: true },
        (stats) => [withTerm(bite(stats, 0.5), term(coordinationOf(stats).secondaryPenalty, 'Secondary attack'))],
      ),
    ],
  },
  {
    id: 'form-of-doom',
    name: 'Form of doom',
    changes: () => [
      grownAttack(
        { id: 'doom-tentacles', label: 'Full attack with the tentacles', summary: 'Four, at its full bonus.' },
        (stats) => tentacles(stats, 0),
      ),
      grownAttack(
        {
          id: 'doom-tentacles-added',
          label: 'Add the tentacles to a full attack',
          summary: 'Four, at −5.',
          added: true,
        },
        (stats) => tentacles(stats, -5),
      ),
      offer(scalingPowers, frightfulCharge),
    ],
  },
  {
    id: 'energy-claw',
    name: 'Claw of energy',
    changes: ({ choice }) => [onClaws(energyOnHit('claw of energy', choice))],
  },
  {
    id: 'keen-claw',
    name: 'Duodimensional claw',
    changes: () => [
      onClaws(
        stage(swingPrepared, 'critical range', (swing) => {
          const { table, target } = swing;
          if (!table.stats(target).is('incorporeal') && !isEthereal(table, target))
            swing.threat = Math.min(swing.threat, 19);
        }),
      ),
    ],
  },
  {
    id: 'vampiric-claws',
    name: 'Claws of the vampire',
    changes: () => [
      asOther(
        on(damaged, (taken) => void (taken.strike && isClaw(taken.strike) && drink(taken, 'Claws of the vampire'))),
      ),
    ],
  },
  {
    id: 'dissolving-weapon',
    name: 'Dissolving weapon',
    changes: ({ amount = 4 }) => [
      stage(hitScored, 'damage', (strike) => {
        addDice(strike, { name: 'dissolving weapon', dice: `${amount}d6`, type: 'acid' });
        detach(
          strike.table,
          strike.creature,
          ({ key, item }) => key === 'dissolving-weapon' && item?.id === strike.blow.id,
        );
      }),
    ],
  },
];
