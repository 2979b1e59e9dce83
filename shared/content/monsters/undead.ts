import { ghoul, skeleton, wight } from './barrow-dead';
import {
  abilityDamage,
  abilityDrain,
  disease,
  energyDrain,
  inflicts,
  paralysis,
  save,
  special,
} from './special-attacks';
import { monster, type Monster } from './stat-block';
import { bite, claw, club, incorporealTouch, slam, two } from './weapons';

const ghastParalysis = paralysis(15, '1d4+1');

// prettier-ignore
export const undead: Monster[] = [
  skeleton, ghoul, wight,
  monster('Human Commoner Zombie', 'Any', 'A shuffling villager, slow to act and slow to fall.', {
    cr: 1 / 2, is: ['NE', 'Medium', 'Undead'], hd: ['2d12+3', 16], init: -1, speed: 30, ac: [11, 9, 11, 2], bab: [1, 2],
    attacks: [slam(2, '1d6+1'), club(2, '1d6+1')],
    saves: [0, -1, 3], scores: [12, 8, null, null, 10, 1], feats: 'Toughness', has: 'single actions only', dr: '5/slashing' }),
  monster('Ghast', 'Any', 'A reeking elder ghoul that paralyses even elves.', {
    cr: 3, is: ['CE', 'Medium', 'Undead'], hd: ['4d12+3', 29], init: 3, speed: 30, ac: [17, 12, 14, 4], bab: [2, 5],
    attacks: [[bite(5, '1d8+3', ghastParalysis, disease('Ghoul fever', 15, '1 day', '1d3 con', '1d3 dex')), two(claw(3, '1d4+1', ghastParalysis))]],
    saves: [1, 4, 6], scores: [17, 17, null, 13, 14, 16], senses: [2, 8], stealth: [8, 8], feats: 'Multiattack, Toughness', has: 'turn resistance +2',
    powers: [inflicts('Stench', 'fort', 15, 'sickened', '(1d6+4) * 10', 'poison')] }),
  monster('Shadow', 'Any', 'A patch of living darkness that saps Strength until its victim joins it.', {
    cr: 3, is: ['CE', 'Medium', 'Undead', 'incorporeal'], hd: ['3d12', 19], init: 2, speed: [40, 'flies (good)'], ac: [13, 13, 11, { deflection: 1 }], bab: [1, null],
    attacks: [incorporealTouch(3, null, abilityDamage('Strength damage', '1d6 str'))],
    saves: [1, 3, 4], scores: [null, 14, null, 6, 12, 13], senses: [7, 7], stealth: [8], feats: 'Alertness, Dodge', has: 'create spawn, turn resistance +2',
    notes: 'Whoever it brings to Strength 0 dies, and a humanoid rises as a shadow 1d4 rounds later.' }),
  monster('Greater Shadow', 'Any', 'An old shadow that darts out of a wall, touches and is gone.', {
    cr: 8, is: ['CE', 'Medium', 'Undead', 'incorporeal'], hd: ['9d12', 58], init: 2, speed: [40, 'flies (good)'], ac: [14, 14, 12, { deflection: 2 }], bab: [4, null],
    attacks: [incorporealTouch(6, null, abilityDamage('Strength damage', '1d8 str'))],
    saves: [3, 5, 7], scores: [null, 15, null, 6, 12, 14], senses: [9, 9], stealth: [14], feats: 'Alertness, Dodge, Mobility, Spring Attack', has: 'create spawn, turn resistance +2',
    notes: 'Whoever it brings to Strength 0 dies, and a humanoid rises as a shadow 1d4 rounds later.' }),
  monster('Wraith', 'Any', 'A hooded spirit that feeds on Constitution and is helpless under the sun.', {
    cr: 5, is: ['LE', 'Medium', 'Undead', 'incorporeal'], hd: ['5d12', 32], init: 7, speed: [60, 'flies (good)'], ac: [15, 15, 12, { deflection: 2 }], bab: [2, null],
    attacks: [incorporealTouch(5, '1d4', abilityDrain('Constitution drain', '1d6 con', save('fort', 14)))],
    saves: [1, 4, 6], scores: [null, 16, null, 14, 14, 15], senses: [12, 12], stealth: [11], feats: 'Alertness, Blind-Fight, Combat Reflexes, Improved Initiative',
    has: 'create spawn, daylight powerlessness, turn resistance +2, unnatural aura' }),
  monster('Dread Wraith', 'Any', 'A wraith as big as an ogre, which senses the living through walls of darkness.', {
    cr: 11, is: ['LE', 'Large', 'Undead', 'incorporeal'], hd: ['16d12', 104], init: 13, speed: [60, 'flies (good)'], ac: [25, 25, 16, { deflection: 7 }], bab: [8, null],
    attacks: [incorporealTouch(16, '2d6', abilityDrain('Constitution drain', '1d8 con', save('fort', 25)))],
    saves: [5, 14, 14], scores: [null, 28, null, 17, 18, 24], senses: [25, 25], stealth: [24],
    feats: 'Alertness, Blind-Fight, Combat Reflexes, Dodge, Improved Initiative, Improved Natural Attack (incorporeal touch), Mobility, Spring Attack',
    has: 'create spawn, daylight powerlessness, lifesense, unnatural aura' }),
  monster('Spectre', 'Any', 'The hateful ghost of a violent death; each touch takes two levels.', {
    cr: 7, is: ['LE', 'Medium', 'Undead', 'incorporeal'], hd: ['7d12', 45], init: 7, speed: [40, 'fly 80 (perfect)'], ac: [15, 15, 12, { deflection: 2 }], bab: [3, null],
    attacks: [incorporealTouch(6, '1d8', energyDrain(15, 2))],
    saves: [2, 5, 7], scores: [null, 16, null, 14, 14, 15], senses: [14, 14], stealth: [13], feats: 'Alertness, Blind-Fight, Improved Initiative',
    has: 'create spawn, sunlight powerlessness, turn resistance +2, unnatural aura' }),
  monster('Vampire Spawn', 'Any', 'A vampire’s thrall, with its master’s hunger and a part of its gifts.', {
    cr: 4, is: ['NE', 'Medium', 'Undead'], hd: ['4d12+3', 29], init: 6, speed: 30, ac: [15, 12, 13, 3], bab: [2, 5],
    attacks: [slam(5, '1d6+4', energyDrain(14))],
    saves: [1, 5, 5], scores: [16, 14, null, 13, 13, 14], senses: [11, 11], stealth: [10, 10], feats: 'Alertness, Improved Initiative, Lightning Reflexes, Skill Focus, Toughness',
    has: 'gaseous form, spider climb, turn resistance +2', dr: '5/silver', fastHealing: 2, resist: { cold: 10, electricity: 10 },
    powers: [abilityDrain('Blood drain', '1d4 con', { summary: 'Each round, on a pinned foe.' }),
      special('Domination', 'dominated, as by a 5th-level caster.', { ...save('will', 14), tags: ['mind-affecting'] })],
    notes: 'At 0 hp it turns to mist, and has two hours to reach its coffin.' }),
];
