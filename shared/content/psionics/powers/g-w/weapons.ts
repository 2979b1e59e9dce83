// Powers that work through a claw or a weapon.
import type { Feature } from '../../../../model/feature';
import { featuresFrom } from '../../../../model/feature-text';
import { modifying } from '../../../../model/passive-features';
import { sentenceCase } from '../../../../model/words';
import { bonus, DURATION, feature, lasting, only, remove } from '../../../spells/notation';
import type { PowerDraft } from '../../draft';
import { every, instant, personal } from '../../notation';
import { weaponFeatures } from './weapon-rules';
import { aRound, bearing, IMMEDIATE, roundsLong, SWIFT, swiftFor, swiftIf } from './words';

const own = { discipline: 'psychometabolism', ...personal } as const;
const touchedWeapon = { range: 'touch', target: 'The weapon touched', aim: 'self' } as const;
const onWeapon = (...features: Feature[]) => lasting(DURATION, { onWeapon: 'manufactured', features });
const plus = (amount: number) => bonus(amount, 'enhancement', 'attack', 'damage');
const enhancing = [every(4, '+1 to the bonus, and it lasts an hour a level')];
const hoursIf = (bought: number) => (bought ? '1 hour/level' : '1 min/level');
const mildVenom = (times: number, choice: string) =>
  feature('venomous', { dc: '10 + floor(cl / 2) + casting' }, { amount: 2 + 2 * times, choice });
const trueVenom = (choice: string) => feature('venomous', { dc: 'dc' }, { dice: '1d8', choice });
const IN_HAND = 'End it if the weapon leaves the manifester’s hand.';

// prettier-ignore
export const weapons: PowerDraft[] = [
  { name: 'Graft weapon', ...own, levels: { warrior: 3 }, display: 'olfactory', duration: '24 hours (D)', features: weaponFeatures, summary: 'A weapon becomes part of your arm: +1 to hit and on damage.',
    text: 'A melee weapon that you can use in one hand fuses with that hand, for a +1 competence bonus on its attacks and damage. It counts as both a made and a natural weapon, so it can deliver a touch power, which a miss wastes. It deals its own damage in place of that of *claws of the beast*.\n\nYou lose the use of the hand, and take −2 on skill checks that need hands. Damage to the weapon hurts you too, and healing you mends it. If it is destroyed, you lose 2 Constitution until *regenerate* or the like restores you. A change of shape may take it along or not, as you wish. It drops when the power ends.',
    leftToDm: ['Allow only a weapon that can be used in one hand, which is then good for nothing else.', 'Apply −2 to skill checks that need hands, and count the weapon as natural too.', 'Share damage and healing with the weapon, and drain 2 Constitution if it is destroyed.'], does: [lasting(DURATION, { onWeapon: 'melee', features: [modifying(bonus(1, 'competence', 'attack', 'damage'))] })] },
  { name: 'Grip of iron', ...own, levels: { warrior: 1 }, display: 'visual', time: 'immediate', duration: '1 round/level', summary: '+4 on grapple checks.', text: `You have a +4 enhancement bonus on grapple checks. ${IMMEDIATE}`,
    augments: [every(4, '+2 on grapple checks')], augmented: ({ a }) => ({ does: [lasting(DURATION, bonus(4 + 2 * a, 'enhancement', 'grapple'))] }) },
  { name: 'Hammer', ...own, levels: { psion: 1, warrior: 1 }, display: 'auditory material', summary: 'Your touch deals 1d8. Attack from its Actions.', text: 'While it lasts, each melee touch that you land deals 1d8 bludgeoning damage, whatever your Strength.',
    does: bearing(feature('hammer-touch')), augments: [aRound], augmented: ({ a }) => roundsLong(1 + a) },
  { name: 'Metaphysical claw', ...own, levels: { warrior: 1 }, display: 'auditory', summary: 'A claw or a bite has +1 to hit and on damage.', text: 'One claw or bite, whether it is your own or grown by a power, has a +1 enhancement bonus on attacks and damage.',
    leftToDm: ['Allow it only on a claw or a bite.'], augments: enhancing,
    augmented: ({ a }) => ({ duration: hoursIf(a), does: [lasting(DURATION, { onWeapon: 'natural', features: [feature('magic-fang'), modifying(plus(1 + a))] })] }) },
  { name: 'Metaphysical weapon', discipline: 'metacreativity', levels: { warrior: 1 }, display: 'auditory', ...touchedWeapon, aim: 'ally', save: 'Will negates (harmless, object)', sr: 'yes (harmless, object)', summary: 'A weapon has +1 to hit and on damage.',
    text: 'A weapon has a +1 enhancement bonus on attacks and damage, which does not add to a masterwork weapon’s. It may go on fifty arrows, bolts, bullets or shuriken of one kind that are kept together, and each loses it when it is used. It works on a grafted weapon, and on no other natural one.', augments: enhancing,
    augmented: ({ a }) => ({ duration: hoursIf(a), versions: [{ name: 'A weapon', outcomes: [onWeapon(feature('magic-weapon'), modifying(plus(1 + a)))] },
      { name: 'Fifty projectiles', outcomes: [lasting(DURATION, { onWeapon: 'projectile', features: [feature('magic-weapon'), modifying(plus(1 + a)), feature('enchanted-shots')] })] }] }) },
  { name: 'Painful strike', ...own, levels: { warrior: 2 }, display: 'material visual', duration: '1 round/level', summary: 'Natural weapons deal 1d6 more, as nonlethal damage.', text: 'Each hit with a natural weapon also deals 1d6 nonlethal damage.',
    does: bearing(feature('painful-strike')), augments: [swiftFor(6)], augmented: ({ a }) => swiftIf(a) },
  { name: 'Prevenom', ...own, tags: 'creation', levels: { warrior: 1 }, display: 'material', duration: '1 min/level or until discharged', summary: 'Your claw’s next hit deals 2 Constitution damage.',
    text: 'Venom coats a claw, your own or one that a power has grown. Its next hit deals 2 Constitution damage, unless the victim makes a Fortitude save at DC 10 + half your manifester level + your key ability modifier.',
    augments: [every(6, '+2 Constitution damage')], augmented: ({ a }) => ({ does: bearing(mildVenom(a, 'prevenom')) }) },
  { name: 'Prevenom weapon', like: 'Prevenom', discipline: 'psychometabolism', levels: { warrior: 1 }, ...touchedWeapon, summary: 'Your weapon’s next hit deals 2 Constitution damage.', text: 'The venom is on your weapon, for as long as you hold it.', leftToDm: [IN_HAND],
    augmented: ({ a }) => ({ does: [onWeapon(mildVenom(a, 'prevenom-weapon'))] }) },
  { name: 'Prowess', ...own, discipline: 'clairsentience', levels: { warrior: 2 }, display: 'mental', time: 'immediate', ...instant, summary: 'One more attack of opportunity.', text: `You make an attack of opportunity that a foe has provoked, though you have none left this round. ${IMMEDIATE}`,
    does: [lasting('1', { features: [feature('prowess')] })] },
  { name: 'Psionic lion’s charge', ...own, levels: { warrior: 2 }, display: 'mental', time: 'swift', ...instant, summary: 'This round’s charge ends in a full attack.', text: `You can make a full attack at the end of a charge this round. ${SWIFT}`,
    augments: [every(1, '+1 damage on each attack after the charge')], augmented: ({ a }) => ({ does: [lasting('1', { features: [...featuresFrom('pounce'), ...(a ? [modifying(only('charge', bonus(a, 'circumstance', 'damage')))] : [])] })] }) },
  { name: 'Strength of my enemy', ...own, levels: { warrior: 2 }, display: 'visual', duration: '1 round/level (D)', summary: 'Each hit takes a point of Strength, and gives it to you.',
    text: 'One of your weapons, natural or made, deals 1 Strength damage with each hit, and you gain the point as an enhancement bonus to Strength. What you take from each foe is counted apart, up to +8, and only the highest total counts.',
    augments: [every(3, '+2 to the most Strength that you can gain'), swiftFor(6)],
    augmented: ({ a, b }) => ({ ...swiftIf(b), does: [lasting(DURATION, { onWeapon: 'any', features: [feature('siphoning', undefined, { amount: 8 + 2 * a })] })] }) },
  { name: 'Truevenom', ...own, levels: { warrior: 4 }, display: 'material', time: 'swift', duration: '1 min/level or until discharged', save: 'None and Fortitude negates; see text', rolls: false, summary: 'Your claw’s next hit poisons for 1d8 Constitution, twice.',
    text: 'Poison coats a claw, your own or one that a power has grown. Its next hit deals 1d8 Constitution damage at once, and 1d8 more a minute later. A Fortitude save is allowed against each.', does: bearing(trueVenom('truevenom')) },
  { name: 'Truevenom weapon', like: 'Truevenom', discipline: 'psychometabolism', tags: 'creation', levels: { warrior: 4 }, ...touchedWeapon, summary: 'Your weapon’s next hit poisons for 1d8 Constitution, twice.', text: 'The poison is on your weapon, for as long as you hold it.', leftToDm: [IN_HAND],
    does: [onWeapon(trueVenom('truevenom-weapon'))] },
  { name: 'Vampiric blade', like: 'Claws of the vampire', discipline: 'psychometabolism', levels: { warrior: 3 }, range: 0, target: 'One weapon that you hold', aim: 'self', summary: 'Your weapon heals you of half its dice.', text: 'It works through your weapon, for as long as you hold it.', leftToDm: [IN_HAND],
    does: [onWeapon(), lasting(DURATION, { name: 'Vampiric thirst', features: [feature('vampiric-blade')] })] },
  { name: 'Weapon of energy', like: 'Claw of energy', discipline: 'psychokinesis', levels: { warrior: 4 }, ...touchedWeapon, aim: 'ally', save: 'Fortitude negates (object, harmless)', summary: 'A weapon deals 1d6 more cold, electricity or fire.', text: 'It works on a weapon that you touch.',
    versions: (['cold', 'electricity', 'fire'] as const).map((choice) => ({ name: sentenceCase(choice), tags: [choice], outcomes: [remove('weapon-of-energy'), onWeapon(feature('energy-weapon', undefined, { choice }))] })) },
];
