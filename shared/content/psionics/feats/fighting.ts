// Psionic feats for blows, shots and movement.
import { add, asOther, offer, on, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { Params } from '../../../model/feature';
import { modifiersIn } from '../../../model/passive-features';
import { harmAbility } from '../../../rules/creature/injury/abilities';
import { countUse, overrule } from '../../../rules/fight/acting';
import { attackEnded, defenseTerms, hitScored, type Strike, type Swing } from '../../../rules/points/attacks';
import { actions } from '../../../rules/points/offers';
import { statistic } from '../../../rules/points/statistics';
import { withTerm, type ReadyBlow } from '../../../rules/resolution/attacks/blows';
import { offerOpportunity } from '../../../rules/resolution/attacks/opportunity';
import { strikeAt } from '../../../rules/resolution/attacks/strike';
import { declaredBlow } from '../../classes/features/notation';
import { after, dex } from '../../feats/notation';
import { addDice, agrees } from '../../items/features/shared';
import { needFocus, PSIONICS } from '../focus';
import { expendFocus, focusesOf } from '../reserve';
import { psionic, whileFocused } from './notation';

type Arm = 'weapon' | 'body' | 'shot' | 'any';
const isOfBody = ({ attack, situation }: ReadyBlow) => attack.natural || situation('unarmed');

/** A switch that expends the focus on the first blow, hit or miss. */
const focusedBlow = (label: string, arm: Arm, does: Omit<Parameters<typeof declaredBlow>[1], 'declare'>) =>
  declaredBlow(
    {
      id: label.toLowerCase(),
      label,
      common: true,
      ...(arm !== 'any' && { range: arm === 'shot' ? 'ranged' : 'melee' }),
    },
    {
      ...does,
      declare({ table, creature }, blow) {
        if (arm === 'weapon' && isOfBody(blow)) overrule(table, creature, `${label} is for a melee weapon.`);
        if (arm === 'body' && !isOfBody(blow))
          overrule(table, creature, `${label} is for an unarmed strike or a natural weapon.`);
        needFocus(table, creature);
      },
    },
  );

const charged = (label: string, arm: Arm, greater: string) => () => [
  focusedBlow(label, arm, {
    prepare: (swing) =>
      addDice(swing, { name: label, dice: swing.table.stats(swing.creature).features.has(greater) ? '4d6' : '2d6' }),
  }),
];
const asTouch = (label: string, arm: Arm) => () => [
  focusedBlow(label, arm, { prepare: (swing) => void (swing.touch = true) }),
];

const ALIGNED: Record<string, string | undefined> = { chaos: 'chaotic', law: 'lawful' };
const aligned = ({ choice = '' }: Params) => [
  focusedBlow('Aligned Attack', 'any', {
    prepare(swing: Swing) {
      addDice(swing, { name: 'Aligned Attack', dice: '1d6' });
      swing.countsAs.push(ALIGNED[choice] ?? choice);
    },
  }),
];

function strikeGhost(strike: Strike): 'stop' | void {
  const { table, creature, target, blow } = strike;
  if (!table.stats(target).is('incorporeal') || blow.situation('ghost touch') || blow.situation('spell')) return;
  const passes = () => table.roll({ by: creature, label: 'Ghost Attack', sides: 100, against: 'above 50' }).amount > 50;
  if (passes() || passes()) return void strike.countsAs.push('ghost touch');
  table.log?.('plain', `It passes through the incorporeal ${target.name}.`);
  strike.hit = false;
  return 'stop';
}

/** The shooter is struck by its own shot, at its own bonus. */
function returnShot(strike: Strike): 'stop' | void {
  const { table, creature, target, blow, denied } = strike;
  const stats = table.stats(target);
  if (blow.attack.range !== 'ranged' || blow.attack.natural || blow.situation('spell') || creature === target) return;
  if (denied || stats.is('flat-footed') || focusesOf(target) === 0) return;
  if (
    !agrees(table, target, `Does ${target.name} expend psionic focus to return the ${blow.attack.name.toLowerCase()}?`)
  )
    return;
  if (countUse(table, target, 'return-shot') > 1)
    overrule(table, target, `${target.name} has returned a shot this round.`);
  expendFocus(table, target);
  strike.hit = false;
  const aim = stats.features.has('deflect-arrows') ? Math.max(0, stats.modifier('dex')) : 0;
  // It is no new shot from the shooter's quiver.
  const back = { ...blow, id: '', attack: { ...blow.attack, id: undefined } };
  strikeAt(table, creature, creature, aim > 0 ? withTerm(back, term(aim, 'Deflect Arrows')) : back);
  return 'stop';
}

const psionicDodge = add(statistic.ac, ({ creature, situation }) => {
  const [dodging] = modifiersIn(creature.effects.find(({ key }) => key === 'dodge')?.features);
  return !!dodging?.when?.every(situation) && term(1, 'Psionic Dodge', 'dodge');
});

const sidestep = [
  asOther(add(defenseTerms, ({ switches }) => !!switches.charge && term(4, 'Sidestep Charge', 'dodge'))),
  asOther(
    on(attackEnded, ({ table, creature, target, switches, strikes }) => {
      if (switches.charge && strikes.length > 0 && strikes.every(({ hit, denied }) => !hit && !denied))
        offerOpportunity(table, target, creature, 'misses with a charge');
    }),
  ),
];

const expendOn = (id: string, label: string, summary: string) => () => [
  offer(actions, { id, label, group: PSIONICS, summary, run: ({ table, creature }) => needFocus(table, creature) }),
];

const HEAVY = 3;
const BEFORE = 'It is announced before the roll, and a miss wastes it.';
const strong = (feats?: string, bab?: number) => ({
  abilities: { str: 13 },
  ...(feats && after(feats)),
  ...(bab && { bab }),
});
const applied = true;

// prettier-ignore
export const fightingFeats = [
  psionic('Psionic Weapon', 'Expends focus for +2d6 with a melee weapon.', { prerequisites: strong(), changes: charged('Psionic Weapon', 'weapon', 'greater-psionic-weapon'), text: `By expending psionic focus, one attack with a melee weapon deals 2d6 more damage. ${BEFORE}` }),
  psionic('Greater Psionic Weapon', 'Psionic Weapon deals 4d6.', { applied, prerequisites: strong('Psionic Weapon', 5) }),
  psionic('Deep Impact', 'Expends focus to strike with a melee weapon as a touch.', { prerequisites: strong('Psionic Weapon', 5), changes: asTouch('Deep Impact', 'weapon'), text: `By expending psionic focus, one attack with a melee weapon goes against touch AC. ${BEFORE}` }),
  psionic('Psionic Fist', 'Expends focus for +2d6 unarmed or with a natural weapon.', { prerequisites: strong(), changes: charged('Psionic Fist', 'body', 'greater-psionic-fist'), text: `By expending psionic focus, one unarmed strike or natural attack deals 2d6 more damage. ${BEFORE}` }),
  psionic('Greater Psionic Fist', 'Psionic Fist deals 4d6.', { applied, prerequisites: strong('Psionic Fist', 5) }),
  psionic('Unavoidable Strike', 'Expends focus to strike unarmed or with a natural weapon as a touch.', { prerequisites: strong('Psionic Fist', 5), changes: asTouch('Unavoidable Strike', 'body'), text: `By expending psionic focus, one unarmed strike or natural attack goes against touch AC. ${BEFORE}` }),
  psionic('Psionic Shot', 'Expends focus for +2d6 with a ranged attack.', { prerequisites: after('Point Blank Shot'), changes: charged('Psionic Shot', 'shot', 'greater-psionic-shot'), text: `By expending psionic focus, one ranged attack deals 2d6 more damage. ${BEFORE}`, left: ['On a ray, add the dice and end the focus by hand.'] }),
  psionic('Greater Psionic Shot', 'Psionic Shot deals 4d6.', { applied, prerequisites: after('Point Blank Shot, Psionic Shot', { bab: 5 }) }),
  psionic('Fell Shot', 'Expends focus to shoot as a ranged touch.', { prerequisites: after('Point Blank Shot, Psionic Shot', dex(13, 5)), changes: asTouch('Fell Shot', 'shot'), text: `By expending psionic focus, one ranged attack goes against touch AC. ${BEFORE}` }),
  psionic('Return Shot', 'Expends focus to send a missile back.', { prerequisites: after('Point Blank Shot, Psionic Shot, Fell Shot', { bab: 3 }), changes: () => [asOther(stage(hitScored, 'negate', returnShot))],
    text: 'Once a round, with a hand free, the character can expend psionic focus to send back a missile that would hit, if it is at most one size larger than he is. It attacks its shooter at the same bonus, plus his Dexterity bonus if he has Deflect Arrows. He must know of the attack, and not be flat-footed.' }),
  psionic('Aligned Attack', 'Expends focus for +1d6, and the attack has an alignment.', { choice: 'alignment', prerequisites: { bab: 6, other: 'The choice is part of the character’s own alignment.' }, changes: aligned,
    text: `The character picks good, evil, law or chaos from his own alignment, for good. By expending psionic focus, one attack deals 1d6 more damage and counts as that against damage reduction. ${BEFORE}` }),
  psionic('Wounding Attack', 'Expends focus for 1 Constitution damage.', { prerequisites: { bab: 8 }, text: `By expending psionic focus, one attack also deals 1 point of Constitution damage. ${BEFORE}`,
    changes: () => [focusedBlow('Wounding Attack', 'any', { wound: ({ table, creature, target }) => harmAbility(table, target, 'con', table.rollFormula(creature, 'Wounding Attack', '1')) })] }),
  psionic('Focused Sunder', 'Expends focus to ignore half of a thing’s hardness.', { prerequisites: strong('Power Attack, Improved Sunder'), changes: expendOn('focused-sunder', 'Focused Sunder', 'Its next blow at a thing ignores half the hardness.'),
    text: 'By expending psionic focus, one blow at a weapon, a door or a wall ignores half of its whole hardness, rounded down.', left: ['Add half of the hardness to the damage.'] }),
  whileFocused('Ghost Attack', 'While focused, two tries to harm the incorporeal.', { prerequisites: { bab: 3 }, changes: () => [stage(hitScored, 'negate', strikeGhost)], text: 'While he is psionically focused, a hit on an incorporeal creature rolls its miss chance twice. If either succeeds, it strikes as a ghost touch weapon does.' }),
  whileFocused('Psionic Dodge', 'While focused, Dodge gives 1 more.', { prerequisites: after('Dodge', dex(13)), changes: () => [psionicDodge], text: 'While he is psionically focused, he has another +1 dodge bonus to Armor Class against the foe that he named for Dodge.' }),
  psionic('Sidestep Charge', '+4 AC against a charge, and an attack if it misses.', { prerequisites: after('Dodge', dex(13)), changes: () => sidestep,
    text: 'A +4 dodge bonus to Armor Class against a charge. A charger that misses provokes an attack of opportunity, within the usual number. It does nothing while he has lost his Dexterity bonus.' }),
  whileFocused('Speed of Thought', 'While focused, +10 ft. of speed.', { prerequisites: { abilities: { wis: 13 } }, changes: () => [add(statistic.speed, ({ stats }) => stats.printed.carried.armor < HEAVY && term(10, 'Speed of Thought', 'insight'))], text: 'While he is psionically focused, and not in heavy armor, he has a +10-foot insight bonus to speed.' }),
  psionic('Psionic Charge', 'Expends focus to turn once in a charge.', { prerequisites: after('Speed of Thought', dex(13)), changes: expendOn('psionic-charge', 'Psionic Charge', 'Its charge can make one turn of up to 90 degrees.'),
    text: 'By expending psionic focus, a charge can make one turn of up to 90 degrees. He must see the foe as his turn starts, and all else that stops a charge still does.' }),
  psionic('Up the Walls', 'While focused, runs along walls.', { prerequisites: { abilities: { wis: 13 } },
    text: 'While he is psionically focused, he can move on a wall as on a floor, and tumble or spring from it, so long as the move begins and ends on level ground. Otherwise he falls prone, with any damage for the height. Foes below can make their attacks of opportunity.' }),
];
