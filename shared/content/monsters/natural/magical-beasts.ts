import {
  abilityDamage,
  abilityDrain,
  attach,
  breath,
  constrict,
  damage,
  deathThroes,
  ex,
  gaze,
  inflicts,
  petrification,
  poison,
  power,
  presence,
  reflexHalf,
  rend,
  save,
  swallowWhole,
  trample,
} from '../special-attacks';
import { monster, type Monster } from '../monster';
import {
  bite,
  claw,
  dagger,
  gore,
  grab,
  hoof,
  plus,
  rake,
  ray,
  slam,
  sting,
  tail,
  tentacle,
  times,
  touch,
  trip,
  two,
} from '../weapons';

// prettier-ignore
export const magicalBeasts: Monster[] = [
  monster('Owlbear', 'Temperate forests', 'A beaked bear that attacks anything larger than a mouse.', () => ({
    cr: 4, is: ['N', 'Large', 'Magical Beast'], hd: ['5d10+25', 52], init: 1, speed: 30, ac: [15, 10, 14, 5], bab: [5, 14],
    attacks: [[two(claw(9, '1d6+5', grab)), bite(4, '1d8+2')]],
    saves: [9, 5, 2], scores: [21, 12, 21, 2, 12, 10], senses: [8, 8], feats: 'Alertness, Track', has: 'scent' })),
  monster('Ankheg', 'Warm plains', 'A burrowing insect that erupts under farmland.', () => ({
    cr: 3, is: ['N', 'Large', 'Magical Beast'], hd: ['3d10+12', 28], init: 0, speed: '30, burrow 20', ac: [18, 9, 18, 9], bab: [3, 12], attacks: [bite(7, '2d6+7', plus('1d4', 'acid'), grab)],
    saves: [6, 3, 2], scores: [21, 10, 17, 1, 13, 6], senses: [6, 3], feats: 'Alertness, Toughness', has: 'tremorsense', specials: [{ ...breath({ shape: 'line', feet: 30 }, '4d4', 'acid', 14, '3600'), name: 'Spit acid', origin: 'extraordinary' }] })),
  monster('Basilisk', 'Warm deserts', 'A sluggish eight-legged lizard that need only be looked at.', () => ({
    cr: 5, is: ['N', 'Medium', 'Magical Beast'], hd: ['6d10+12', 45], init: -1, speed: 20, ac: [16, 9, 16, 7], bab: [6, 8], attacks: [bite(8, '1d8+3')], specials: [gaze(petrification('Petrifying gaze', 13))],
    saves: [9, 4, 3], scores: [15, 8, 15, 2, 12, 11], senses: [7, 7], stealth: [0], feats: 'Alertness, Blind-Fight, Great Fortitude' })),
  monster('Behir', 'Warm hills', 'A many-legged serpent that spits lightning and hates dragons.', () => ({
    cr: 8, is: ['N', 'Huge', 'Magical Beast'], hd: ['9d10+45', 94], init: 1, speed: '40, climb 15', ac: [20, 9, 19, 11], bab: [9, 25], attacks: [bite(15, '2d4+12', grab), times(6, rake(15, '1d4+4'))],
    saves: [11, 7, 5], scores: [26, 13, 21, 7, 14, 12], racialSkills: '8 climb', senses: [4, 4], stealth: [5], feats: 'Alertness, Cleave, Power Attack, Track', has: 'scent', immune: 'electricity, trip',
    specials: [breath({ shape: 'line', feet: 20 }, '7d6', 'electricity', 19, '10'), constrict('2d8+8'), swallowWhole('2d8+8', '8', 'acid', 25, 15)] })),
  monster('Blink Dog', 'Temperate plains', 'A wise hound that flickers from place to place.', () => ({
    cr: 2, is: ['LG', 'Medium', 'Magical Beast'], hd: ['4d10', 22], init: 3, speed: 40, ac: [16, 13, 13, 3], bab: [4, 4], attacks: [bite(4, '1d6')],
    saves: [4, 7, 4], scores: [10, 17, 10, 10, 13, 11], bonusFeats: 'Track', senses: [5, 5], stealth: [3], feats: 'Iron Will, Run, Track', has: 'scent', casterLevel: 8, atWill: 'blink, dimension door' })),
  monster('Bulette', 'Temperate hills', 'The landshark: a fin in the soil, and a taste for horses.', () => ({
    cr: 7, is: ['N', 'Huge', 'Magical Beast'], hd: ['9d10+45', 94], init: 2, speed: '40, burrow 10', ac: [22, 10, 20, 12], bab: [9, 25],
    attacks: [[bite(16, '2d8+8'), two(claw(10, '2d6+4'))], times(4, claw(15, '2d6+4', { name: 'Leaping claw' }))],
    saves: [11, 8, 6], scores: [27, 15, 20, 2, 13, 6], senses: [9, 3], feats: 'Alertness, Iron Will, Track, Weapon Focus (bite)', has: 'scent, tremorsense' })),
  monster('Chimera', 'Temperate hills', 'Lion, goat and red dragon on one pair of wings.', () => ({
    cr: 7, is: ['CE', 'Large', 'Magical Beast'], hd: ['9d10+27', 76], init: 1, speed: '30, fly 50 (poor)', ac: [19, 10, 18, 9], bab: [9, 17],
    attacks: [[bite(12, '2d6+4'), bite(12, '1d8+4', { name: 'Lion’s bite' }), gore(12, '1d8+4'), two(claw(10, '1d6+2'))]], specials: [breath({ shape: 'cone', feet: 20 }, '3d8', 'fire', 17)],
    saves: [9, 7, 6], scores: [19, 13, 17, 4, 13, 10], racialSkills: '2 listen, spot', senses: [9, 9], stealth: [1], feats: 'Alertness, Hover, Iron Will, Multiattack', has: 'scent', notes: 'A head of another colour breathes as that dragon does.' })),
  monster('Cockatrice', 'Temperate plains', 'A scaly rooster whose peck turns flesh to stone.', () => ({
    cr: 3, is: ['N', 'Small', 'Magical Beast'], hd: ['5d10', 27], init: 3, speed: '20, fly 60 (poor)', ac: [14, 14, 11], bab: [5, -1], attacks: [bite(9, '1d4-2', petrification('Petrification', 12))],
    saves: [4, 7, 2], scores: [6, 17, 11, 2, 13, 9], bonusFeats: 'Weapon Finesse', senses: [7, 7], feats: 'Alertness, Dodge, Weapon Finesse' })),
  monster('Darkmantle', 'Underground', 'A false stalactite that drops over your head.', () => ({
    cr: 1, is: ['N', 'Small', 'Magical Beast'], hd: ['1d10+1', 6], init: 4, speed: '20, fly 30 (poor)', ac: [17, 11, 17, 6], bab: [1, 0], attacks: [slam(5, '1d4+4', grab)], specials: [constrict('1d4+4')],
    saves: [3, 2, 0], scores: [16, 10, 13, 2, 10, 10], racialSkills: '4 hide, listen, spot', senses: [5, 5], stealth: [10], feats: 'Improved Initiative', has: 'blindsight', casterLevel: 5, daily: { 1: 'darkness' } })),
  monster('Giant Eagle', 'Temperate mountains', 'A speaking eagle that may agree to carry you.', () => ({
    cr: 3, is: ['NG', 'Large', 'Magical Beast'], hd: ['4d10+4', 26], init: 3, speed: '10, fly 80 (average)', ac: [15, 12, 12, 3], bab: [4, 12], attacks: [[two(claw(7, '1d6+4')), bite(2, '1d8+2')]],
    saves: [5, 7, 3], scores: [18, 17, 12, 10, 14, 10], racialSkills: '4 spot', senses: [6, 15], feats: 'Alertness, Flyby Attack', has: 'evasion' })),
  monster('Frost Worm', 'Cold plains', 'An ice borer that sings its prey still, and shatters when it dies.', () => ({
    cr: 12, is: ['N', 'Huge', 'Magical Beast', 'cold'], hd: ['14d10+70', 147], init: 4, speed: '30, burrow 10', ac: [18, 8, 18, 10], bab: [14, 30], attacks: [bite(21, '2d8+12', plus('1d8', 'cold'))],
    saves: [14, 9, 6], scores: [26, 10, 20, 2, 11, 11], senses: [5, 5], stealth: [3], feats: 'Alertness, Improved Initiative, Improved Natural Attack (bite), Iron Will, Weapon Focus (bite)',
    specials: [breath({ shape: 'cone', feet: 30 }, '15d6', 'cold', 22, '600'), presence({ shape: 'radius', feet: 100 }, inflicts('Trill', 'will', 17, 'stunned', '1d4', 'mind-affecting')), deathThroes(22, damage('12d6', 'cold'), damage('8d6', 'piercing'))] })),
  monster('Girallon', 'Warm forests', 'A white four-armed ape.', () => ({
    cr: 6, is: ['N', 'Large', 'Magical Beast'], hd: ['7d10+20', 58], init: 3, speed: '40, climb 40', reach: 10, ac: [16, 12, 13, 4], bab: [7, 17], attacks: [[times(4, claw(12, '1d4+6')), bite(7, '1d8+3')]],
    saves: [7, 8, 5], scores: [22, 17, 14, 2, 12, 7], racialSkills: '8 climb', senses: [1, 6], stealth: [-1, 8], feats: 'Iron Will, Toughness, Toughness', has: 'scent', specials: [rend('2d4+9')] })),
  monster('Gorgon', 'Temperate plains', 'An iron-scaled bull that breathes petrifying smoke.', () => ({
    cr: 8, is: ['N', 'Large', 'Magical Beast'], hd: ['8d10+40', 85], init: 4, speed: 30, ac: [20, 9, 20, 11], bab: [8, 17], attacks: [gore(12, '1d8+7')],
    saves: [11, 6, 5], scores: [21, 10, 21, 2, 12, 9], senses: [9, 8], feats: 'Alertness, Improved Initiative, Iron Will', has: 'scent',
    specials: [{ ...petrification('Breath weapon', 19), area: { shape: 'cone', feet: 60 }, recharge: '1d4', uses: 5 }, trample('1d8+7', 19)] })),
  monster('Griffon', 'Temperate hills', 'An eagle-lion that dives on horses.', () => ({
    cr: 4, is: ['N', 'Large', 'Magical Beast'], hd: ['7d10+21', 59], init: 2, speed: '30, fly 80 (average)', ac: [17, 11, 15, 6], bab: [7, 15], attacks: [[bite(11, '2d6+4'), two(claw(8, '1d4+2'))], two(rake(8, '1d6+2'))],
    saves: [8, 7, 5], scores: [18, 15, 16, 5, 13, 8], racialSkills: '4 jump, spot', senses: [6, 10], feats: 'Iron Will, Multiattack, Weapon Focus (bite)', has: 'pounce, scent' })),
  monster('Hippogriff', 'Temperate hills', 'An eagle-horse, prized as a flying mount.', () => ({
    cr: 2, is: ['N', 'Large', 'Magical Beast'], hd: ['3d10+9', 25], init: 2, speed: '50, fly 100 (average)', ac: [15, 11, 13, 4], bab: [3, 11], attacks: [[two(claw(6, '1d4+4')), bite(1, '1d8+2')]],
    saves: [6, 5, 2], scores: [18, 15, 16, 2, 13, 8], racialSkills: '4 spot', senses: [4, 8], feats: 'Dodge, Wingover', has: 'scent' })),
  monster('Five-Headed Hydra', 'Temperate marshes', 'Every head bites, even on the move, and its wounds close as you watch.', () => ({
    cr: 4, is: ['N', 'Huge', 'Magical Beast'], hd: ['5d10+28', 55], init: 1, speed: '20, swim 20', ac: [15, 9, 14, 6], bab: [5, 16], attacks: [times(5, bite(6, '1d10+3'))], fastHealing: 15,
    saves: [9, 5, 3], scores: [17, 12, 20, 2, 10, 9], racialSkills: '2 listen, spot; 8 swim', bonusFeats: 'Combat Reflexes', senses: [6, 6], feats: 'Combat Reflexes, Iron Will, Toughness', has: 'scent', notes: 'A head has 11 hp. Two grow from the stump in 1d4 rounds, unless it takes 5 fire or acid damage.' })),
  monster('Kraken', 'Temperate aquatic', 'A scheming squid that pulls ships down.', () => ({
    cr: 12, is: ['NE', 'Gargantuan', 'Magical Beast', 'aquatic'], hd: ['20d10+180', 290], init: 4, speed: 'swim 20', reaches: { Tentacle: 60, Arm: 30 }, ac: [20, 6, 20, 14], bab: [20, 44], specials: [constrict('2d8+12')],
    attacks: [[two(tentacle(28, '2d8+12', grab, { threat: 19 })), times(6, tentacle(23, '1d6+6', grab, { name: 'Arm' })), bite(23, '4d6+6')]],
    saves: [21, 12, 13], scores: [34, 10, 29, 21, 20, 20], racialSkills: '8 swim', senses: [30, 30], stealth: [0], feats: 'Alertness, Blind-Fight, Combat Expertise, Improved Critical (tentacle), Improved Initiative, Improved Trip, Iron Will',
    has: 'ink cloud, jet', casterLevel: 9, daily: { 1: 'control weather, control winds, dominate animal 18, resist energy' }, notes: 'An arm constricts for 1d6+6.' })),
  monster('Lamia', 'Temperate deserts', 'A lion-bodied seducer whose caress dulls the will.', () => ({
    cr: 6, is: ['CE', 'Large', 'Magical Beast'], hd: ['9d10+9', 58], init: 2, speed: 60, ac: [18, 11, 16, 7], bab: [9, 17], attacks: [touch(12, null, abilityDrain('Wisdom drain', '1d4 wis', {}, 0)), [dagger([12, 7], '1d6+4'), two(claw(7, '1d4+2'))]],
    saves: [7, 8, 7], scores: [18, 15, 12, 13, 15, 12], racialSkills: '4 bluff, hide', senses: [2, 11], stealth: [11], feats: 'Dodge, Iron Will, Mobility, Spring Attack',
    casterLevel: 9, atWill: 'disguise self, ventriloquism', daily: { 3: 'charm monster 15, major image 14, mirror image, suggestion 14', 1: 'deep slumber 14' } })),
  monster('Manticore', 'Warm marshes', 'A man-faced lion that looses volleys from its tail.', () => ({
    cr: 5, is: ['LE', 'Large', 'Magical Beast'], hd: ['6d10+24', 57], init: 2, speed: '30, fly 50 (clumsy)', ac: [17, 11, 15, 6], bab: [6, 15],
    attacks: [[two(claw(10, '2d4+5')), bite(8, '1d8+2')], times(6, sting(8, '1d8+2', { name: 'Spike', range: 'ranged', threat: 19 }))],
    saves: [9, 7, 3], scores: [20, 15, 19, 7, 12, 9], bonusFeats: 'Track', senses: [5, 9], feats: 'Flyby Attack, Multiattack, Track, Weapon Focus (spikes)', has: 'scent', notes: 'It has four volleys a day.' })),
  monster('Pegasus', 'Temperate forests', 'A winged horse that serves only the good.', () => ({
    cr: 3, is: ['CG', 'Large', 'Magical Beast'], hd: ['4d10+12', 34], init: 2, speed: '60, fly 120 (average)', ac: [14, 11, 12, 3], bab: [4, 12], attacks: [[two(hoof(7, '1d6+4')), bite(2, '1d3+2')]],
    saves: [7, 6, 4], scores: [18, 15, 16, 10, 13, 13], racialSkills: '4 listen, spot', senses: [8, 8], feats: 'Flyby Attack, Iron Will', has: 'scent', casterLevel: 5, atWill: 'detect evil, detect good' })),
  monster('Phase Spider', 'Warm hills', 'It bites, and steps back into the Ethereal.', () => ({
    cr: 5, is: ['N', 'Large', 'Magical Beast'], hd: ['5d10+15', 42], init: 7, speed: '40, climb 20', ac: [15, 12, 12, 3], bab: [5, 12], attacks: [bite(7, '1d6+4', poison(17, '1d8 con'))],
    saves: [7, 7, 2], scores: [17, 17, 16, 7, 13, 10], racialSkills: '8 climb', senses: [1, 4], stealth: [-1, 11], feats: 'Ability Focus (poison), Improved Initiative', has: 'ethereal jaunt' })),
  monster('Purple Worm', 'Underground', 'Eighty feet of gullet, with a sting at the far end.', () => ({
    cr: 12, is: ['N', 'Gargantuan', 'Magical Beast'], hd: ['16d10+112', 200], init: -2, speed: '20, burrow 20, swim 10', ac: [19, 4, 19, 15], bab: [16, 40],
    attacks: [[bite(25, '2d8+12', grab), sting(20, '2d6+6', poison(25, '1d6 str', '2d6 str'))]], specials: [swallowWhole('2d8+12', '8', 'acid', 25, 17)],
    saves: [17, 8, 4], scores: [35, 6, 25, 1, 8, 8], racialSkills: '8 swim', senses: [18, -1], feats: 'Awesome Blow, Cleave, Improved Bull Rush, Power Attack, Weapon Focus (bite), Weapon Focus (sting)', has: 'tremorsense' })),
  monster('Remorhaz', 'Cold deserts', 'A polar worm hot enough to melt swords.', () => ({
    cr: 7, is: ['N', 'Huge', 'Magical Beast'], hd: ['7d10+35', 73], init: 1, speed: '30, burrow 20', ac: [20, 9, 19, 11], bab: [7, 23], attacks: [bite(13, '2d8+12', grab)],
    saves: [10, 6, 3], scores: [26, 13, 21, 5, 12, 10], racialSkills: '4 listen', senses: [8, 8], feats: 'Awesome Blow, Improved Bull Rush, Power Attack', has: 'tremorsense',
    specials: [swallowWhole('2d8+12', '8d6', 'fire', 25, 15), ex(power('Heat', [damage('8d6', 'fire')], { action: 'free', summary: 'Burns whoever touches it; a weapon makes a DC 18 Fortitude save or melts.' }))] })),
  monster('Roper', 'Underground', 'A stalagmite with six weakening strands and a mouth.', () => ({
    cr: 12, is: ['CE', 'Large', 'Magical Beast'], hd: ['10d10+30', 85], init: 5, speed: 10, reach: 10, reaches: { Strand: 50 }, ac: [24, 10, 23, 14], bab: [10, 18],
    attacks: [[times(6, ray(11, null, { name: 'Strand' }, ex(abilityDamage('Weakness', '2d8 str', save('fort', 18))))), bite(13, '2d6+6')]],
    saves: [10, 8, 8], scores: [19, 13, 17, 12, 16, 12], senses: [13, 13], stealth: [10], feats: 'Alertness, Improved Initiative, Iron Will, Weapon Focus (strand)', sr: 30, immune: 'electricity', resist: { cold: 10 }, vulnerable: 'fire',
    notes: 'A strand (10 hp) drags its catch 10 ft. a round. Escape Artist DC 23 or Strength DC 19 breaks free.' })),
  monster('Stirge', 'Warm marshes', 'A mosquito the size of a cat.', () => ({
    cr: 1 / 2, is: ['N', 'Tiny', 'Magical Beast'], hd: ['1d10', 5], init: 4, speed: '10, fly 40 (average)', ac: [16, 16, 12], bab: [1, -11], attacks: [touch(7, null, attach())],
    saves: [2, 6, 1], scores: [3, 19, 10, 1, 12, 6], bonusFeats: 'Weapon Finesse', senses: [4, 4], stealth: [14], feats: 'Alertness, Weapon Finesse', specials: [ex(abilityDamage('Blood drain', '1d4 con'))], notes: 'It flies off after 4 points of Constitution.' })),
  monster('Tarrasque', 'Any', 'The one beast that ends kingdoms, and stays dead only for a wish.', () => ({
    cr: 20, is: ['N', 'Colossal', 'Magical Beast'], hd: ['48d10+594', 858], init: 7, speed: 20, ac: [35, 5, 32, 30], bab: [48, 81],
    attacks: [[bite(57, '4d8+17', grab, { threat: 18, multiplier: 3 }), two(gore(52, '1d10+8', { name: 'Horn' })), two(claw(52, '1d12+8')), tail(52, '3d8+8')]],
    saves: [38, 29, 20], scores: [45, 16, 35, 3, 14, 14], racialSkills: '8 listen, spot', senses: [17, 17], dr: '15/epic', regeneration: '40/-', sr: 32, immune: 'fire, poison, disease, energy drain, ability damage', has: 'carapace, rush, scent, survives instant death',
    feats: `Alertness, Awesome Blow, Blind-Fight, Cleave, Combat Reflexes, Dodge, Great Cleave, Improved Bull Rush, Improved Initiative, Iron Will, Power Attack${', Toughness'.repeat(6)}`,
    specials: [presence({ shape: 'radius', feet: 60 }, inflicts('Frightful presence', 'will', 36, 'shaken', undefined, 'fear', 'mind-affecting')), swallowWhole('2d8+8', '2d8+6', 'acid', 50, 25)],
    notes: 'Its carapace stops rays, lines, cones and magic missiles, and throws 30% of them back.' })),
  monster('Unicorn', 'Temperate forests', 'A forest’s guardian, with healing in its horn.', () => ({
    cr: 3, is: ['CG', 'Large', 'Magical Beast'], hd: ['4d10+20', 42], init: 3, speed: 60, ac: [18, 12, 15, 6], bab: [4, 13], attacks: [[gore(11, '1d8+8', { name: 'Horn', enhancement: 3 }), two(hoof(3, '1d4+2'))]],
    saves: [9, 7, 6], scores: [20, 17, 21, 10, 21, 24], racialSkills: '4 move silently', senses: [11, 11], stealth: [-1, 9], feats: 'Alertness, Skill Focus (Survival)', has: 'magic circle against evil, scent', immune: 'poison, charm, compulsion',
    casterLevel: 5, atWill: 'detect evil', daily: { 3: 'cure light wounds', 1: 'cure moderate wounds, greater teleport, neutralize poison 21' } })),
  monster('Winter Wolf', 'Cold forests', 'A white, speaking wolf with freezing breath.', () => ({
    cr: 5, is: ['NE', 'Large', 'Magical Beast', 'cold'], hd: ['6d10+18', 51], init: 5, speed: 50, ac: [15, 10, 14, 5], bab: [6, 14], attacks: [bite(9, '1d8+6', plus('1d6', 'cold'), trip)],
    saves: [8, 6, 3], scores: [18, 13, 16, 9, 13, 10], racialSkills: '1 listen, move silently, spot; 2 hide', senses: [6, 6], stealth: [-1, 7], feats: 'Alertness, Improved Initiative, Track', has: 'scent', specials: [breath({ shape: 'cone', feet: 15 }, '4d6', 'cold', 16)] })),
  monster('Worg', 'Temperate plains', 'A wicked wolf that lets goblins ride it.', () => ({
    cr: 2, is: ['NE', 'Medium', 'Magical Beast'], hd: ['4d10+8', 30], init: 2, speed: 50, ac: [14, 12, 12, 2], bab: [4, 7], attacks: [bite(7, '1d6+4', trip)],
    saves: [6, 6, 3], scores: [17, 15, 15, 6, 14, 10], racialSkills: '1 listen, move silently, spot; 2 hide', senses: [6, 6], stealth: [4, 6], feats: 'Alertness, Track', has: 'scent' })),
  monster('Eight-Headed Hydra', 'Temperate marshes', 'Eight bites a round from the reeds.', () => ({
    cr: 7, is: ['N', 'Huge', 'Magical Beast'], hd: ['8d10+43', 87], init: 1, speed: '20, swim 20', ac: [18, 9, 17, 9], bab: [8, 20], attacks: [times(8, bite(11, '1d10+4'))], fastHealing: 18,
    saves: [11, 7, 4], scores: [19, 12, 20, 2, 10, 9], racialSkills: '2 listen, spot; 8 swim', bonusFeats: 'Combat Reflexes', senses: [7, 8], feats: 'Combat Reflexes, Iron Will, Toughness, Weapon Focus (bite)', has: 'scent', notes: 'A head has 10 hp. Two grow from the stump in 1d4 rounds, unless it takes 5 fire or acid damage.' })),
  monster('Gynosphinx', 'Warm deserts', 'A keeper of riddles, who would rather trade than fight.', () => ({
    cr: 8, is: ['N', 'Large', 'Magical Beast'], hd: ['8d10+8', 52], init: 5, speed: '40, fly 60 (poor)', ac: [21, 10, 20, 11], bab: [8, 16], attacks: [two(claw(11, '1d6+4')), two(rake(11, '1d6+2'))],
    saves: [7, 7, 8], scores: [19, 12, 13, 18, 19, 19], senses: [17, 17], feats: 'Combat Casting, Improved Initiative, Iron Will', has: 'pounce', casterLevel: 14, notes: 'It can also draw each of seven symbols once a week.',
    daily: { 3: 'clairaudience/clairvoyance, detect magic, read magic, see invisibility', 1: 'comprehend languages, dispel magic, legend lore, locate object, remove curse 18' } })),
  monster('Shocker Lizard', 'Warm marshes', 'A sparking lizard, cute alone and deadly in a colony.', () => ({
    cr: 2, is: ['N', 'Small', 'Magical Beast'], hd: ['2d10+2', 13], init: 6, speed: '40, climb 20, swim 20', ac: [16, 13, 14, 3], bab: [2, -2], attacks: [bite(3, '1d4')],
    saves: [4, 5, 1], scores: [10, 15, 13, 2, 12, 6], racialSkills: '2 listen, spot; 4 hide; 8 climb, swim', senses: [4, 4], stealth: [11], feats: 'Improved Initiative', immune: 'electricity', specials: [power('Stunning shock', [{ ...damage('2d8', 'electricity'), nonlethal: true }], { ...reflexHalf(12), range: { feet: 5 } })],
    notes: 'Two to six together shock all within 20 ft. for 2d8 lethal damage each (Reflex half, DC 10 + their number).' })),
];
