// A shield protects only while its arm has nothing else to do.
import type { Chapter } from '../../../engine/house-rule';
import { offer, stage } from '../../../engine/points';
import { diceText, splitDice } from '../../../formula/evaluate';
import { defaultAttack } from '../../../model/defaults';
import type { Owned } from '../../../model/item';
import { bashOf, SHIELD_BASH } from '../../../model/item-figures';
import { modifying } from '../../../model/passive-features';
import { resized } from '../../../model/tables/sized-dice';
import { nextTurnOf } from '../../creature/agenda';
import { attach } from '../../creature/effects';
import { equippedBy } from '../../creature/gear';
import type { Stats } from '../../creature/statistics/stats';
import { actionOnOne } from '../../fight/offers';
import { attackDeclared, type Declaration } from '../../points/attacks';
import { actions } from '../../points/offers';
import { unlistedBlow, type ReadyBlow } from '../../resolution/attacks/blows';
import { attack } from '../../resolution/attacks/strike';

const LOWERED = 'shield-lowered';
const isCarriedShield = ({ kind, equipped }: Owned) => kind === 'shield' && equipped;
const shieldOf = ({ rules, creature }: Stats) => equippedBy(rules, creature).find(isCarriedShield);

/** A buckler leaves the hand free for a bow, and a lance is couched under one arm. */
function takesTheArm(stats: Stats, { armor }: Owned, { attack, grip, weapon, situation }: ReadyBlow): boolean {
  if (attack.natural || attack.touch) return false;
  if (situation(SHIELD_BASH)) return !stats.hasFlag('keeps-shield-in-bash');
  if (attack.range === 'ranged') return armor?.class !== 'buckler' && weapon.traits.includes('bow');
  return attack.hand === 'off' || (grip === 'two-handed' && !weapon.traits.includes('mounted charge'));
}

function lowerShield({ table, creature, blows }: Declaration): void {
  if (!creature.gear?.some(isCarriedShield) || creature.effects.some(({ key }) => key === LOWERED)) return;
  const stats = table.stats(creature);
  const shield = shieldOf(stats);
  if (!shield || stats.hasFlag('shield-floats') || stats.hasFlag('has-gear-melded')) return;
  if (!blows.some((blow) => takesTheArm(stats, shield, blow))) return;
  const amount = -(shield.armor?.bonus ?? 0) - (shield.enhancement ?? 0);
  table.log?.('plain', `${creature.name} needs the shield arm for this, and has no shield bonus until the next turn.`);
  attach(table, creature, {
    key: LOWERED,
    name: 'Shield not in use',
    features: [modifying([{ stat: 'ac', type: 'shield', amount }])],
    ends: nextTurnOf(table, creature),
  });
}

function bashing(stats: Stats): ReadyBlow | undefined {
  const shield = stats.creature.gear?.some(isCarriedShield) && shieldOf(stats);
  const weapon = shield && bashOf(shield);
  if (!weapon) return undefined;
  const dice = splitDice(weapon.damage ?? '').dice.map((each) => diceText(resized(each, 'Medium', stats.sheet.size)));
  return unlistedBlow(stats, {
    ...defaultAttack(),
    name: 'Shield bash',
    weapon: { kind: weapon.like },
    damage: `${dice.join('+')} + ${stats.printed.modifier('str') + stats.printed.declared('damage')}`,
    types: weapon.types,
    properties: [SHIELD_BASH],
  });
}

export const shields: Chapter = {
  changes: [
    stage(attackDeclared, 'stance', lowerShield),
    offer(
      actions,
      actionOnOne(
        {
          id: 'shield-bash',
          label: 'Shield bash',
          group: 'Attacks',
          summary: 'The shield gives no bonus until the next turn. Put it in the off hand to bash in a full attack.',
          attacks: true,
          when: ({ stats }) => !!bashing(stats),
        },
        (table, creature, target, switches) =>
          attack(table, creature, target, [bashing(table.stats(creature)) ?? []].flat(), switches),
      ),
    ),
  ],
};
