// The special abilities of magic armor and shields. Those that need code are in `features/armor.ts`.
import { flagged } from '../../model/flags';
import { defending, modifying } from '../../model/passive-features';
import { skillTitle } from '../../model/tables/skills';
import { energyTypes } from '../../model/vocabulary';
import { condition, negates } from '../spells/notation';
import { casts, daily, has, self, skilled, switched, works } from './notation';
import { quality, type Quality, type QualityDetails } from './qualities';

const suit: QualityDetails = { fits: ['armor', ({ kind }) => kind === 'armor'] };
const shield: QualityDetails = { fits: ['shields', ({ kind }) => kind === 'shield'] };
const bashable: QualityDetails = { fits: ['light and heavy shields', ({ armor }) => armor?.class === 'shield'] };

const DEGREES = ['', 'improved ', 'greater '];

const skillful = (name: string, skill: string, school: string, least: number, spell: string) =>
  [3750, 15_000, 33_750].map((gold, step) =>
    quality(
      `${DEGREES[step]}${name}`,
      { gold },
      [`${step ? 'moderate' : 'faint'} ${school}`, step ? 5 * (step + 1) : least, spell],
      `The wearer has a +${5 * (step + 1)} competence bonus on ${skillTitle(skill)} checks. The armor’s check penalty still counts.`,
      { ...suit, feature: modifying(skilled(5 * (step + 1), skill)) },
    ),
  );

const resisting = energyTypes.flatMap((type) =>
  [18_000, 42_000, 66_000].map((gold, step) =>
    quality(
      `${DEGREES[step]}${type} resistance`,
      { gold },
      [`${step ? 'moderate' : 'faint'} abjuration`, 3 + 4 * step, 'resist energy'],
      `It stops the first ${10 * (step + 1)} points of ${type} damage from each attack on its wearer.`,
      { feature: defending({ resistances: { [type]: 10 * (step + 1) } }) },
    ),
  ),
);

// prettier-ignore
export const armorQualities = new Map<string, Quality>([
  ...([['light', 1, 25], ['moderate', 3, 75], ['heavy', 5, 100]] as const).map(([degree, plus, amount]) =>
    quality(`${degree} fortification`, { plus }, ['strong abjuration', 13, 'limited wish|miracle'],
      `A critical hit or a sneak attack on the wearer has a ${amount}% chance of dealing only the damage of an ordinary hit.`, { feature: has('fortification', { amount }) })),
  quality('invulnerability', { plus: 3 }, ['strong abjuration', 18, 'stoneskin, wish|miracle'], 'The wearer has damage reduction 5/magic.',
    { ...suit, feature: defending({ reduction: [{ amount: 5, bypass: [['magic']] }] }) }),
  ...[13, 15, 17, 19].map((spellResistance, step) => quality(`spell resistance ${spellResistance}`, { plus: 2 + step }, ['strong abjuration', 15, 'spell resistance'],
    `The wearer has spell resistance ${spellResistance}.`, { feature: defending({ spellResistance }) })),
  ...skillful('shadow', 'hide', 'illusion', 5, 'invisibility'), ...skillful('silent moves', 'move silently', 'illusion', 5, 'silence'), ...skillful('slick', 'escape artist', 'conjuration', 4, 'grease'),
  ...resisting,
  quality('animated', { plus: 2 }, ['strong transmutation', 12, 'animate objects'], 'On command the shield floats within 2 feet of its owner and protects as if it were held, which leaves both hands free. Only one shield can protect at a time, and its check penalty, spell failure and any penalty for lack of proficiency still apply.',
    { ...shield, feature: { parts: flagged('shield-floats') } }),
  quality('arrow catching', { plus: 1 }, ['moderate abjuration', 8, 'entropic shield'], 'The shield gives a +1 deflection bonus against ranged weapons, but those who shoot at its bearer ignore any miss chance. A missile or thrown weapon that is aimed at anyone within 5 feet swerves to the bearer instead, unless the bearer has total cover or the weapon’s enhancement bonus is higher than the shield’s base bonus. A command word turns all this off and on.',
    { ...shield, feature: has('arrow-catching'), left: ['Missiles aimed at anyone within 5 feet swerve to the bearer, unless their enhancement bonus is above the shield’s base bonus.'] }),
  quality('arrow deflection', { plus: 2 }, ['faint abjuration', 5, 'shield'], 'Once a round, when a ranged weapon would hit the bearer, a Reflex save turns it aside. The DC is 20 plus the weapon’s enhancement bonus. It takes no action, but the bearer must be aware of the attack and not flat-footed. Boulders, spells and other exceptional missiles cannot be turned.',
    { ...shield, feature: has('arrow-deflection') }),
  quality('bashing', { plus: 1 }, ['moderate transmutation', 8, 'bull’s strength'], 'In a bash the shield is a +1 weapon, and deals damage as if it were two sizes larger: 1d6 for a Medium light shield and 1d8 for a heavy one.', { ...bashable, feature: has('bashing') }),
  quality('blinding', { plus: 1 }, ['moderate evocation', 7, 'searing light'], 'Twice a day, on command, the shield flashes. All within 20 feet but its bearer must make a DC 14 Reflex save or be blinded for 1d4 rounds.',
    { ...shield, activations: [works('Blinding flash', 'Blinds all within 20 feet for 1d4 rounds.', { area: { shape: 'radius', feet: 20 }, tags: ['light'], save: { ...negates('ref'), dc: 14 } }, [condition('blinded', '1d4')], daily(2))] }),
  quality('etherealness', { gold: 49_000 }, ['strong transmutation', 13, 'ethereal jaunt'], 'Once a day, on command, the wearer turns ethereal as by ethereal jaunt, and stays so for as long as desired.',
    { ...suit, activations: [casts('Ethereal jaunt', 7, { ...switched, at: 13, pool: 'etherealness', deed: { id: 'once-a-day' } })] }),
  quality('ghost touch', { plus: 3 }, ['strong transmutation', 15, 'etherealness'], 'Its bonus and its enhancement both count against the attacks of incorporeal creatures. Such a creature can wear it and still pass through walls, and then has its enhancement bonus against every attack.',
    { feature: has('ghost-touch-armor') }),
  quality('glamered', { gold: 2700 }, ['moderate illusion', 10, 'disguise self'], 'On command the armor looks like ordinary clothes, and keeps its weight and all of its figures. Only true seeing or the like shows what it is.', suit),
  quality('reflecting', { plus: 5 }, ['strong abjuration', 14, 'spell turning'], 'Once a day the mirror-bright shield can throw a spell back at its caster, just as spell turning does.',
    { ...shield, activations: [casts('Spell turning', 7, { ...self, ...daily(1), at: 14 })] }),
  quality('undead controlling', { gold: 49_000 }, ['strong necromancy', 13, 'control undead'], 'The wearer can command up to 26 Hit Dice of undead each day, as by control undead. Those that are still held go free at dawn. It looks as if it were made of bone.',
    { activations: [casts('Control undead', 7, { at: 13, lasts: '14400' })], left: ['No more than 26 Hit Dice of undead can be taken in a day, and control ends at dawn.'] }),
  quality('wild', { plus: 3 }, ['moderate transmutation', 9, 'baleful polymorph'], 'The wearer keeps its bonus to Armor Class, and its enhancement, while in a wild shape. It cannot be seen meanwhile.', { feature: has('wild-armor') }),
  quality('spiked', { gold: 10 }, null, 'Spikes on a light or a heavy shield make a bash a piercing attack that deals damage as if the shield were one size larger. They add 5 pounds. The shield’s enhancement does nothing for them.',
    { ...bashable, feature: has('shield-spikes') }),
]);
