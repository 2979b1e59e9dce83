import { createSpawn } from '../abilities/calling';
import { monster, type Monster } from '../monster';
import {
  abilityDrain,
  basedOn,
  energyDrain,
  paralysis,
  poison,
  save,
  swallowWhole,
  type AbilityLoss,
} from '../special-attacks';
import type { StatBlock } from '../stat-block';
import { bite, claw, grab, grabs, incorporealTouch, slam, sting, touch, two } from '../weapons';
import * as devourer from './abilities/devourer';
import * as night from './abilities/nightshades';
import * as own from './abilities/undead';

const EVIL = { aligned: 'always', treasure: 'none' } as const;
const tracks = (bonus: number) => `survival ${bonus} (${bonus + 2} following tracks)`;

const numbs = (dc: number, ...tags: string[]) => basedOn('cha', paralysis(dc, '1d4+1', ...tags));
const withers = (loss: AbilityLoss, dc: number) =>
  basedOn('cha', abilityDrain('Constitution drain', loss, { ...save('fort', dc), affects: 'living' }));

// prettier-ignore
const ghoul = () => ({ ...EVIL,
  cr: 1, is: ['CE', 'Medium', 'Undead'], hd: ['2d12', 13], init: 2, speed: 30, ac: [14, 12, 12, 2], bab: [1, 2],
  attacks: [[bite(2, '1d6+1', numbs(12, 'ghoul paralysis'), own.ghoulFever()), two(claw(0, '1d3', numbs(12, 'ghoul paralysis')))]],
  saves: [0, 2, 5], scores: [13, 15, null, 13, 14, 12], skills: 'balance 6, climb 5, hide 6, jump 5, move silently 6, spot 7', feats: 'Multiattack', has: 'turn resistance +2',
  languages: 'Common', organization: 'Alone, a gang of 2–4 or a pack of 7–12', advancement: '3 Medium' }) satisfies StatBlock;

// prettier-ignore
const shadow = () => ({ ...EVIL, is: ['CE', 'Medium', 'Undead', 'incorporeal'], init: 2, speed: 'fly 40 (good)', has: 'turn resistance +2', racialSkills: '2 listen, spot; 4 search', languages: '',
  specials: [createSpawn({ spawn: 'Shadow', by: 'strength-damage' })] }) satisfies Partial<StatBlock>;

// prettier-ignore
const wraith = () => ({ ...EVIL, speed: 'fly 60 (good)', bonusFeats: 'Alertness, Improved Initiative', languages: 'Common, Infernal' }) satisfies Partial<StatBlock>;
const wraithAbilities = () => [createSpawn({ spawn: 'Wraith' }), own.daylightPowerlessness(), own.unnaturalAura()];

// prettier-ignore
const MUMMY = { is: ['LE', 'Medium', 'Undead'], aligned: 'usually', dr: '5/-', vulnerable: 'fire', languages: 'Common' } satisfies Partial<StatBlock>;

// prettier-ignore
const nightshade = (looks: string, calls: string, ...more: NonNullable<StatBlock['specials']>) => ({
  description: `${looks}\n\nA nightshade is made of darkness and evil. It understands every language and script, speaks only by telepathy, and likes to begin with haste.`,
  aligned: 'always', dr: '15/silver and magic', immune: 'cold', has: 'telepathy 100 ft.', languages: '', treasure: 'standard',
  bonuses: (['attack', 'damage', 'saves'] as const).map((stat) => ({ stat, type: 'profane', amount: 2, label: 'Desecrating aura' })),
  specials: [...more, night.desecratingAura(), night.summonUndead({ calls }), night.aversionToDaylight()] }) satisfies Partial<StatBlock>;

// prettier-ignore
export const undead: Monster[] = [
  monster('Ghoul', 'Any', 'A grave-robbing corpse eater whose touch locks the limbs of all but elves.', () => ({ ...ghoul(),
    description: 'It springs from behind a headstone or out of a shallow grave, and speaks whatever it spoke in life. Elves are immune to its paralysis.' })),
  monster('Lacedon', 'Any aquatic', 'A ghoul of reefs and wrecks.', () => ({ ...ghoul(), is: ['CE', 'Medium', 'Undead', 'aquatic'], speed: '30, swim 30',
    description: 'A swimming ghoul, which waits where ships are likely to sink. Elves are immune to its paralysis.' })),
  monster('Ghast', 'Any', 'A reeking elder ghoul that paralyzes even elves.', () => ({ ...ghoul(),
    description: 'It looks like any ghoul, and is stronger and more cunning. Its stink gives it away.',
    cr: 3, hd: ['4d12+3', 29], init: 3, ac: [17, 12, 14, 4], bab: [2, 5], attacks: [[bite(5, '1d8+3', numbs(15), own.ghoulFever({ dc: 15 })), two(claw(3, '1d4+1', numbs(15)))]], specials: [own.ghastStench()],
    saves: [1, 4, 6], scores: [17, 17, null, 13, 14, 16], skills: 'balance 7, climb 9, hide 8, jump 9, move silently 8, spot 8', feats: 'Multiattack, Toughness',
    organization: 'Alone or a gang of 2–4, sometimes with 7–12 ghouls', treasure: 'standard', advancement: '5-8 Medium' })),
  monster('Wight', 'Any', 'A barrow corpse whose fists beat the life out of the living, a level at a time.', () => ({ ...EVIL,
    description: 'A twisted likeness of the person that it was, which creeps close and strikes with its fists.',
    cr: 3, is: ['LE', 'Medium', 'Undead'], hd: ['4d12', 26], init: 1, speed: 30, ac: [15, 11, 14, 4], bab: [2, 3], attacks: [slam(3, '1d4+1', energyDrain(14))], specials: [createSpawn({ spawn: 'Wight' })],
    saves: [1, 2, 5], scores: [12, 12, null, 11, 13, 15], skills: 'hide 8, listen 7, move silently 16, spot 7', racialSkills: '8 move silently', feats: 'Alertness, Blind-Fight',
    languages: 'Common', organization: 'Alone, a pair, a gang of 3–5 or a pack of 6–11', advancement: '5-8 Medium' })),
  monster('Shadow', 'Any', 'A patch of living darkness that saps Strength until its victim joins it.', () => ({ ...shadow(),
    description: 'A weightless shape as tall as a human, which waits in the gloom and is plain to see in bright light.',
    cr: 3, hd: ['3d12', 19], ac: [13, 13, 11, { deflection: 1 }], bab: [1, null], attacks: [incorporealTouch(3, null, own.sappingTouch())],
    saves: [1, 3, 4], scores: [null, 14, null, 6, 12, 13], skills: 'hide 8 (12 in shadowy light; 4 in bright light), listen 7, search 4, spot 7', feats: 'Alertness, Dodge',
    organization: 'Alone, a gang of 2–5 or a swarm of 6–11', advancement: '4-9 Medium' })),
  monster('Greater Shadow', 'Any', 'An old shadow that darts out of a wall, touches and is gone.', () => ({ ...shadow(),
    description: 'It is no cleverer than any other shadow, but it saps more and never stays to be hit.',
    cr: 8, hd: ['9d12', 58], ac: [14, 14, 12, { deflection: 2 }], bab: [4, null], attacks: [incorporealTouch(6, null, own.sappingTouch({ dice: '1d8' }))],
    saves: [3, 5, 7], scores: [null, 15, null, 6, 12, 14], skills: 'hide 14 (18 in shadowy light; 10 in bright light), listen 9, search 6, spot 9', feats: 'Alertness, Dodge, Mobility, Spring Attack', organization: 'Alone' })),
  monster('Wraith', 'Any', 'A hooded spirit that feeds on Constitution and is helpless under the sun.', () => ({ ...wraith(),
    description: 'A dark outline of a person. Any armor or weapon in that outline is only a memory. Its spawn leave their bodies lying whole behind them.',
    cr: 5, is: ['LE', 'Medium', 'Undead', 'incorporeal'], hd: ['5d12', 32], init: 7, ac: [15, 15, 12, { deflection: 2 }], bab: [2, null], attacks: [incorporealTouch(5, '1d4', withers('1d6 con', 14))], specials: wraithAbilities(),
    saves: [1, 4, 6], scores: [null, 16, null, 14, 14, 15], skills: `diplomacy 6, hide 11, intimidate 10, listen 12, search 10, sense motive 8, spot 12, ${tracks(2)}`, feats: 'Alertness, Blind-Fight, Combat Reflexes, Improved Initiative', has: 'turn resistance +2',
    organization: 'Alone, a gang of 2–5 or a pack of 6–11', advancement: '6-10 Medium' })),
  monster('Dread Wraith', 'Any', 'A wraith as big as an ogre, which senses the living in any darkness.', () => ({ ...wraith(),
    description: 'The oldest of wraiths, which haunts forgotten temples. It strikes from the end of its reach and slips back into the wall.',
    cr: 11, is: ['LE', 'Large', 'Undead', 'incorporeal'], hd: ['16d12', 104], init: 13, ac: [25, 25, 16, { deflection: 7 }], bab: [8, null], attacks: [incorporealTouch(16, '2d6', withers('1d8 con', 25))], specials: [...wraithAbilities(), own.lifesense()],
    saves: [5, 14, 14], scores: [null, 28, null, 17, 18, 24], skills: `diplomacy 9, hide 24, intimidate 26, knowledge (religion) 22, listen 25, search 22, sense motive 23, spot 25, ${tracks(4)}`,
    feats: 'Alertness, Blind-Fight, Combat Reflexes, Dodge, Improved Initiative, Improved Natural Attack (incorporeal touch), Mobility, Spring Attack', organization: 'Alone', advancement: '17-32 Large' })),
  monster('Spectre', 'Any land and underground', 'The hateful ghost of a violent death; each touch takes two levels.', () => ({ ...EVIL,
    description: 'Its friends would still know it, and it often shows the wound that killed it. It attacks through walls, floors and ceilings.',
    cr: 7, is: ['LE', 'Medium', 'Undead', 'incorporeal'], hd: ['7d12', 45], init: 7, speed: '40, fly 80 (perfect)', ac: [15, 15, 12, { deflection: 2 }], bab: [3, null], attacks: [incorporealTouch(6, '1d8', energyDrain(15, 2))],
    specials: [createSpawn({ spawn: 'Spectre' }), own.sunlightPowerlessness(), own.unnaturalAura()], has: 'turn resistance +2',
    saves: [2, 5, 7], scores: [null, 16, null, 14, 14, 15], skills: `hide 13, intimidate 12, knowledge (religion) 12, listen 14, search 12, spot 14, ${tracks(2)}`, feats: 'Alertness, Blind-Fight, Improved Initiative',
    languages: 'Common', organization: 'Alone, a gang of 2–4 or a swarm of 6–11', advancement: '8-14 Medium' })),
  monster('Allip', 'Any', 'The muttering spirit of a suicide, whose touch takes away the wits.', () => ({ ...EVIL,
    description: 'It hunts those who drove it mad. It cannot wound anyone, does not seem to know that, and says nothing that makes sense.',
    cr: 3, is: ['NE', 'Medium', 'Undead', 'incorporeal'], hd: ['4d12', 26], init: 5, speed: 'fly 30 (perfect)', ac: [15, 15, 14, { deflection: 4 }], bab: [2, null],
    attacks: [incorporealTouch(3, null, abilityDrain('Wisdom drain', '1d4 wis'))], specials: [own.babble(), own.allipMadness()], has: 'turn resistance +2',
    saves: [1, 4, 4], scores: [null, 12, null, 11, 11, 18], skills: `hide 8, intimidate 7, listen 7, search 4, spot 7, ${tracks(0)}`, feats: 'Improved Initiative, Lightning Reflexes', languages: '', organization: 'Alone', advancement: '5-12 Medium' })),
  monster('Bodak', 'Chaotic evil planes', 'A gray husk whose empty eyes kill.', () => ({ ...EVIL,
    description: 'What is left of someone whom utter evil has touched. Scraps of its old life still come back to it, and so does a language.',
    cr: 8, is: ['CE', 'Medium', 'Undead', 'extraplanar'], hd: ['9d12', 58], init: 6, speed: 20, ac: [20, 12, 18, 8], bab: [4, 5], attacks: [slam(6, '1d8+1')], specials: [own.deathGaze(), own.burnsInSunlight()],
    saves: [3, 5, 7], scores: [13, 15, null, 6, 12, 12], skills: 'listen 11, move silently 10, spot 11', feats: 'Alertness, Dodge, Improved Initiative, Weapon Focus (slam)',
    dr: '10/cold iron', immune: 'electricity', resist: { acid: 10, fire: 10 }, languages: 'Common', organization: 'Alone or a gang of 2–4', advancement: '10-13 Medium; 14-27 Large' })),
  monster('Devourer', 'Any', 'A withered giant that burns a caged soul to fuel its magic.', () => ({ ...EVIL,
    description: 'Nine feet tall and 500 pounds, it stalks the Astral and Ethereal Planes. A tiny figure with its last victim’s face writhes behind its ribs.',
    cr: 11, is: ['NE', 'Large', 'Undead', 'extraplanar'], hd: ['12d12', 78], init: 4, speed: 30, ac: [24, 9, 24, 15], bab: [6, 19], attacks: [two(claw(15, '1d6+9', energyDrain(19))), claw(15, null, { name: 'Trap essence' }, devourer.trapEssence())],
    specials: [devourer.trappedEssence(), devourer.drainingHand(), devourer.spellDeflection()], sr: 21,
    saves: [4, 4, 11], scores: [28, 10, null, 16, 16, 17], skills: `climb 24, concentration 18, diplomacy 5, jump 24, listen 18, move silently 15, search 10, sense motive 11, spot 18, ${tracks(3)}`, feats: 'Blind-Fight, Combat Casting, Combat Expertise, Improved Initiative, Weapon Focus (claw)',
    casterLevel: 18, atWill: 'confusion 17, control undead 20, ghoul touch 15, lesser planar ally, ray of enfeeblement 14, spectral hand, suggestion 16, true seeing', languages: 'Common', organization: 'Alone', advancement: '13-24 Large; 25-36 Huge' })),
  monster('Mohrg', 'Any', 'A murderer’s skeleton, wound with a paralyzing tongue.', () => ({ ...EVIL,
    description: 'The corpse of a mass murderer who never atoned. It passes for a zombie until it moves.',
    cr: 8, is: ['CE', 'Medium', 'Undead'], hd: ['14d12', 91], init: 9, speed: 30, ac: [23, 14, 19, 9], bab: [7, 12], attacks: [[slam(12, '1d6+7', grabs('Medium')), touch(12, null, { name: 'Tongue' }, own.paralyzingTongue())]], specials: [own.raisesZombies()],
    saves: [4, 10, 9], scores: [21, 19, null, 11, 10, 10], skills: 'climb 13, hide 21, listen 11, move silently 21, spot 15, swim 9', feats: 'Alertness, Dodge, Improved Initiative, Lightning Reflexes, Mobility',
    languages: '', organization: 'Alone or a gang of 2–4, sometimes with 5–10 zombies', advancement: '15-21 Medium; 22-28 Large' })),
  monster('Mummy', 'Any', 'A wrapped tomb guardian that freezes the heart and rots the flesh.', () => ({ ...MUMMY,
    description: 'A corpse that old desert gods keep whole and walking. It can speak, and seldom does.',
    cr: 5, hd: ['8d12+3', 55], init: 0, speed: 20, ac: [20, 10, 20, 10], bab: [4, 11], attacks: [slam(11, '1d6+10', own.mummyRot())], specials: [own.despair()],
    saves: [4, 2, 8], scores: [24, 10, null, 6, 14, 15], skills: 'hide 7, listen 8, move silently 7, spot 8', feats: 'Alertness, Great Fortitude, Toughness',
    organization: 'Alone, a squad of 2–4 or a guard of 6–10', treasure: 'standard', advancement: '9-16 Medium; 17-24 Large' })),
  monster('Mummy Lord', 'Any', 'A mummified high priest, in the armor that it wore in life.', () => ({ ...MUMMY, aliases: ['Mummy Lord, 10th-Level Cleric'],
    description: 'A mummy with ten levels of cleric, and the Death and Protection domains. It guards a master’s tomb, or was sealed in its own as a punishment. Its figures hold its gear, and out of its armor its speed is 20 feet.',
    leftToDm: ['Its brooch of shielding soaks up 101 points of magic missiles.'],
    cr: 15, levels: { Cleric: 10 }, hd: ['8d12+10d8', 97], init: 5, speed: 15, ac: [30, 11, 29, { natural: 10, armor: 9 }], bab: [11, 19], attacks: [slam(20, '1d6+12', { threat: 19 }, own.mummyRot({ dc: 17 }))], specials: [own.despair({ dc: 17 })],
    has: 'rebuke undead, death domain, protection domain', resist: { fire: 10 }, bonuses: [{ stat: 'saves', type: 'resistance', amount: 2, label: 'Cloak of resistance' }],
    saves: [13, 8, 20], scores: [26, 12, null, 8, 20, 17], skills: 'concentration 8, knowledge (religion) 4, listen 18, move silently 5, spot 18', feats: 'Alertness, Combat Casting, Great Fortitude, Improved Critical (slam), Improved Initiative, Weapon Focus (slam)', casterLevel: 10,
    casts: ['Cleric', [6, 7, 6, 5, 5, 4], 'detect magic 2, guidance, read magic, resistance, virtue', 'bane, command, deathwatch, divine favor, doom, sanctuary, shield of faith', 'bull’s strength, death knell, hold person, resist energy, silence, spiritual weapon', 'animate dead, deeper darkness, dispel magic, invisibility purge, searing light', 'air walk, dismissal, divine power, giant vermin, spell immunity', 'insect plague, slay living, spell resistance, symbol of pain'],
    organization: 'Alone, or with 6–10 mummies', treasure: { coins: 1, goods: 1, items: 1, plus: '+2 half-plate, cloak of resistance +2, ring of minor fire resistance, brooch of shielding' }, advancement: 'class' })),
  monster('Nightwing', 'Plane of Shadow', 'A vast bat of darkness that drinks the magic from arms and armor.', () => ({
    ...nightshade('It spans 40 feet and dives out of the night sky, where only the stars that it hides give it away.', '1d8+4 Shadow; 1d3+1 Greater Shadow; 1 Dread Wraith', night.magicDrain()),
    cr: 14, is: ['CE', 'Huge', 'Undead', 'extraplanar'], hd: ['17d12+34', 144], init: 8, speed: '20, fly 60 (good)', reach: 10, ac: [30, 12, 26, 18], bab: [8, 28], attacks: [bite(18, '2d6+17', { threat: 19 })], sr: 27,
    saves: [9, 11, 17], scores: [31, 18, null, 18, 20, 18], skills: `concentration 24, diplomacy 6, hide 16 (24 in the dark), listen 25, move silently 24, search 24, sense motive 25, spellcraft 24, spot 25, ${tracks(5)}`,
    feats: 'Combat Reflexes, Dodge, Flyby Attack, Great Fortitude, Improved Critical (bite), Improved Initiative', casterLevel: 17, atWill: 'contagion 18, deeper darkness, detect magic, haste, see invisibility, unholy blight 18',
    daily: { 3: 'confusion 18, greater dispel magic, hold monster 19, invisibility', 1: 'cone of cold 19, finger of death 21, plane shift 21' }, organization: 'Alone, a pair or a flock of 3–6', advancement: '18-25 Huge; 26-34 Gargantuan' })),
  monster('Nightwalker', 'Plane of Shadow', 'A house-high figure of darkness that crushes weapons in its fists.', () => ({
    ...nightshade('It is 20 feet tall, and comes hasted and invisible. It splits a party with its gaze, confusion and hold monster, turns finger of death on a spellcaster, and then disarms a fighter and crushes the weapon.', '1d6+6 Shadow; 1d4+1 Greater Shadow; 1d2 Dread Wraith', night.crushItem(), night.evilGaze()),
    cr: 16, is: ['CE', 'Huge', 'Undead', 'extraplanar'], hd: ['21d12+42', 178], init: 6, speed: '40, fly 20 (poor)', ac: [32, 10, 30, 22], bab: [10, 34], attacks: [two(slam(24, '2d6+16'))], sr: 29,
    saves: [11, 11, 19], scores: [38, 14, null, 20, 20, 18], skills: `concentration 28, diplomacy 6, hide 18 (26 in the dark), knowledge (arcana) 29, listen 29, move silently 26, search 29, sense motive 29, spellcraft 31, spot 29, ${tracks(5)}`,
    feats: 'Cleave, Combat Expertise, Combat Reflexes, Great Fortitude, Improved Disarm, Improved Initiative, Power Attack, Quicken Spell-Like Ability (unholy blight)',
    casterLevel: 21, atWill: 'contagion 18, deeper darkness, detect magic, greater dispel magic, haste, see invisibility, unholy blight 18',
    daily: { 3: 'confusion 18, hold monster 19, invisibility', 1: 'cone of cold 19, finger of death 21, plane shift 21' }, organization: 'Alone, a pair or a gang of 3–4', advancement: '22-31 Huge; 32-42 Gargantuan' })),
  monster('Nightcrawler', 'Plane of Shadow', 'A black worm whose gullet drains the life from what it swallows.', () => ({
    ...nightshade('It is 100 feet long and strikes from under the ground. It has room inside for 2 Huge creatures, or four times as many for each size less.', '1d8+8 Shadow; 1d4+2 Greater Shadow; 1d3+1 Dread Wraith', swallowWhole('2d8+12', '12', 'acid', 35, 21, 'Huge'), night.drainingGizzard()),
    cr: 18, is: ['CE', 'Gargantuan', 'Undead', 'extraplanar'], hd: ['25d12+50', 212], init: 4, speed: '30, burrow 60', reach: 15, ac: [35, 6, 35, 29], bab: [12, 45],
    attacks: [[bite(29, '4d6+21', grab, { threat: 19 }), sting(24, '2d8+11', { threat: 19 }, basedOn('con', poison(22, '2d6 str')))]], sr: 31, has: 'telepathy 100 ft., tremorsense 60 ft.',
    saves: [12, 10, 23], scores: [48, 10, null, 20, 20, 18], skills: `concentration 32, diplomacy 6, hide 16, knowledge (arcana) 33, listen 33, move silently 28, search 33, sense motive 23, spellcraft 35, spot 33, ${tracks(5)}`,
    feats: 'Blind-Fight, Combat Casting, Great Fortitude, Improved Critical (bite), Improved Critical (sting), Improved Initiative, Iron Will, Power Attack, Quicken Spell-Like Ability (cone of cold)',
    casterLevel: 25, atWill: 'contagion 18, deeper darkness, detect magic, greater dispel magic, haste, invisibility, see invisibility, unholy blight 18',
    daily: { 3: 'cone of cold 19, confusion 18, hold monster 19', 1: 'finger of death 21, mass hold monster 23, plane shift 21' }, organization: 'Alone or a pair', advancement: '26-50 Colossal' })),
];
