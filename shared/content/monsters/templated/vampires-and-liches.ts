import { monster, type Monster } from '../monster';
import { abilityDrain, aura, domination, energyDrain, fear, inflicts } from '../special-attacks';
import { longsword, slam, touch } from '../weapons';

const bloodDrain = abilityDrain('Blood drain', '1d4 con', { summary: 'Each round, on a pinned foe.' });

// prettier-ignore
export const vampiresAndLiches: Monster[] = [
  monster('Vampire Spawn', 'Any', 'A vampire’s thrall, with its master’s hunger and a part of its gifts.', () => ({
    cr: 4, is: ['NE', 'Medium', 'Undead'], hd: ['4d12+3', 29], init: 6, speed: 30, ac: [15, 12, 13, 3], bab: [2, 5],
    attacks: [slam(5, '1d6+4', energyDrain(14))],
    saves: [1, 5, 5], scores: [16, 14, null, 13, 13, 14], senses: [11, 11], stealth: [10, 10], feats: 'Alertness, Improved Initiative, Lightning Reflexes, Skill Focus, Toughness',
    has: 'gaseous form, gaseous at 0 hp, spider climb, turn resistance +2', dr: '5/silver', fastHealing: 2, resist: { cold: 10, electricity: 10 },
    specials: [bloodDrain, domination(14, 5)] })),
  monster('Vampire', 'Any', 'A 5th-level human fighter risen as a lord of the night; each blow takes two levels.', () => ({
    cr: 7, is: ['CE', 'Medium', 'Undead', 'augmented humanoid'], hd: ['5d12', 32], class: 'Fighter', init: 7, speed: 30, ac: [23, 13, 20, { natural: 6, armor: 4 }], bab: [5, 11],
    attacks: [slam(11, '1d6+9', energyDrain(13, 2)), longsword(12, '1d8+8')], specials: [bloodDrain, domination(13, 12)],
    saves: [4, 6, 5], scores: [22, 17, null, 12, 14, 12], senses: [12, 12], stealth: [9, 9], dr: '10/silver and magic', fastHealing: 5, resist: { cold: 10, electricity: 10 },
    feats: 'Alertness, Blind-Fight, Cleave, Combat Reflexes, Dodge, Improved Initiative, Iron Will, Lightning Reflexes, Power Attack, Weapon Focus (longsword), Weapon Specialization (longsword)',
    has: 'alternate form, children of the night, create spawn, gaseous form, gaseous at 0 hp, spider climb, turn resistance +4', notes: 'It drains once a round.' })),
  monster('Lich', 'Any', 'An 11th-level human wizard who keeps its life in a box.', () => ({
    cr: 13, is: ['NE', 'Medium', 'Undead', 'augmented humanoid'], hd: ['11d12', 71], class: 'Wizard', init: 6, speed: 30, ac: [17, 12, 15, 5], bab: [5, 5],
    attacks: [touch(5, '1d8+5', { types: ['negative'] }, inflicts('Paralyzing touch', 'fort', 16, 'paralyzed', undefined, 'paralysis'))], specials: [aura(60, { ...fear(16, 11), affects: 'hd < 5' })],
    saves: [3, 7, 9], scores: [10, 14, null, 19, 14, 12], senses: [10, 10], stealth: [10, 10], feats: 'Combat Casting, Craft Wondrous Item, Improved Initiative, Lightning Reflexes, Scribe Scroll',
    has: 'turn resistance +4', dr: '15/bludgeoning and magic', immune: 'cold, electricity, polymorph', casterLevel: 11,
    casts: ['Wizard', [4, 5, 5, 5, 4, 2, 1], 'detect magic 2, ray of frost 2', 'mage armor, magic missile 2, ray of enfeeblement, shield', 'invisibility, mirror image, scorching ray 2, web',
      'dispel magic, fireball 2, haste, vampiric touch', 'enervation 2, fear, ice storm', 'cone of cold, hold monster', 'disintegrate'],
    notes: 'A DC 16 Will save halves its touch’s damage. It returns in 1d10 days unless its phylactery is destroyed.' })),
];
