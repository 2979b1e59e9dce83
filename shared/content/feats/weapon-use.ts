// Feats that change how weapons are handled, alone or together.
import { add, stage } from '../../engine/points';
import { isKnownAs, weaponKinds } from '../../model/tables/weapons';
import { weaponHandled, weaponsCombined, type Coordination, type Handling } from '../../rules/points/weapons';
import { sumBy } from 'es-toolkit';
import { term } from '../../engine/stacking';
import type { Creature } from '../../model/creature';
import { featuresFrom } from '../../model/feature-text';
import { flagged } from '../../model/flags';
import { armorOf } from '../../model/item-figures';
import { isShield } from '../../rules/creature/statistics/load';
import type { Stats } from '../../rules/creature/statistics/stats';
import { statistic, type Situation } from '../../rules/points/statistics';
import { plus } from '../characters/notation';
import { after, dex, fighterFeat, type Rules } from './notation';

const handling = (change: (handling: Handling) => unknown) => [
  stage(weaponHandled, 'alter', (each) => void change(each)),
];
export const combining = (change: Partial<Coordination> | ((coordination: Coordination) => unknown)) => () => [
  stage(
    weaponsCombined,
    'alter',
    (each) => void (typeof change === 'function' ? change(each) : Object.assign(each, change)),
  ),
];

/** Weapon Focus can name a ray or a grapple, which are no weapon on a sheet. */
const focusOnNoWeapon =
  (name: string): Rules['changes'] =>
  ({ choice }, times) => {
    if (choice === 'ray')
      return [add(statistic.attack, ({ situation }) => situation('spell') && situation('ranged') && term(times, name))];
    return choice === 'grapple'
      ? [add(statistic.grapple, ({ creature }) => !!creature.build && term(times, name))]
      : [];
  };

/** A sheet of totals holds the penalty already. */
function shieldInTheWay({ creature, stats, situation }: { creature: Creature; stats: Stats; situation: Situation }) {
  if (
    !creature.build ||
    !stats.printed.carried.shield ||
    !situation('melee') ||
    stats.modifier('dex') <= stats.modifier('str')
  )
    return null;
  const suits =
    situation('light') ||
    situation('touch') ||
    [...weaponKinds].some(([kind, { traits }]) => traits.includes('finesse') && situation(`with ${kind}`));
  const penalty = sumBy(creature.gear ?? [], (item) => {
    const armor = item.equipped && armorOf(item);
    return armor && isShield(armor.class) ? armor.checkPenalty : 0;
  });
  // Strength serves instead where it would do better.
  return (
    suits && term(-Math.min(penalty, stats.modifier('dex') - stats.modifier('str')), 'Weapon Finesse with a shield')
  );
}

const withWeapon = (amount: number, stat: 'attack' | 'damage'): Rules => ({
  choice: 'weapon',
  modifiers: plus(amount, stat, undefined, 'with {choice}'),
});
const fighterLevel = (level: number, feats: string) =>
  after(feats, { proficient: true, classLevels: { Fighter: level } });
const AGAIN = 'It can be taken again for another weapon.';

// prettier-ignore
export const weaponFeats = [
  fighterFeat('Weapon Focus', '+1 to hit with one weapon.', { ...withWeapon(1, 'attack'), prerequisites: { bab: 1, proficient: true }, changes: focusOnNoWeapon('Weapon Focus'),
    text: `+1 on attack rolls with one kind of weapon, which may be the unarmed strike, the grapple or the ray. ${AGAIN}` }),
  fighterFeat('Greater Weapon Focus', 'Another +1 to hit with one weapon.', { ...withWeapon(1, 'attack'), prerequisites: fighterLevel(8, 'Weapon Focus'), changes: focusOnNoWeapon('Greater Weapon Focus'),
    text: `A further +1 on attack rolls with a weapon for which the character has Weapon Focus. ${AGAIN}` }),
  fighterFeat('Weapon Specialization', '+2 damage with one weapon.', { ...withWeapon(2, 'damage'), prerequisites: fighterLevel(4, 'Weapon Focus'),
    text: `+2 on damage rolls with a weapon for which the character has Weapon Focus. ${AGAIN}` }),
  fighterFeat('Greater Weapon Specialization', 'Another +2 damage with one weapon.', { ...withWeapon(2, 'damage'), prerequisites: fighterLevel(12, 'Greater Weapon Focus, Weapon Focus, Weapon Specialization'),
    text: `A further +2 on damage rolls with a weapon for which the character has Weapon Specialization, for +4 in all. ${AGAIN}` }),
  fighterFeat('Improved Critical', 'Doubles one weapon’s threat range.', { choice: 'weapon', prerequisites: { bab: 8, proficient: true },
    text: `One kind of weapon threatens on twice as many faces of the die. Nothing else that widens the range, such as a keen edge, adds to it. ${AGAIN}`,
    changes: ({ choice }) => handling((each) => {
      const { attack, weapon } = each;
      // Where a stat block names no weapon, it is the one whose printed range shows it.
      each.trainedThreat ||= choice ? isKnownAs(weapon, choice) : attack.threat < (weapon.threat ?? 20);
    }) }),
  fighterFeat('Weapon Finesse', 'Dexterity to hit with light weapons, rapiers, whips and spiked chains.', { prerequisites: { bab: 1 }, parts: flagged('aims-with-dexterity'),
    changes: () => [add(statistic.attack, shieldInTheWay)],
    text: 'With a light or natural weapon, or a rapier, whip or spiked chain of the right size, attack rolls may use the Dexterity modifier in place of Strength. A shield’s armor check penalty then applies to them.' }),
  fighterFeat('Quick Draw', 'Draws a weapon as a free action.', { prerequisites: { bab: 1 },
    text: 'Drawing a weapon is a free action, and drawing a hidden one a move action. Weapons can be thrown at the full rate of attacks.',
    changes: () => handling((each) => each.attack.properties.includes('thrown') && (each.slow = false)) }),
  fighterFeat('Rapid Reload', 'Reloads one kind of crossbow faster.', { choice: 'weapon', prerequisites: { proficient: true },
    text: 'One kind of crossbow loads faster: a hand or light one as a free action, so that it makes a full attack as a bow does, or a heavy one as a move action. Loading still provokes attacks. It can be taken again for another kind.',
    changes: ({ choice = '' }) => handling((each) => {
      const { traits } = each.weapon;
      if (traits.includes('crossbow') && traits.includes('reload') && isKnownAs(each.weapon, choice)) each.slow = false;
    }) }),
  fighterFeat('Two-Weapon Fighting', 'Smaller penalties with two weapons.', { prerequisites: dex(15), changes: combining({ pairsWeapons: true, mainHandPenalty: -4, offHandPenalty: -4 }),
    text: 'A full attack with two weapons is at −4 with each, in place of −6 and −10. If the off-hand weapon is light, or an unarmed strike, it is −2 with each.' }),
  fighterFeat('Improved Two-Weapon Fighting', 'A second off-hand attack.', { prerequisites: after('Two-Weapon Fighting', dex(17, 6)), changes: combining((each) => each.offHandBlows++),
    text: 'A full attack with two weapons has a second blow with the off hand, at −5.' }),
  fighterFeat('Greater Two-Weapon Fighting', 'A third off-hand attack.', { prerequisites: after('Improved Two-Weapon Fighting, Two-Weapon Fighting', dex(19, 11)), changes: combining((each) => each.offHandBlows++),
    text: 'A full attack with two weapons has a third blow with the off hand, at −10.' }),
  fighterFeat('Improved Shield Bash', 'Keeps the shield’s AC while bashing.', { parts: flagged('keeps-shield-in-bash'), prerequisites: { features: featuresFrom('shields') },
    text: 'After a shield bash the shield still counts toward Armor Class. Without the feat it does not, until the next turn.' }),
];
