// The SRD's own lycanthropes, each in its three forms. The one that goes by the bare name is the hybrid.
import type { Size } from '../../../model/vocabulary';
import { monster, type Monster } from '../monster';
import { filthFever, lycanthropy } from '../special-attacks';
import type { Alignment, StatBlock } from '../stat-block';
import {
  battleaxe,
  bite,
  claw,
  crossbow,
  glaive,
  gore,
  grab,
  greataxe,
  greatclub,
  javelin,
  longbow,
  longsword,
  rake,
  rapier,
  rock,
  slam,
  trip,
  two,
  weapon,
} from '../weapons';
import { alternateForms, curse, empathy } from './abilities/lycanthrope';
import type { WereForm } from './were-forms';

type Body = Pick<StatBlock, 'init' | 'speed' | 'ac' | 'attacks' | 'saves' | 'skills'> &
  Partial<StatBlock> & { size: Size; grapple: number; body: [str: number, dex: number, con: number] };

interface Kind extends Pick<
  StatBlock,
  | 'description'
  | 'cr'
  | 'hd'
  | 'levels'
  | 'feats'
  | 'bonusFeats'
  | 'organization'
  | 'la'
  | 'has'
  | 'treasure'
  | 'racialSkills'
> {
  alignment: Alignment;
  baseAttack: number;
  mind: [int: number, wis: number, cha: number];
  forms: Record<WereForm, Body>;
}

interface Names {
  name: string;
  /** In the bestiary. */
  animal: string;
  /** What the SRD calls its animal form, if not by the animal's name. */
  beast?: string;
  giant?: true;
}

function lycanthrope(
  { name, animal, beast = animal, giant }: Names,
  environment: string,
  summary: string,
  written: () => Kind,
): Monster[] {
  const names = {
    humanoid: `${name}, ${giant ? 'Giant' : 'Human'} Form`,
    animal: `${name}, ${beast} Form`,
    hybrid: name,
  };
  return (Object.keys(names) as WereForm[]).map((form) =>
    monster(names[form], environment, `${summary} This is its ${form} form.`, () => {
      const { alignment, baseAttack, mind, forms, has, ...shared } = written();
      const { size, grapple, body, has: also, ...own } = forms[form];
      const changed = form !== 'humanoid';
      return {
        is: giant ? [alignment, size, 'Giant', 'shapechanger'] : [alignment, size, 'Humanoid', 'human', 'shapechanger'],
        aligned: 'always',
        aliases: form === 'hybrid' ? [`${name}, Hybrid ${giant ? 'Boar ' : ''}Form`] : [],
        bab: [baseAttack, grapple],
        scores: [...body, ...mind],
        has: ['low-light vision', 'scent', has, also].filter(Boolean).join(', '),
        dr: changed ? '10/silver' : undefined,
        specials: [
          alternateForms({ animal, form, printed: Object.values(names).join('; ') }),
          empathy(),
          ...(changed ? [curse()] : []),
        ],
        languages: giant ? 'Giant' : 'Common',
        treasure: 'standard',
        advancement: 'class',
        la: 3,
        ...shared,
        ...own,
      };
    }),
  );
}

const warrior = { levels: { Warrior: 1 }, mind: [10, 11, 8] } satisfies Partial<Kind>;
const human = { size: 'Medium', body: [13, 11, 12] } satisfies Partial<Body>;
const throwingAxe = weapon('Throwing axe', ['slashing'], { range: 'ranged', strength: 1 });
const bastardSword = weapon('+2 bastard sword', ['slashing'], {
  weapon: { kind: 'bastard sword' },
  enhancement: 2,
  threat: 17,
});
const composite = (name: string) => ({ name, weapon: { kind: 'composite longbow' } });

// prettier-ignore
export const lycanthropes: Monster[] = [
  lycanthrope({ name: 'Werebear', animal: 'Brown Bear', beast: 'Bear' }, 'Cold forests', 'A burly woodsman who guards the wild.', () => ({
    description: 'A stout, hairy person in plain clothes that are easy to mend. As a bear it fights as one, and as a hybrid it swings its greataxe in one hand. This one is a natural lycanthrope, and a human warrior of 1st level.',
    ...warrior, alignment: 'LG', cr: 5, hd: ['1d8+6d8+31', 62], baseAttack: 5, feats: 'Endurance, Iron Will, Multiattack, Power Attack, Run, Track', bonusFeats: 'Iron Will, Track',
    organization: 'Alone, a pair, a family of 3–4, or 2–4 with 1–4 brown bears', forms: {
      humanoid: { ...human, init: 0, speed: 30, ac: [15, 10, 15, { natural: 2, armor: 3 }], grapple: 6, attacks: [greataxe(6, '1d12+1'), throwingAxe(5, '1d6+1')], saves: [8, 5, 4], skills: 'handle animal 3, listen 4, spot 4, swim 1' },
      animal: { size: 'Large', body: [29, 13, 20], init: 1, speed: 40, reach: 5, ac: [17, 10, 16, 7], grapple: 18, attacks: [[two(claw(13, '1d8+9', grab)), bite(11, '2d6+4', lycanthropy('Brown Bear'))]], saves: [12, 6, 4], skills: 'handle animal 3, listen 4, spot 4, swim 13' },
      hybrid: { size: 'Large', body: [29, 13, 20], init: 1, speed: 30, ac: [17, 10, 16, 7], grapple: 18, saves: [12, 6, 4], skills: 'handle animal 3, listen 4, spot 5, swim 9',
        attacks: [greataxe(11, '1d12+13'), [claw(13, '1d6+9'), greataxe(9, '1d12+4'), bite(11, '1d8+4', lycanthropy('Brown Bear'))], [two(claw(13, '1d6+9')), bite(11, '1d8+4')]] } } })),
  lycanthrope({ name: 'Wereboar', animal: 'Boar' }, 'Temperate forests', 'A stocky brawler who does not know when to stop.', () => ({
    description: 'A short-tempered, thickset person, as hard to put down in any form as a boar is. As a hybrid it uses its axe and its tusks together. This one is a natural lycanthrope, and a human warrior of 1st level.',
    ...warrior, alignment: 'N', cr: 4, hd: ['1d8+3d8+16', 34], baseAttack: 3, has: 'ferocity', feats: 'Alertness, Improved Bull Rush, Iron Will, Power Attack, Toughness', bonusFeats: 'Alertness, Iron Will',
    organization: 'Alone, a pair, a brood of 3–4, or 2–4 with 1–4 boars', forms: {
      humanoid: { ...human, init: 0, speed: 20, ac: [18, 10, 18, { natural: 2, scale: 4, shield: 2 }], grapple: 4, attacks: [battleaxe(4, '1d8+1'), javelin(3, '1d6+1')], saves: [6, 3, 3], skills: 'handle animal 3, intimidate 3, listen 5, spot 4' },
      animal: { size: 'Medium', body: [17, 11, 18], init: 0, speed: 40, ac: [18, 10, 18, 8], grapple: 6, attacks: [gore(6, '1d8+4', lycanthropy('Boar'))], saves: [9, 3, 3], skills: 'handle animal 3, intimidate 3, listen 5, spot 4' },
      hybrid: { size: 'Medium', body: [17, 11, 18], init: 0, speed: 30, ac: [18, 10, 18, 8], grapple: 6, saves: [9, 3, 3], skills: 'handle animal 3, intimidate 3, listen 5, spot 4',
        attacks: [[battleaxe(6, '1d8+4'), gore(1, '1d6+1', lycanthropy('Boar'))], [two(claw(6, '1d4+3')), gore(1, '1d6+1')]] } } })),
  lycanthrope({ name: 'Wererat', animal: 'Dire Rat' }, 'Any', 'A sewer thief with a twitching nose.', () => ({
    description: 'A thin, quick-eyed person who spies as a rat and fights as a hybrid, with rapier and crossbow. As a rat or a hybrid it climbs and swims by Dexterity, and can always take 10 on Climb. This one is a natural lycanthrope, and a human warrior of 1st level.',
    ...warrior, alignment: 'LE', cr: 2, hd: ['1d8+1d8+3', 12], baseAttack: 1, feats: 'Alertness, Dodge, Iron Will, Weapon Finesse', bonusFeats: 'Iron Will, Weapon Finesse', racialSkills: '8 swim',
    organization: 'Alone, a pair, a pack of 6–10, or 2–5 with 5–8 dire rats', forms: {
      humanoid: { ...human, init: 0, speed: 30, ac: [15, 10, 15, { natural: 2, armor: 2, shield: 1 }], grapple: 2, attacks: [rapier(2, '1d6+1'), crossbow(1, '1d8')], saves: [5, 2, 4], skills: 'climb 0, handle animal 3, hide 1, listen 4, move silently 0, spot 4, swim 9' },
      animal: { size: 'Small', body: [13, 17, 14], init: 3, speed: '40, climb 20', ac: [17, 14, 14, 3], grapple: -2, attacks: [bite(6, '1d4+1', filthFever(12), lycanthropy('Dire Rat'))], saves: [6, 5, 4], skills: 'climb 11, handle animal 3, hide 8, listen 4, move silently 4, spot 4, swim 11' },
      hybrid: { size: 'Medium', body: [13, 17, 14], init: 3, speed: 30, ac: [16, 13, 13, 3], grapple: 2, saves: [6, 5, 4], skills: 'climb 4, handle animal 3, hide 5, listen 4, move silently 4, spot 4, swim 9',
        attacks: [[rapier(4, '1d6+1'), bite(-1, '1d6', filthFever(12), lycanthropy('Dire Rat'))], crossbow(4, '1d8')] } } })),
  lycanthrope({ name: 'Weretiger', animal: 'Tiger' }, 'Warm forests', 'A tall, sleek hunter who keeps her own counsel.', () => ({
    description: 'A lithe and solitary person, who pounces and grabs as a tiger and trusts to claws as a hybrid. This one is a natural lycanthrope, and a human warrior of 1st level.',
    ...warrior, alignment: 'N', cr: 5, hd: ['1d8+6d8+19', 50], baseAttack: 5, racialSkills: '4 balance, hide, move silently', organization: 'Alone, or a pair',
    feats: 'Alertness, Combat Reflexes, Improved Initiative, Improved Natural Attack (bite), Improved Natural Attack (claw), Iron Will', bonusFeats: 'Alertness, Iron Will', forms: {
      humanoid: { ...human, init: 4, speed: 20, reaches: { Glaive: 10 }, ac: [17, 10, 17, { natural: 2, armor: 5 }], grapple: 6, attacks: [glaive(6, '1d10+1'), longbow(5, '1d8+1', composite('Composite longbow'))], saves: [8, 5, 4],
        skills: 'balance 0, climb 1, handle animal 3, hide 0, listen 6, move silently 0, spot 6' },
      animal: { size: 'Large', body: [25, 15, 16], init: 6, speed: 40, reach: 5, ac: [16, 11, 14, 5], grapple: 16, attacks: [[two(claw(11, '1d8+7', grab)), bite(6, '2d6+3', grab, lycanthropy('Tiger'))]], alsoAttacks: [rake(9, '1d8+3')], has: 'pounce, rake',
        saves: [10, 7, 4], skills: 'balance 6, climb 12, handle animal 3, hide 2 (6 in tall grass or undergrowth), listen 6, move silently 12, spot 6' },
      hybrid: { size: 'Large', body: [25, 15, 16], init: 6, speed: 30, ac: [16, 11, 14, 5], grapple: 16, attacks: [[two(claw(11, '1d8+7')), bite(6, '2d6+3', lycanthropy('Tiger'))]], saves: [10, 7, 4],
        skills: 'balance 6, climb 12, handle animal 3, hide 2, listen 6, move silently 12, spot 6' } } })),
  lycanthrope({ name: 'Werewolf', animal: 'Wolf' }, 'Temperate forests', 'A cursed killer who looks like anyone.', () => ({
    description: 'Nothing marks it out in human form. As a wolf it trips its prey, and as a hybrid it mostly drops its weapons for claws and teeth. This one is a natural lycanthrope, and a human warrior of 1st level.',
    ...warrior, alignment: 'CE', cr: 3, hd: ['1d8+2d8+7', 20], baseAttack: 2, feats: 'Improved Initiative, Iron Will, Stealthy, Track, Weapon Focus (bite)', bonusFeats: 'Iron Will, Track',
    organization: 'Alone, a pair, a pack of 6–10, or 2–5 with 5–8 wolves', forms: {
      humanoid: { ...human, init: 4, speed: 30, ac: [17, 10, 17, { natural: 2, armor: 4, shield: 1 }], grapple: 3, attacks: [longsword(3, '1d8+1'), crossbow(2, '1d8')], saves: [6, 3, 2], skills: 'handle animal 1, hide 1, listen 1, move silently 2, spot 1, survival 2' },
      animal: { size: 'Medium', body: [15, 15, 16], init: 6, speed: 50, ac: [16, 12, 14, 4], grapple: 4, attacks: [bite(5, '1d6+3', trip, lycanthropy('Wolf'))], saves: [8, 5, 2], skills: 'handle animal 1, hide 6, listen 1, move silently 6, spot 1, survival 2 (6 tracking by scent)' },
      hybrid: { size: 'Medium', body: [15, 15, 16], init: 6, speed: 30, ac: [16, 12, 14, 4], grapple: 4, attacks: [[two(claw(4, '1d4+2')), bite(0, '1d6+1', lycanthropy('Wolf'))]], saves: [8, 5, 2],
        skills: 'handle animal 1, hide 6, listen 1, move silently 6, spot 1, survival 2 (6 tracking by scent)' } } })),
  lycanthrope({ name: 'Werewolf Lord', animal: 'Dire Wolf' }, 'Temperate forests', 'The master of a pack, who kills for the joy of it.', () => ({
    description: 'A natural lycanthrope whose animal is the dire wolf, and a human fighter of 10th level. It trips as a wolf, and as a hybrid uses either its sword or its claws.',
    levels: { Fighter: 10 }, mind: [10, 12, 12], alignment: 'CE', cr: 14, hd: ['10d10+6d8+50', 132], baseAttack: 14, bonusFeats: 'Iron Will, Track',
    feats: 'Alertness, Cleave, Combat Reflexes, Exotic Weapon Proficiency (bastard sword), Improved Critical (bastard sword), Improved Critical (bite), Improved Natural Armor, Improved Natural Attack (bite), Iron Will, Power Attack, Run, Stealthy, Track, Weapon Focus (bastard sword), Weapon Focus (bite), Weapon Specialization (bastard sword)',
    organization: 'Alone, a pair, or 1–2 with 2–4 werewolves and 5–8 wolves',
    treasure: { coins: 1, goods: 1, items: 1, plus: 'a +2 mithral chain shirt, a +3 heavy shield, a +2 bastard sword, gauntlets of ogre power, a cloak of resistance +2 and a masterwork composite longbow (+4)' }, forms: {
      humanoid: { size: 'Medium', body: [18, 14, 14], init: 2, speed: 30, ac: [26, 12, 24, { natural: 3, armor: 6, shield: 5 }], grapple: 18, saves: [16, 12, 13], skills: 'handle animal 4, hide 6, listen 9, move silently 8, spot 13, survival 5',
        attacks: [bastardSword([21, 16, 11], '1d10+8'), longbow([17, 12, 7], '1d8+4', composite('Masterwork composite longbow'), { properties: ['masterwork'] })] },
      animal: { size: 'Large', body: [32, 18, 20], init: 4, speed: 40, reach: 5, ac: [19, 13, 15, 6], grapple: 29, attacks: [bite(25, '2d6+16', { threat: 19 }, trip, lycanthropy('Dire Wolf'))], saves: [17, 12, 11],
        skills: 'handle animal 4, hide 6, listen 9, move silently 12, spot 13, survival 5 (9 tracking by scent)' },
      hybrid: { size: 'Large', body: [32, 18, 20], init: 4, speed: 30, ac: [19, 13, 15, 6], grapple: 29, saves: [17, 12, 11], skills: 'handle animal 4, hide 6, listen 9, move silently 12, spot 13, survival 5 (9 tracking by scent)',
        attacks: [[two(claw(24, '1d6+11')), bite(20, '2d6+5', { threat: 19 }, lycanthropy('Dire Wolf'))], [bastardSword([27, 22, 17], '2d8+15'), bite(20, '2d6+5')]] } } })),
  lycanthrope({ name: 'Hill Giant Dire Wereboar', animal: 'Dire Boar', giant: true }, 'Temperate hills', 'A bristly giant with a very short temper.', () => ({
    description: 'A hill giant, and a natural lycanthrope whose animal is the dire boar. It starts a fight as a giant, throwing rocks with a range increment of 120 feet, and soon becomes a hybrid so as to shove its foes about and smash their weapons.',
    mind: [6, 12, 7], alignment: 'N', cr: 11, hd: ['12d8+7d8+100', 185], baseAttack: 14, la: 7, has: 'ferocity', organization: 'Alone, a pair, a brood of 3–4, or 2–4 with 1–4 dire boars',
    feats: 'Alertness, Cleave, Endurance, Improved Bull Rush, Improved Sunder, Iron Will, Power Attack, Weapon Focus (greatclub)', bonusFeats: 'Alertness, Iron Will', forms: {
      humanoid: { size: 'Large', body: [25, 8, 19], init: -1, speed: 30, ac: [22, 8, 22, { natural: 11, hide: 3 }], grapple: 25, attacks: [greatclub([21, 16], '2d8+10'), two(slam(20, '1d4+7')), rock(12, '2d6+7')], has: 'rock catching',
        saves: [17, 8, 12], skills: 'climb 10, jump 10, listen 10, spot 12' },
      animal: { size: 'Large', body: [41, 8, 25], init: -1, speed: 40, reach: 5, ac: [16, 8, 16, 8], grapple: 33, attacks: [gore(28, '1d8+22', lycanthropy('Dire Boar'))], saves: [20, 8, 12], skills: 'climb 18, jump 22, listen 10, spot 12' },
      hybrid: { size: 'Large', body: [41, 8, 25], init: -1, speed: 40, ac: [19, 8, 19, 11], grapple: 33, saves: [20, 8, 12], skills: 'climb 18, jump 22, listen 10, spot 12',
        attacks: [[greatclub(29, '2d8+22'), gore(23, '1d8+7', lycanthropy('Dire Boar'))], [two(claw(28, '1d6+15')), gore(23, '1d8+7')]] } } })),
].flat();
