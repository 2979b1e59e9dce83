import { defineHouseRule } from '../../engine/house-rule';
import { add, offer, stage } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import { launcherOf } from '../../model/tables/weapons';
import type { ReadyBlow } from '../../rules/resolution/attacks/blows';
import { attackDeclared, attackTerms } from '../../rules/points/attacks';
import { fightSwitches } from '../../rules/points/fight';
import { alter } from '../../rules/creature/injury/damage';
import { damageIncoming } from '../../rules/points/injury';
import { isWeaponDamage } from '../../rules/creature/injury/damage-defenses';

const isUnderwater = (table: Table) => table.state.fight?.switches.includes('underwater') ?? false;

/** How a weapon fares in water. One of several types is used in its best way. */
function manner({ attack, weapon, situation }: ReadyBlow): 'free' | 'thrust' | 'slash' | 'crossbow' | 'useless' {
  const launcher = launcherOf(weapon);
  if (launcher) return launcher === 'crossbow' ? 'crossbow' : 'useless';
  if (attack.natural || attack.touch || attack.types.includes('piercing')) return 'free';
  if (!attack.types.includes('slashing')) return attack.types.includes('bludgeoning') ? 'useless' : 'free';
  const sword = weapon.traits.includes('thrust') && !situation('no thrust');
  return sword || situation('thrusting') ? 'thrust' : 'slash';
}

export const underwaterCombat = defineHouseRule({
  id: 'underwater-combat',
  title: 'Fighting under water',
  kind: 'auto',
  scoped: false,
  presets: ['high-stakes'],
  book: 'Under water, slashing and bludgeoning weapons are at −2 and deal half damage, which the DM applies.',
  says: (rule) =>
    `With the fight’s “Under water” switch on, every attack is at −${rule.all}. Crushing weapons and bows fail. Slashing weapons take −${rule.slash} more and deal ${rule.slashDamage}% damage, or −${rule.thrust} and ${rule.thrustDamage}% if they can thrust. Crossbows deal ${rule.crossbowDamage}% damage at ${rule.crossbowRange}% of their range.`,
  ruling:
    'Piercing and natural weapons take only the general penalty. Swords can thrust unless they have the property “no thrust”, and other weapons if they have “thrusting”.',
  settings: {
    all: integer('Penalty on every attack', 2),
    slash: integer('Further penalty for slashing', 3),
    slashDamage: integer('Slashing damage, in %', 50, { max: 100 }),
    thrust: integer('Further penalty for a slashing weapon that thrusts', 1),
    thrustDamage: integer('Its damage, in %', 75, { max: 100 }),
    crossbowDamage: integer('Crossbow damage, in %', 50, { max: 100 }),
    crossbowRange: integer('Crossbow range, in %', 25, { max: 100 }),
  },
  changes(rule) {
    const penalties = { free: 0, crossbow: 0, useless: 0, slash: rule.slash, thrust: rule.thrust };
    const shares = {
      free: 100,
      useless: 0,
      crossbow: rule.crossbowDamage,
      slash: rule.slashDamage,
      thrust: rule.thrustDamage,
    };
    return [
      offer(fightSwitches, {
        id: 'underwater',
        label: 'Under water',
        summary: 'Attacks suffer by the kind of weapon.',
      }),
      stage(attackDeclared, 'permission', (declared) => {
        const { table, blows } = declared;
        if (!isUnderwater(table)) return;
        declared.blows = blows.filter((blow) => manner(blow) !== 'useless');
        const [first] = declared.blows;
        if (!first) refuse('Bows and crushing weapons are useless under water.');
        if (manner(first) === 'crossbow')
          table.log?.('cue', `Under water a crossbow has ${rule.crossbowRange}% of its range.`);
      }),
      add(
        attackTerms,
        ({ table, blow }) =>
          isUnderwater(table) && [term(-rule.all, 'Under water'), term(-penalties[manner(blow)], 'A blade in water')],
      ),
      stage(damageIncoming, 'save', (harm) => {
        if (!harm.strike || !isUnderwater(harm.table)) return;
        const share = shares[manner(harm.strike.blow)];
        for (const part of harm.parts.filter(isWeaponDamage))
          alter(harm, part, (part.amount.total * share) / 100, 'Under water');
      }),
    ];
  },
});
