import { on } from '../../../../engine/points';
import { CURSE } from '../../../../rules/creature/provenance';
import { isDown } from '../../../../rules/resolution/attacks/features';
import { attackEnded } from '../../../../rules/points/attacks';
import { usePower } from '../../../../rules/resolution/powers/powers';
import { ability, isOfEntry } from '../../abilities/ability';
import { inflict, whenKilled } from '../../abilities/toolkit';
import { aura, damage, effect, fear, power, save } from '../../special-attacks';

const of = 'Lich';

export const paralyzingTouch = ability({
  name: 'Paralyzing touch',
  of,
  nature: 'Su',
  figures: { dc: 16 },
  dcAbility: 'cha',
  description:
    'Once a round the lich can make a melee touch attack, by itself or at −5 after a full attack with a weapon. A living creature takes 1d8+5 damage from negative energy, or half on a Will save. It must also make a Fortitude save at the same DC or be paralyzed for good.\n\nThe paralysis cannot be dispelled, but remove paralysis or whatever lifts a curse ends it. The victim seems dead, until a DC 20 Spot check or a DC 15 Heal check shows otherwise.',
  powers: ({ dc }) =>
    power('Paralyzing touch', [damage('1d8+5', 'negative')], {
      touch: 'melee',
      affects: 'living',
      save: { kind: 'will', dc, half: true },
    }),
  landed: (landed, { dc }) =>
    inflict(
      landed,
      power(
        'Paralysis',
        [effect('Paralyzed by a lich', { conditions: ['paralyzed'], tags: [CURSE, 'paralysis'] })],
        save('fort', dc),
      ),
    ),
  changes: () => [
    on(attackEnded, ({ table, creature, target, full, blows }) => {
      const touch = table.stats(creature).sheet.powers.find((each) => isOfEntry(each, 'lich-paralyzing-touch'));
      if (!touch || !full || blows[0]?.attack.range !== 'melee' || isDown(table.stats(target))) return;
      if (
        table.choose(creature, `Does ${creature.name} add its touch, at −5?`, { yes: 'Yes', no: 'No hand is free' }) ===
        'yes'
      )
        usePower(table, creature, touch, [target], { switches: { penalty: 5 } });
    }),
  ],
});

export const fearAura = ability({
  name: 'Fear aura',
  of,
  nature: 'Su',
  figures: { dc: 16 },
  dcAbility: 'cha',
  description:
    'A creature of fewer than 5 Hit Dice that looks at the lich from within 60 feet makes a Will save. If it fails it is panicked for a round for each of the lich’s levels. Otherwise it is shaken for 1 round, and safe from that lich’s aura for a day.',
  powers({ dc }) {
    const { outcomes, ...feared } = fear(dc, 1);
    return aura(60, {
      ...feared,
      key: 'fear-aura',
      name: 'Fear aura',
      affects: 'hd < 5',
      outcomes: outcomes.map((each) => ({ ...each, rounds: 'level' })),
    });
  },
});

export const phylactery = ability({
  name: 'Phylactery',
  nature: 'Su',
  kind: 'quality',
  description:
    'The lich’s life is kept in a small object, most often an iron box of written strips: Tiny, with hardness 20, 40 hit points and a break DC of 40. Unless that is destroyed, the lich comes back 1d10 days after its body is.\n\nMaking one takes Craft Wondrous Item, a caster level of 11, 120,000 gp and 4,800 XP.',
  changes: () => [
    whenKilled(({ table, creature }) =>
      table.log?.(
        'cue',
        `Unless its phylactery is destroyed, the days until ${creature.name} returns are `,
        table.rollFormula(null, 'Days until it returns', '1d10'),
        '.',
      ),
    ),
  ],
});
