import { damage } from '../../spells/notation';
import { monster, type Monster } from '../monster';
import { inkCloud } from '../natural/abilities/animal';
import { richInGoods } from '../natural/words';
import { constrict } from '../special-attacks';
import {
  bite,
  claw,
  grab,
  grabs,
  javelin,
  longbow,
  plus,
  ray,
  scimitar,
  slam,
  spear,
  tail,
  times,
  touch,
  two,
  warhammer,
  wing,
  type AttackTraits,
} from '../weapons';
import {
  changeSize,
  combustion,
  fieryAura,
  heat,
  inkStream,
  meltWeapons,
  smokeClaws,
  smokeForm,
} from './abilities/elemental-folk';
import { burn, whirlwind } from './abilities/elementals';
import { paralyzingGaze, rastBloodDrain } from './abilities/outsiders';

const fireproof = { goodsOnly: 'nonflammables', itemsOnly: 'nonflammables' } as const;
const djinn = {
  bonusFeats: 'Improved Initiative',
  has: 'air mastery, plane shift, telepathy',
  languages: 'Auran, Celestial, Common, Ignan',
  immune: 'acid',
  casterLevel: 20,
  atWill: 'invisibility (self only), plane shift @13',
  daily: { 1: 'create food and water, create water, gaseous form, major creation, persistent image 17, wind walk' },
};
const salamander = {
  racialSkills: '4 craft (blacksmithing)',
  treasure: { coins: 1, goods: 1, items: 1, ...fireproof },
};
const hungry = 'It attacks almost anything that enters its sky, and keeps out of reach.';
const arrowhawk = {
  has: 'electricity ray',
  languages: 'Auran',
  immune: 'acid, electricity, poison',
  resist: { cold: 10, fire: 10 },
};
const shocking: AttackTraits = { name: 'Electricity ray', types: ['electricity'] };
const towing =
  'It seizes one foe no larger than itself and tows it away at full swimming speed. It talks of little but food.';
const tojanida = (dc: number) => ({
  racialSkills: '4 search, spot; 8 swim',
  has: 'all-around vision',
  languages: 'Aquan',
  immune: 'acid, cold',
  resist: { electricity: 10, fire: 10 },
  specials: [inkCloud({ feet: 60 }), inkStream({ dc })],
});
const gemEater =
  'It smells precious metal and stones at 20 feet, and has no other interest in those who carry them. One bargains while the rest wait under the floor.';
const xorn = {
  racialSkills: '4 search, spot',
  has: 'all-around vision, earth glide, tremorsense 60 ft.',
  languages: 'Common, Terran',
  dr: '5/bludgeoning',
  immune: 'cold, fire',
  resist: { electricity: 10 },
} as const;

// prettier-ignore
export const elementalFolk: Monster[] = [
  monster('Djinni', 'Elemental Plane of Air', 'A genial genie of the winds.', () => ({
    description: 'Over 10 feet tall. It outwits a foe or flies from it, and bargains if it is trapped. Its create water makes wine, the plant matter of its major creation lasts forever, and its gaseous form lasts an hour.',
    cr: 5, is: ['CG', 'Large', 'Outsider', 'air', 'extraplanar'], aligned: 'always', hd: ['7d8+14', 45], init: 8, speed: '20, fly 60 (perfect)', ac: [16, 13, 12, 3], bab: [7, 15],
    attacks: [two(slam(10, '1d8+4'))], specials: [whirlwind({ dc: 20, dice: '3d6', held: '1d8', rounds: 7, feet: 50 })],
    saves: [7, 9, 7], scores: [18, 19, 14, 14, 15, 15], skills: 'appraise 12, concentration 12, craft (weaving) 12, diplomacy 4, escape artist 14, knowledge (the planes) 12, listen 12, move silently 14, sense motive 12, spellcraft 12, spot 12, use rope 4 (6 with bindings)',
    ...djinn, feats: 'Combat Casting, Combat Reflexes, Dodge, Improved Initiative',
    organization: 'Alone, 2–4, or 6–15', treasure: 'standard', advancement: '8-10 Large; 11-21 Huge', la: 6 })),
  monster('Noble Djinni', 'Elemental Plane of Air', 'A lord of the djinn, who can grant wishes.', () => ({
    description: 'One djinni in a hundred is noble. It grants three wishes to whoever captures it, but for a genie, and is then free. Its figures here are those of a djinni with 10 Hit Dice and an efreeti’s Strength.',
    cr: 8, is: ['CG', 'Large', 'Outsider', 'air', 'extraplanar'], aligned: 'always', hd: ['10d8+20', 65], init: 8, speed: '20, fly 60 (perfect)', ac: [16, 13, 12, 3], bab: [10, 20],
    attacks: [two(slam(15, '1d8+6'))], specials: [whirlwind({ dc: 24, dice: '3d6', held: '1d8', rounds: 7, feet: 50 })],
    saves: [9, 11, 9], scores: [23, 19, 14, 14, 15, 15], skills: 'appraise 15, concentration 15, craft (weaving) 15, diplomacy 4, escape artist 17, knowledge (the planes) 15, listen 15, move silently 17, sense motive 15, spellcraft 15, spot 15, use rope 4 (6 with bindings)',
    ...djinn, feats: 'Combat Casting, Combat Reflexes, Dodge, Improved Initiative, Mobility', organization: 'Alone', treasure: 'standard', advancement: '11-21 Huge' })),
  monster('Efreeti', 'Elemental Plane of Fire', 'A genie of fire, who twists the wishes that it grants.', () => ({
    description: 'Twelve feet tall, and a lover of tricks. It grants its wishes only to those who are no genies.',
    cr: 8, is: ['LE', 'Large', 'Outsider', 'extraplanar', 'fire'], aligned: 'always', hd: ['10d8+20', 65], init: 7, speed: '20, fly 40 (perfect)', ac: [18, 12, 15, 6], bab: [10, 20],
    attacks: [two(slam(15, '1d8+6', plus('1d6', 'fire')))], specials: [changeSize(), heat({ when: 'holding' })],
    saves: [9, 10, 9], scores: [23, 17, 14, 12, 15, 15], skills: 'bluff 15, concentration 15, craft (blacksmithing) 14, diplomacy 6, disguise 2 (4 acting), intimidate 17, listen 15, move silently 16, sense motive 15, spellcraft 14, spot 15',
    feats: 'Combat Casting, Combat Reflexes, Dodge, Improved Initiative, Quicken Spell-Like Ability (scorching ray)', has: 'plane shift, telepathy', casterLevel: 12, atWill: 'detect magic, plane shift @13, produce flame, pyrotechnics 14, scorching ray @6', daily: { 3: 'invisibility, wall of fire 16, wish (for another)', 1: 'gaseous form, permanent image 18, polymorph (self only)' }, bonusFeats: 'Improved Initiative', languages: 'Auran, Common, Ignan, Infernal',
    organization: 'Alone, 2–4, or 6–15', treasure: richInGoods, advancement: '11-15 Large; 16-30 Huge' })),
  monster('Janni', 'Warm deserts', 'The least of the genies, and the proudest.', () => ({
    description: 'It is made of all four elements, and so lives on the Material Plane. Out of its chainmail it walks 30 feet and flies 20. Its ethereal jaunt lasts an hour.',
    cr: 4, is: ['N', 'Medium', 'Outsider', 'native'], aligned: 'usually', hd: ['6d8+6', 33], init: 6, speed: '20, fly 15 (perfect)', ac: [18, 12, 16, { natural: 1, armor: 5 }], bab: [6, 9],
    attacks: [scimitar([9, 4], '1d6+4'), longbow([8, 3], '1d8')], specials: [changeSize()],
    saves: [6, 7, 7], scores: [16, 15, 12, 14, 15, 13], skills: 'appraise 11, concentration 10, craft (leatherworking) 11, craft (weaving) 11, diplomacy 3, escape artist 6, listen 11, move silently 6, ride 11, sense motive 11, spot 11, use rope 2 (4 with bindings)',
    maxDex: 2, feats: 'Combat Reflexes, Dodge, Improved Initiative, Mobility', bonusFeats: 'Improved Initiative', has: 'elemental endurance, plane shift, telepathy', languages: 'Auran, Celestial, Common', resist: { fire: 10 }, casterLevel: 12, atWill: 'plane shift @13', daily: { 3: 'invisibility (self only), speak with animals', 1: 'create food and water @7, ethereal jaunt' },
    organization: 'Alone, 2–4, or 6–15', treasure: 'standard', advancement: '7-9 Medium; 10-18 Large', la: 5, favoredClass: 'Rogue' })),
  monster('Azer', 'Elemental Plane of Fire', 'A dwarf of brass, with flames for a beard.', () => ({
    description: 'It picks a fight only for gems, and then fights to the death. Out of its scale mail its speed is 30 feet.',
    cr: 2, is: ['LN', 'Medium', 'Outsider', 'extraplanar', 'fire'], aligned: 'always', hd: ['2d8+2', 11], init: 1, speed: 20, ac: [23, 11, 22, { natural: 6, scale: 4, shield: 2 }], bab: [2, 3],
    attacks: [warhammer(3, '1d8+1', plus('1', 'fire')), javelin(3, '1d6+1', { name: 'Shortspear', weapon: { kind: 'shortspear' } }, plus('1', 'fire'))], specials: [heat({ dice: '1' })],
    saves: [4, 4, 4], scores: [13, 13, 13, 12, 12, 9], skills: 'appraise 6, climb 0, craft (armorsmithing) 6, craft (weaponsmithing) 6, hide 0, jump -6, listen 6, search 6, spot 6',
    maxDex: 3, feats: 'Power Attack', languages: 'Common, Ignan', sr: 13,
    organization: 'Alone, a pair, 3–4, 11–20 with two sergeants of level 3 and a leader of level 3–6, or a clan of 30–100', treasure: { coins: 1, goods: 2, items: 1, ...fireproof }, advancement: 'class', la: 4, favoredClass: 'Fighter' })),
  monster('Flamebrother Salamander', 'Elemental Plane of Fire', 'A small serpent of fire with a red-hot spear.', () => ({
    description: 'The smallest and wildest of the salamanders.',
    cr: 3, is: ['NE', 'Small', 'Outsider', 'extraplanar', 'fire'], aligned: 'usually', hd: ['4d8+8', 26], init: 1, speed: 20, ac: [19, 12, 18, 7], bab: [4, 1],
    attacks: [[spear(6, '1d6+1', plus('1d6', 'fire')), tail(4, '1d4', plus('1d6', 'fire'), grabs('Medium'))]], specials: [constrict('1d4', damage('1d6', 'fire')), heat()],
    saves: [6, 5, 6], scores: [12, 13, 14, 14, 15, 13], skills: 'craft (blacksmithing) 8, hide 12, listen 11, move silently 6, spot 11',
    ...salamander, feats: 'Alertness, Multiattack', languages: 'Ignan', organization: 'Alone, a pair, or 3–5', advancement: '4-6 Small', la: 4 })),
  monster('Salamander', 'Elemental Plane of Fire', 'A serpent-bodied smith, red hot to the spear’s tip.', () => ({
    description: 'It works metal as no other can, and cooks a foe in its coils.',
    cr: 6, is: ['NE', 'Medium', 'Outsider', 'extraplanar', 'fire'], aligned: 'usually', hd: ['9d8+18', 58], init: 1, speed: 20, reaches: { 'Tail slap': 10 }, ac: [18, 11, 17, 7], bab: [9, 11],
    attacks: [[spear([11, 6], '1d8+3', plus('1d6', 'fire')), tail(9, '2d6+1', plus('1d6', 'fire'), grabs('Large'))]], specials: [constrict('2d6+1', damage('1d6', 'fire')), heat()],
    saves: [8, 7, 8], scores: [14, 13, 14, 14, 15, 13], skills: 'bluff 11, craft (blacksmithing) 19, diplomacy 3, disguise 1 (3 acting), hide 11, intimidate 3, listen 8, move silently 11, search 12, spot 8',
    ...salamander, feats: 'Alertness, Multiattack, Power Attack', dr: '10/magic', aliases: ['Average Salamander'], languages: 'Common, Ignan',
    organization: 'Alone, a pair, or 3–5', advancement: '10-14 Medium', la: 5 })),
  monster('Noble Salamander', 'Elemental Plane of Fire', 'A lord of the salamanders, who throws fire.', () => ({
    description: 'It can constrict several foes at once if all are Small or smaller. Its summons brings a Huge fire elemental.',
    leftToDm: ['It can constrict several foes at once if all are Small or smaller.'],
    cr: 10, is: ['NE', 'Large', 'Outsider', 'extraplanar', 'fire'], aligned: 'usually', hd: ['15d8+45', 112], init: 1, speed: 20, reaches: { 'Tail slap': 20 }, ac: [18, 10, 17, 8], bab: [15, 25],
    attacks: [[spear([23, 18, 13], '1d8+9', { name: '+3 longspear', weapon: { kind: 'longspear' }, enhancement: 3 }, plus('1d8', 'fire')), tail(18, '2d8+3', plus('1d8', 'fire'), grabs('Huge'))]], specials: [constrict('2d8+3', damage('1d8', 'fire')), heat({ dice: '1d8' })],
    saves: [12, 10, 11], scores: [22, 13, 16, 16, 15, 15], skills: 'bluff 19, craft (blacksmithing) 25, diplomacy 4, hide 15, intimidate 4, listen 13, move silently 17, spot 13',
    ...salamander, feats: 'Alertness, Cleave, Great Cleave, Multiattack, Power Attack, Skill Focus (craft [blacksmithing])', languages: 'Common, Ignan', dr: '15/magic', casterLevel: 15, daily: { 3: 'burning hands 13, fireball 15, flaming sphere 14, wall of fire 16', 1: 'dispel magic, summon monster VII' },
    organization: 'Alone, a pair, or 9–14', treasure: { coins: 2, goods: 2, items: 2, ...fireproof, plus: 'its longspear' }, advancement: '16-21 Large; 22-45 Huge' })),
  monster('Rast', 'Elemental Plane of Fire', 'A floating sack of claws that drinks blood.', () => ({
    description: 'It paralyzes all that it can, and then attacks whoever still moves. Where it cannot fly it has only one action in a round.',
    leftToDm: ['Where it cannot fly, it has only one action in a round.'],
    cr: 5, is: ['N', 'Medium', 'Outsider', 'extraplanar', 'fire'], aligned: 'usually', hd: ['4d8+7', 25], init: 5, speed: '5, fly 60 (good)', ac: [15, 11, 14, 4], bab: [4, 6],
    attacks: [times(4, claw(6, '1d4+2')), bite(6, '1d8+3', grab)], specials: [paralyzingGaze(), rastBloodDrain()],
    saves: [5, 5, 5], scores: [14, 12, 13, 3, 13, 12], skills: 'hide 8, listen 8, move silently 8, spot 8',
    feats: 'Improved Initiative, Toughness', has: 'flight', languages: '', organization: 'Alone, a pair, or 3–6', treasure: 'none', advancement: '5-6 Medium; 7-12 Large' })),
  monster('Juvenile Arrowhawk', 'Elemental Plane of Air', 'A young four-winged bird that shoots lightning.', () => ({
    description: `Five feet long, and up to 10 years old. ${hungry}`,
    cr: 3, is: ['N', 'Small', 'Outsider', 'air', 'extraplanar'], aligned: 'always', hd: ['3d8+3', 16], init: 5, speed: 'fly 60 (perfect)', ac: [20, 16, 15, 4], bab: [3, 0],
    attacks: [ray(9, '2d6', shocking), bite(9, '1d6+1')],
    saves: [4, 8, 4], scores: [12, 21, 12, 10, 13, 13], skills: 'diplomacy 3, escape artist 11, knowledge (the planes) 6, listen 7, move silently 11, search 6, sense motive 7, spot 7, survival 7 (9 following tracks; 9 on other planes), use rope 5 (7 with bindings)',
    ...arrowhawk, feats: 'Dodge, Weapon Finesse', organization: 'Alone, or 2–4', treasure: 'none', advancement: '4-6 Small' })),
  monster('Adult Arrowhawk', 'Elemental Plane of Air', 'A four-winged bird that shoots lightning.', () => ({
    description: `Ten feet long, and up to 40 years old. ${hungry}`,
    cr: 5, is: ['N', 'Medium', 'Outsider', 'air', 'extraplanar'], aligned: 'always', hd: ['7d8+7', 38], init: 5, speed: 'fly 60 (perfect)', ac: [21, 15, 16, 6], bab: [7, 9],
    attacks: [ray(12, '2d8', shocking), bite(12, '1d8+3')],
    saves: [6, 10, 6], scores: [14, 21, 12, 10, 13, 13], skills: 'diplomacy 3, escape artist 15, knowledge (the planes) 10, listen 11, move silently 15, search 10, sense motive 11, spot 11, survival 11 (13 following tracks; 13 on other planes), use rope 5 (7 with bindings)',
    ...arrowhawk, feats: 'Dodge, Flyby Attack, Weapon Finesse', organization: 'Alone, or 2–4', treasure: 'none', advancement: '8-14 Medium' })),
  monster('Elder Arrowhawk', 'Elemental Plane of Air', 'A great four-winged bird that shoots lightning.', () => ({
    description: `Twenty feet long, and up to 75 years old. ${hungry}`,
    cr: 8, is: ['N', 'Large', 'Outsider', 'air', 'extraplanar'], aligned: 'always', hd: ['15d8+45', 112], init: 5, speed: 'fly 60 (perfect)', reach: 5, ac: [22, 14, 17, 8], bab: [15, 25],
    attacks: [ray(19, '2d8', shocking), bite(20, '2d6+9')],
    saves: [12, 14, 10], scores: [22, 21, 16, 10, 13, 13], skills: 'diplomacy 3, escape artist 23, knowledge (the planes) 18, listen 21, move silently 23, search 18, sense motive 19, spot 21, survival 19 (21 following tracks; 21 on other planes), use rope 5 (7 with bindings)',
    ...arrowhawk, feats: 'Alertness, Blind-Fight, Combat Reflexes, Dodge, Flyby Attack, Weapon Finesse, Weapon Focus (bite)', bonusFeats: 'Weapon Focus (bite)',
    organization: 'Alone, or 2–4', treasure: 'none', advancement: '16-24 Large; 25-32 Gargantuan' })),
  monster('Juvenile Tojanida', 'Elemental Plane of Water', 'A young shelled swimmer with seven stalks.', () => ({
    description: `Its shell is 3 feet long. ${towing}`,
    cr: 3, is: ['N', 'Small', 'Outsider', 'extraplanar', 'water'], aligned: 'always', hd: ['3d8+6', 19], init: 1, speed: '10, swim 90', ac: [22, 12, 21, 10], bab: [3, 1],
    attacks: [[bite(6, '2d6+2', grab), two(claw(1, '1d4+1', grab))]],
    saves: [5, 4, 4], scores: [14, 13, 15, 10, 12, 9], skills: 'diplomacy 1, escape artist 7, hide 11, knowledge (the planes) 6, listen 7, search 6, sense motive 7, spot 9, survival 1 (3 following tracks; 3 on other planes), swim 10, use rope 1 (3 with bindings)',
    ...tojanida(13), feats: 'Blind-Fight, Dodge', organization: 'Alone, or 2–4', treasure: 'standard', advancement: '4-6 Small' })),
  monster('Adult Tojanida', 'Elemental Plane of Water', 'A shelled swimmer with seven stalks.', () => ({
    description: `Its shell is 6 feet long. ${towing}`,
    cr: 5, is: ['N', 'Medium', 'Outsider', 'extraplanar', 'water'], aligned: 'always', hd: ['7d8+14', 45], init: 1, speed: '10, swim 90', ac: [23, 11, 22, 12], bab: [7, 10],
    attacks: [[bite(10, '2d8+3', grab), two(claw(5, '1d6+1', grab))]],
    saves: [7, 6, 6], scores: [16, 13, 15, 10, 12, 9], skills: 'diplomacy 1, escape artist 11, hide 11, knowledge (the planes) 6, listen 11, search 14, sense motive 11, spot 15, survival 1 (3 following tracks; 3 on other planes), swim 11, use rope 1 (3 with bindings)',
    ...tojanida(15), feats: 'Blind-Fight, Dodge, Power Attack', organization: 'Alone, or 2–4', treasure: 'standard', advancement: '8-14 Medium' })),
  monster('Elder Tojanida', 'Elemental Plane of Water', 'An old shelled swimmer with seven stalks.', () => ({
    description: `Its shell is 9 feet long. ${towing}`,
    cr: 9, is: ['N', 'Large', 'Outsider', 'extraplanar', 'water'], aligned: 'always', hd: ['15d8+60', 127], init: 1, speed: '10, swim 90', reach: 5, ac: [24, 10, 23, 14], bab: [15, 25],
    attacks: [[bite(20, '4d6+6', grab), two(claw(15, '1d8+3', grab))]],
    saves: [13, 10, 10], scores: [22, 13, 19, 10, 12, 9], skills: 'escape artist 19, hide 15, intimidate 17, knowledge (the planes) 18, listen 21, search 22, sense motive 17, spot 25, survival 1 (3 following tracks; 3 on other planes), swim 14, use rope 1 (3 with bindings)',
    ...tojanida(21), feats: 'Alertness, Blind-Fight, Cleave, Dodge, Improved Sunder, Power Attack',
    organization: 'Alone, or 2–4', treasure: 'standard', advancement: '16-24 Large; 25-45 Huge' })),
  monster('Minor Xorn', 'Elemental Plane of Earth', 'A small three-armed eater of gems.', () => ({
    description: `Three feet tall and wide. ${gemEater}`,
    cr: 3, is: ['N', 'Small', 'Outsider', 'earth', 'extraplanar'], aligned: 'usually', hd: ['3d8+9', 22], init: 0, speed: '20, burrow 20', ac: [23, 11, 23, 12], bab: [3, 1],
    attacks: [[bite(6, '2d8+2'), times(3, claw(4, '1d3+1'))]],
    saves: [5, 3, 3], scores: [15, 10, 15, 10, 11, 10], skills: 'hide 10, intimidate 3, knowledge (dungeoneering) 6, listen 6, move silently 3, search 6, spot 8, survival 6 (8 following tracks; 8 underground)',
    ...xorn, feats: 'Multiattack, Toughness', organization: 'Alone, a pair, or 3–5', treasure: 'none', advancement: '4-6 Small' })),
  monster('Xorn', 'Elemental Plane of Earth', 'A three-armed eater of gems that swims through rock.', () => ({
    description: `Five feet tall and wide. ${gemEater}`,
    cr: 6, is: ['N', 'Medium', 'Outsider', 'earth', 'extraplanar'], aligned: 'usually', hd: ['7d8+17', 48], init: 0, speed: '20, burrow 20', ac: [24, 10, 24, 14], bab: [7, 10],
    attacks: [[bite(10, '4d6+3'), times(3, claw(8, '1d4+1'))]],
    saves: [7, 5, 5], scores: [17, 10, 15, 10, 11, 10], skills: 'hide 10, intimidate 10, knowledge (dungeoneering) 10, listen 10, move silently 10, search 10, spot 10, survival 10 (12 following tracks; 12 underground)',
    ...xorn, aliases: ['Average Xorn'], feats: 'Cleave, Multiattack, Power Attack, Toughness', bonusFeats: 'Cleave',
    organization: 'Alone, a pair, or 3–5', treasure: 'none', advancement: '8-14 Medium' })),
  monster('Elder Xorn', 'Elemental Plane of Earth', 'A great three-armed eater of gems.', () => ({
    description: `Eight feet tall and wide. ${gemEater}`,
    cr: 8, is: ['N', 'Large', 'Outsider', 'earth', 'extraplanar'], aligned: 'usually', hd: ['15d8+63', 130], init: 0, speed: '20, burrow 20', ac: [25, 9, 25, 16], bab: [15, 26],
    attacks: [[bite(21, '4d8+7'), times(3, claw(19, '1d6+3'))]],
    saves: [13, 9, 9], scores: [25, 10, 19, 10, 11, 10], skills: 'hide 14, intimidate 18, knowledge (dungeoneering) 18, listen 18, move silently 18, search 22, spot 22, survival 18 (20 following tracks; 20 underground)',
    ...xorn, feats: 'Awesome Blow, Cleave, Great Cleave, Improved Bull Rush, Multiattack, Power Attack, Toughness', bonusFeats: 'Cleave',
    organization: 'Alone, a pair, or 6–11', treasure: 'none', advancement: '16-21 Large; 22-45 Huge' })),
  monster('Belker', 'Elemental Plane of Air', 'A winged thing of smoke that claws its victims from within.', () => ({
    description: 'Seven feet long, and a recluse.',
    cr: 6, is: ['NE', 'Large', 'Elemental', 'air', 'extraplanar'], aligned: 'usually', hd: ['7d8+7', 38], init: 5, speed: '30, fly 50 (perfect)', ac: [22, 14, 17, 8], bab: [5, 11],
    attacks: [[two(wing(9, '1d6+2')), bite(4, '1d4+1'), two(claw(4, '1d3+1'))]], specials: [smokeClaws(), smokeForm()],
    saves: [3, 10, 2], scores: [14, 21, 13, 6, 11, 11], skills: 'listen 7, move silently 9, spot 7', racialSkills: '4 move silently',
    feats: 'Alertness, Multiattack, Weapon Finesse', languages: 'Auran', organization: 'Alone, a pair, or 3–4', treasure: 'none', advancement: '8-10 Large; 11-21 Huge' })),
  monster('Invisible Stalker', 'Elemental Plane of Air', 'An unseen hunter, bound to one errand.', () => ({
    description: 'It follows its summoner’s order over any distance, but twists one that is long or tangled. See invisibility shows only a dim cloud. It can be killed only on its own plane, and elsewhere goes home instead.',
    leftToDm: ['Away from its own plane it goes home instead of dying.'],
    cr: 7, is: ['N', 'Large', 'Elemental', 'air', 'extraplanar'], aligned: 'usually', hd: ['8d8+16', 52], init: 8, speed: '30, fly 30 (perfect)', ac: [17, 13, 13, 4], bab: [6, 14],
    attacks: [two(slam(10, '2d6+4'))],
    saves: [4, 10, 4], scores: [18, 19, 14, 14, 15, 11], skills: 'listen 13, move silently 15, search 13, spot 13, survival 2 (4 following tracks)',
    feats: 'Combat Reflexes, Improved Initiative, Weapon Focus (slam)', has: 'improved tracking, natural invisibility', languages: 'Auran, Common (understands)',
    organization: 'Alone', treasure: 'none', advancement: '9-12 Large; 13-24 Huge' })),
  monster('Magmin', 'Elemental Plane of Fire', 'A little man of lava who loves to see things burn.', () => ({
    description: 'Four feet tall and 400 pounds. It runs when it is hurt, but only to lay an ambush.',
    cr: 3, is: ['CN', 'Small', 'Elemental', 'fire', 'extraplanar'], aligned: 'always', hd: ['2d8+2', 11], init: 0, speed: 30, ac: [17, 11, 17, 6], bab: [1, -1],
    attacks: [touch(4, '1d8', { name: 'Burning touch', types: ['fire'] }, combustion()), slam(4, '1d3+3', combustion())], specials: [fieryAura(), meltWeapons()],
    saves: [3, 3, 0], scores: [15, 11, 13, 8, 10, 10], skills: 'climb 4, spot 3', feats: 'Great Fortitude', languages: 'Ignan', dr: '5/magic',
    organization: 'Alone, 2–4, or 6–10', treasure: { coins: 1, goods: 1, items: 1, ...fireproof }, advancement: '3-4 Small; 5-6 Medium' })),
  monster('Thoqqua', 'Elemental Plane of Fire', 'A red-hot worm that melts its way through stone.', () => ({
    description: 'Five feet long. It springs out of the rock at whatever disturbs it, which counts as a charge at any distance.',
    cr: 2, is: ['N', 'Medium', 'Elemental', 'earth', 'extraplanar', 'fire'], aligned: 'usually', hd: ['3d8+3', 16], init: 1, speed: '30, burrow 20', ac: [18, 11, 17, 7], bab: [2, 4],
    attacks: [slam(4, '1d6+3', plus('2d6', 'fire'), burn({ dc: 12, slow: 1 }))], specials: [heat({ dice: '2d6', when: 'touched' })],
    saves: [4, 2, 2], scores: [15, 13, 13, 6, 12, 10], skills: 'listen 5, move silently 3, survival 3', feats: 'Alertness, Track', has: 'tremorsense 60 ft.', languages: '',
    organization: 'Alone, or a pair', treasure: 'none', advancement: '4-9 Large' })),
];
