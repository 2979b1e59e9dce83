import type { Power } from '../../../model/power';
import { monster, type Monster } from '../monster';
import { constrict, damage, paralysis, poison, swallowWhole, trample } from '../special-attacks';
import type { StatBlock } from '../stat-block';
import { bite, grab, plus, slam, tentacle, times, two } from '../weapons';
import * as ooze from './abilities/oozes';
import * as plant from './abilities/plants';

const SCRAPS = { coins: 0.1, goods: 0.5, items: 0.5 };
const OOZE = {
  aligned: 'always',
  init: -5,
  has: 'blindsight 60 ft.',
  organization: 'Alone',
  treasure: 'none',
} as const;
const FUNGUS = { is: ['N', 'Medium', 'Plant'], aligned: 'always', treasure: 'none' } satisfies Partial<StatBlock>;

/** It has no grinding gizzard, and only digests. */
function dissolvesWhole(): Power {
  const made = swallowWhole('0', '2d6', 'acid', 25, 14);
  const outcomes = made.outcomes.map((each) =>
    each.kind === 'effect'
      ? { ...each, effect: { ...each.effect, eachTurn: { outcomes: [damage('2d6', 'acid')] } } }
      : each,
  );
  return { ...made, outcomes };
}

// prettier-ignore
export const oozesAndPlants: Monster[] = [
  monster('Black Pudding', 'Underground', 'A tide of tar that dissolves armor, and doubles when cut.', () => ({ ...OOZE, description: 'Nine tons of black ooze, 15 feet across and 2 deep, which grabs and squeezes whatever it meets.',
    cr: 7, is: ['N', 'Huge', 'Ooze'], hd: ['10d10+60', 115], speed: '20, climb 20', reach: 10, ac: [3, 3, 3], bab: [7, 18], attacks: [slam(8, '2d6+4', plus('2d6', 'acid'), grab)], specials: [ooze.corrosiveAcid(), constrict('2d6+4', damage('2d6', 'acid')), ooze.split()],
    saves: [9, -2, -2], scores: [17, 1, 22, null, 1, 1], skills: 'climb 11', racialSkills: '8 climb', advancement: '11-15 Huge; 16-30 Gargantuan' })),
  monster('Elder Black Pudding', 'Underground', 'A lake of tar that moves.', () => ({ ...OOZE, description: 'A black pudding that has fed for centuries, and fills a cavern floor.',
    cr: 12, is: ['N', 'Gargantuan', 'Ooze'], hd: ['20d10+180', 290], speed: '20, climb 20', reach: 20, ac: [1, 1, 1], bab: [15, 35], attacks: [slam(19, '3d6+12', plus('3d6', 'acid'), grab)], specials: [ooze.corrosiveAcid({ dc: 29 }), constrict('2d8+12', damage('2d6', 'acid')), ooze.split()],
    saves: [15, 1, 1], scores: [26, 1, 28, null, 1, 1], skills: 'climb 16', racialSkills: '8 climb' })),
  monster('Gelatinous Cube', 'Underground', 'A clear block that sweeps corridors clean.', () => ({ ...OOZE, description: 'It is 15 feet on a side and weighs 25 tons. The metal and stone of its meals hang inside it, in plain view.',
    cr: 3, is: ['N', 'Huge', 'Ooze'], hd: ['4d10+32', 54], speed: 15, reach: 10, ac: [3, 3, 3], bab: [3, 11], attacks: [slam(1, '1d6', plus('1d6', 'acid'), paralysis(20, '3d6'))], specials: [ooze.digestiveAcid(), ooze.cubeEngulf(), ooze.transparent()],
    saves: [9, -4, -4], scores: [10, 1, 26, null, 1, 1], immune: 'electricity', treasure: { ...SCRAPS, goodsOnly: 'metal or stone', itemsOnly: 'metal or stone' }, advancement: '5-12 Huge; 13-24 Gargantuan' })),
  monster('Gray Ooze', 'Cold marshes', 'A wet patch of stone that eats metal.', () => ({ ...OOZE, description: 'A puddle up to 10 feet across and 6 inches deep, which rears and strikes like a snake.',
    cr: 4, is: ['N', 'Medium', 'Ooze'], hd: ['3d10+15', 31], speed: 10, ac: [5, 5, 5], bab: [2, 3], attacks: [slam(3, '1d6+1', plus('1d6', 'acid'), grab)], specials: [ooze.corrosiveAcid({ dc: 16 }), constrict('1d6+1', damage('1d6', 'acid')), ooze.transparent()],
    saves: [6, -4, -4], scores: [12, 1, 21, null, 1, 1], immune: 'cold, fire', advancement: '4-6 Medium; 7-9 Large' })),
  monster('Ochre Jelly', 'Temperate marshes', 'A yellow amoeba that slides under doors and digests only flesh.', () => ({ ...OOZE, description: 'It spreads 15 feet wide, weighs 5,600 pounds and passes through a 1-inch crack.',
    cr: 5, is: ['N', 'Large', 'Ooze'], hd: ['6d10+36', 69], speed: '10, climb 10', reach: 5, ac: [4, 4, 4], bab: [4, 10], attacks: [slam(5, '2d4+3', plus('1d4', 'acid'), grab)], specials: [ooze.digestiveAcid(), constrict('2d4+3', damage('1d4', 'acid')), ooze.split({ energy: 'electricity' })],
    saves: [8, -3, -3], scores: [15, 1, 22, null, 1, 1], skills: 'climb 10', racialSkills: '8 climb', advancement: '7-9 Large; 10-18 Huge' })),
  monster('Shrieker', 'Underground', 'A mushroom that screams.', () => ({ ...FUNGUS, description: 'A rooted purple fungus with no attack, which shares in whatever its noise gets killed. The poison of a violet fungus does nothing to it.',
    cr: 1, hd: ['2d8+2', 11], init: -5, speed: 0, reach: 0, ac: [8, 5, 8, 3], bab: [1, -4], attacks: [], specials: [plant.shriek()], saves: [4, -5, -4], scores: [null, null, 13, null, 2, 1], organization: 'Alone or a patch of 3–5', advancement: '3 Medium' })),
  monster('Violet Fungus', 'Underground', 'A mushroom whose tendrils rot flesh.', () => ({ ...FUNGUS, description: 'It looks like a shrieker and grows among them, and flails at anything alive that comes in reach.',
    cr: 3, hd: ['2d8+6', 15], init: -1, speed: 10, reach: 10, ac: [13, 9, 13, 4], bab: [1, 3], attacks: [times(4, tentacle(3, '1d6+2', poison(14, [{ kind: 'ability', ability: 'str', amount: '1d4' }, { kind: 'ability', ability: 'con', amount: '1d4' }])))],
    saves: [6, -1, 0], scores: [14, 8, 16, null, 11, 9], organization: 'Alone or a patch of 2–4, sometimes with 3–5 shriekers', advancement: '3-6 Medium' })),
  monster('Phantom Fungus', 'Underground', 'An invisible, walking toadstool with teeth.', () => ({ ...FUNGUS, description: 'A brown lump on four stumps, which nobody sees alive. It takes a lone victim anywhere, and a group only in the open.',
    cr: 3, hd: ['2d8+6', 15], init: 0, speed: 20, ac: [14, 10, 14, 4], bab: [1, 3], attacks: [bite(3, '1d6+3')], specials: [plant.alwaysUnseen()], saves: [6, 0, 0], scores: [14, 10, 16, 2, 11, 9],
    skills: 'listen 4, move silently 6, spot 4', racialSkills: '5 move silently', feats: 'Alertness', organization: 'Alone', advancement: '3-4 Medium; 5-6 Large' })),
  monster('Assassin Vine', 'Temperate forests', 'A creeper that makes its own compost.', () => ({ description: 'A 20-foot vine that lies still, crushes what passes and drops it by its roots. Its bitter berries make a strong wine. A gray kind grows by hot springs underground.',
    cr: 3, is: ['N', 'Large', 'Plant'], aligned: 'always', hd: ['4d8+12', 30], init: 0, speed: 5, reaches: { Slam: 20 }, ac: [15, 9, 15, 6], bab: [3, 12], attacks: [slam(7, '1d6+7', grab)], specials: [constrict('1d6+7'), plant.vineEntangle(), plant.vineCamouflage()],
    saves: [7, 1, 2], scores: [20, 10, 16, null, 13, 9], has: 'blindsight 30 ft.', immune: 'electricity', resist: { cold: 10, fire: 10 }, casterLevel: 4, atWill: 'entangle 13', organization: 'Alone or a patch of 2–4', treasure: SCRAPS, advancement: '5-16 Huge; 17-32 Gargantuan; 33+ Colossal' })),
  monster('Shambling Mound', 'Temperate marshes', 'A walking heap of rot that thrives on lightning.', () => ({ description: 'What looks like 3,800 pounds of compost is a thinking, meat-eating plant with two great arms.',
    cr: 6, is: ['N', 'Large', 'Plant'], aligned: 'usually', hd: ['8d8+24', 60], init: 0, speed: '20, swim 20', ac: [20, 9, 20, 11], bab: [6, 15], attacks: [two(slam(11, '2d6+5', grab))], specials: [constrict('2d6+7'), plant.needsBothArms(), plant.thrivesOnLightning()],
    saves: [9, 2, 4], scores: [21, 10, 17, 7, 10, 9], skills: 'hide 3 (11 in swamp or forest), listen 8, move silently 8', racialSkills: '4 hide, listen, move silently', feats: 'Iron Will, Power Attack, Weapon Focus (slam)', has: 'darkvision 60 ft.', immune: 'electricity', resist: { fire: 10 },
    languages: '', organization: 'Alone', treasure: SCRAPS, advancement: '9-12 Large; 13-24 Huge', la: 6 })),
  monster('Tendriculos', 'Temperate forests', 'A hillock with a mouth.', () => ({ description: 'It rears 15 feet high, knows no fear and swallows all that it can: 2 Large creatures, or four times as many for each size less. Animals and plants shun its trail for a day. It regrows a lost part in 1d6 minutes.',
    cr: 6, is: ['N', 'Huge', 'Plant'], aligned: 'always', hd: ['9d8+54', 94], init: -1, speed: 20, ac: [16, 7, 16, 9], bab: [6, 23], attacks: [[bite(13, '2d8+9', grab), two(tentacle(8, '1d6+4', { name: 'Tendril' }, grab))]], specials: [dissolvesWhole(), plant.paralyticJuices()], regeneration: '10/bludgeoning or acid',
    saves: [12, 2, 4], scores: [28, 9, 22, 3, 8, 3], skills: 'hide 9, listen 1, move silently 1, spot 1', feats: 'Alertness, Iron Will, Power Attack, Stealthy', languages: '', organization: 'Alone', treasure: SCRAPS, advancement: '10-16 Huge; 17-27 Gargantuan' })),
  monster('Treant', 'Temperate forests', 'A shepherd of trees, who can wake two more to fight.', () => ({ description: 'It is 30 feet tall, and standing still is a tree. It watches for a long time, and then bursts out to trample whoever harms the wood.',
    cr: 8, is: ['NG', 'Huge', 'Plant'], aligned: 'usually', hd: ['7d8+35', 66], init: -1, speed: 30, ac: [20, 7, 20, 13], bab: [5, 22], attacks: [two(slam(12, '2d6+9'))], specials: [trample('2d6+13', 22), plant.animateTrees(), plant.wrecksObjects()],
    saves: [10, 1, 7], scores: [29, 8, 21, 12, 16, 12], skills: 'diplomacy 3, hide -9 (7 in forest), intimidate 6, knowledge (nature) 6, listen 8, sense motive 8, spot 8, survival 8 (10 above ground)', feats: 'Improved Sunder, Iron Will, Power Attack', dr: '10/slashing', vulnerable: 'fire',
    languages: 'Common, Sylvan, Treant', organization: 'Alone or a grove of 4–7', treasure: 'standard', advancement: '8-16 Huge; 17-21 Gargantuan', la: 5 })),
];
