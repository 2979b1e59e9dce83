// Enchantments that lift or lower the spirits.
import { stage } from '../../../engine/points';
import { defending, modifying } from '../../../model/passive-features';
import { skillNamed } from '../../../model/tables/skills';
import { skillAttempted } from '../../../rules/points/statistics';
import { resolveOn } from '../../../rules/resolution/powers/powers';
import type { SpellDraft } from '../draft';
import {
  bonus,
  cone,
  DURATION,
  feature,
  lasting,
  negates,
  only,
  penalty,
  radius,
  script,
  temporaryHp,
  titled,
} from '../notation';
import { leaveLasting, spanOf } from '../standing/lasting';
import { confirms } from '../standing/spell-actions';
import { COMPULSION, dispelsOpposite, resisted } from './words';

const courage = [...bonus(1, 'morale', 'attack'), ...only('fear', bonus(1, 'morale', 'saves'))];

const ROLLS = ['attack', 'damage', 'saves', 'skills'] as const;

const befogged = [modifying([...bonus(-10, 'competence', 'will'), ...only('wis', bonus(-10, 'competence', 'checks'))])];

const harmless = { save: 'Will negates (harmless)', sr: 'yes (harmless)' };

// prettier-ignore
export const moods: SpellDraft[] = [
  { name: 'Bless', tags: COMPULSION, levels: { clr: 1, pal: 1, adept: 1 }, components: 'V S DF', range: 50, area: radius(50, 'burst around the caster; allies only'), duration: '1 min/level', sr: 'yes (harmless)', counters: ['Bane'],
    summary: '+1 on attacks and on saves against fear.', text: 'You and every ally within 50 feet gain a +1 morale bonus on attack rolls and on saves against fear. It counters and dispels *bane*.',
    does: [lasting(DURATION, courage)], cases: dispelsOpposite('bane') },
  { name: 'Bane', tags: 'compulsion fear mind-affecting', levels: { clr: 1 }, components: 'V S DF', range: 50, area: radius(50, 'around the caster; enemies only'), duration: '1 min/level', ...resisted, counters: ['Bless'],
    summary: '−1 on attacks and on saves against fear.', text: 'Every enemy within 50 feet takes −1 on attack rolls and on saves against fear. It counters and dispels *bless*.',
    does: [lasting(DURATION, [...penalty(-1, 'attack'), ...only('fear', penalty(-1, 'saves'))])], cases: dispelsOpposite('bless') },
  { name: 'Aid', tags: COMPULSION, levels: { clr: 2, good: 2, luck: 2, adept: 2 }, components: 'V S DF', range: 'touch', target: 'The living creature touched', duration: '1 min/level', sr: 'yes (harmless)',
    summary: '+1 on attacks and on saves against fear, and 1d8 + 1 a level temporary hit points.',
    text: 'The subject gains a +1 morale bonus on attack rolls and on saves against fear, and 1d8 temporary hit points + 1 a level, at most 1d8+10.',
    affects: 'living', does: [lasting(DURATION, courage), temporaryHp('1d8 + min(cl, 10)', DURATION)] },
  { name: 'Prayer', tags: COMPULSION, levels: { clr: 3, pal: 3 }, components: 'V S DF', range: 40, area: radius(40, 'burst around the caster'), duration: '1 round/level', sr: 'yes', aim: 'allies',
    summary: '+1 for allies and −1 for foes on attacks, weapon damage, saves and skills.',
    text: 'Within 40 feet, you and your allies gain a +1 luck bonus on attack rolls, weapon damage, saves and skill checks, and your foes take −1 on the same rolls.',
    does: [lasting(DURATION, bonus(1, 'luck', ...ROLLS))], cases: [{ when: 'foe', outcomes: [lasting(DURATION, { name: 'Enemy prayer', features: [modifying(penalty(-1, ...ROLLS))] })] }] },
  { name: 'Heroism', tags: COMPULSION, levels: { brd: 2, wiz: 3 }, components: 'V S', range: 'touch', target: 'The creature touched', duration: '10 min/level', ...harmless,
    summary: '+2 on attacks, saves and skills.', text: 'One creature gains a +2 morale bonus on attack rolls, saves and skill checks.', does: [lasting(DURATION, bonus(2, 'morale', 'attack', 'saves', 'skills'))] },
  { name: 'Greater heroism', like: 'Heroism', levels: { brd: 5, wiz: 6 }, duration: '1 min/level', summary: '+4 on attacks, saves and skills, no fear, and a temporary hit point a level.',
    text: 'As *heroism*, but the bonus is +4, and the subject is immune to fear and gains 1 temporary hit point a level, at most 20.',
    does: [lasting(DURATION, { features: [modifying(bonus(4, 'morale', 'attack', 'saves', 'skills')), defending({ immunities: ['fear'] })] }), temporaryHp('min(cl, 20)', DURATION)] },
  { name: 'Good hope', tags: COMPULSION, levels: { brd: 3 }, components: 'V S', range: 'medium', target: 'One living creature a level, within 30 ft. of one another', targets: 'cl', duration: '1 min/level', ...harmless, counters: ['Crushing despair'],
    summary: '+2 on attacks, weapon damage, saves and checks.', text: 'Each subject gains a +2 morale bonus on attack rolls, weapon damage, saves, skill checks and ability checks. It counters and dispels *crushing despair*.',
    affects: 'living', does: [lasting(DURATION, bonus(2, 'morale', ...ROLLS, 'checks'))], cases: dispelsOpposite('crushing-despair') },
  { name: 'Crushing despair', tags: COMPULSION, levels: { brd: 3, wiz: 4 }, components: 'V S M', range: 30, area: cone(30), duration: '1 min/level', ...resisted, counters: ['Good hope'],
    summary: '−2 on attacks, weapon damage, saves and checks.', text: 'Creatures in the cone take −2 on attack rolls, weapon damage, saves, skill checks and ability checks. It counters and dispels *good hope*.',
    does: [lasting(DURATION, penalty(-2, ...ROLLS, 'checks'))], cases: dispelsOpposite('good-hope') },
  { name: 'Rage', tags: COMPULSION, levels: { brd: 2, wiz: 3 }, components: 'V S', range: 'medium', target: 'One willing living creature for three levels, within 30 ft. of one another', targets: 'floor(cl / 3)', aim: 'allies',
    duration: 'concentration + 1 round/level (D)', sr: 'yes', summary: '+2 Strength and Constitution, +1 Will, −2 AC, and no spells or patient skills.',
    text: 'Each subject gains a +2 morale bonus to Strength and Constitution and +1 on Will saves, and takes −2 to Armor Class. As in a barbarian’s rage, it cannot cast spells, use most magic items or Combat Expertise, or use Concentration or skills of Charisma, Dexterity or Intelligence other than Balance, Escape Artist, Intimidate and Ride. It is not fatigued afterwards.',
    affects: 'living', does: [lasting(DURATION, { features: [feature('no-spellcasting'), feature('enraged'), modifying([...bonus(2, 'morale', 'str', 'con'), ...bonus(1, 'morale', 'will'), ...penalty(-2, 'ac')])] })],
    features: [{ id: 'enraged', name: 'Rage', changes: () => [stage(skillAttempted, 'allow', (attempt) => {
      const patient = ['cha', 'dex', 'int', 'con'].includes(skillNamed(attempt.skill)?.ability ?? '');
      if (patient && !['balance', 'escape artist', 'intimidate', 'ride'].includes(attempt.skill)) attempt.untrained = true;
    })] }] },
  { name: 'Calm emotions', tags: COMPULSION, levels: { brd: 2, clr: 2, law: 2 }, components: 'V S DF', range: 'medium', area: radius(20, 'spread'), duration: 'concentration, up to 1 round/level (D)', ...resisted,
    summary: 'Does nothing violent; morale bonuses, rage, fear and confusion are suppressed.',
    text: 'Calmed creatures may defend themselves but do nothing violent or destructive. You gain no control over them. An attack on any of them, or any damage to one, ends the spell for all.\n\nWhile it lasts it suppresses morale bonuses, such as those of *bless*, *good hope* and inspire courage, as well as rage, fear and confusion. Whatever has time left comes back afterwards.',
    does: [lasting(DURATION, { features: [feature('calmed'), feature('cannot-attack'), feature('broken-by-threat', {}, { choice: 'all' })], afterwards: [script('end-suppression', { choice: 'calmed' })] })] },
  { name: 'Calm animals', tags: COMPULSION, levels: { drd: 1, rgr: 1, animal: 1 }, components: 'V S', range: 'close', target: 'Animals within 30 ft. of one another', targets: 'any', duration: '1 min/level', save: 'Will negates; see text', sr: 'yes',
    summary: '2d4 + 1 a level Hit Dice of animals stay put, and neither attack nor flee.',
    text: 'You quiet 2d4 + your level in Hit Dice of animals, all of one kind and of Intelligence 1 or 2. Only dire animals and those trained to attack or guard have a save. They stay where they are and neither attack nor flee, but they defend themselves, and a threat frees whichever is threatened.',
    affects: 'animal and intelligence <= 2', hitDice: '2d4 + cl', rolls: false, timer: false, does: [script('sway-animal')],
    scripts: {
      'sway-animal'(use, target, { choice }) {
        const broken = feature('broken-by-threat');
        const outcomes = titled(use.power.name, use.power.summary ?? '', [
          choice === 'trance' ? lasting(null, { conditions: ['fascinated'], features: [broken] }) : lasting(spanOf(use), { features: [broken, feature('cannot-attack')] }),
        ]);
        const saves = target.sheet.type !== 'Animal' || confirms(use.table, `Is ${target.name} a dire animal, or trained to attack or guard?`, false);
        resolveOn(use, target, { outcomes, ...(saves && { save: negates('will') }) });
      },
    } },
  { name: 'Animal trance', tags: `${COMPULSION} sonic`, levels: { brd: 2, drd: 2, adept: 2 }, components: 'V S', range: 'close', target: 'Animals or magical beasts of Intelligence 1 or 2', targets: 'any', duration: 'concentration', save: 'Will negates; see text', sr: 'yes',
    summary: '2d6 Hit Dice of animals and magical beasts are fascinated.',
    text: 'Your swaying and singing fascinate 2d6 Hit Dice of animals and magical beasts of Intelligence 1 or 2, the nearest first, so select them in that order. Magical beasts, dire animals and animals trained to attack or guard have a save; other animals have none.',
    affects: '(animal or magical_beast) and intelligence >= 1 and intelligence <= 2', hitDice: '2d6', inOrder: true, rolls: false, timer: false, does: [script('sway-animal', { choice: 'trance' })] },
  { name: 'Hypnotism', tags: COMPULSION, levels: { brd: 1, wiz: 1 }, components: 'V S', time: 1, range: 'close', target: 'Several living creatures, within 30 ft. of one another', targets: 'any', duration: '2d4 rounds (D)', ...resisted,
    summary: '2d4 Hit Dice of creatures are fascinated, and open to one request.',
    text: 'You fascinate 2d4 Hit Dice of creatures that can see or hear you, the weakest first; they need not understand you. In combat they save at +2. A lone subject out of combat saves at −2.\n\nA fascinated subject counts as two steps friendlier for one short, reasonable request, and keeps that attitude toward the request afterwards. It does not remember being enchanted.',
    affects: 'living and not(blinded and deafened)', hitDice: '2d4',
    rolls: { kind: 'will', modifiers: [{ amount: 2, label: 'In combat', when: 'in_fight' }, { amount: -2, label: 'Alone and at ease', when: 'targets < 2 and not(in_fight)' }] },
    does: [lasting(DURATION, { conditions: ['fascinated'], features: [feature('broken-by-threat')] })] },
  { name: 'Lullaby', tags: COMPULSION, levels: { brd: 0 }, components: 'V S', range: 'medium', area: radius(10, 'burst'), duration: 'concentration + 1 round/level (D)', ...resisted,
    summary: '−5 on Listen and Spot, and −2 on Will saves against sleep.', text: 'Living creatures in the burst grow drowsy. They take −5 on Listen and Spot checks and −2 on Will saves against sleep effects.',
    affects: 'living', does: [lasting(DURATION, [...only('listen', penalty(-5, 'skills')), ...only('spot', penalty(-5, 'skills')), ...only('sleep', penalty(-2, 'will'))])] },
  { name: 'Mind fog', tags: COMPULSION, levels: { brd: 5, wiz: 5 }, components: 'V S', range: 'medium', area: { shape: 'cloud', feet: 20, note: 'radius, 20 ft. high' }, effect: 'A fog of 20-ft. radius, 20 ft. high',
    leftToDm: ['End it if the weather clears it: in 4 rounds at 11 mph, or in one at 21 mph.'],
    duration: { text: '30 minutes and 2d6 rounds; see text', rounds: '300' }, ...resisted, summary: '−10 on Will saves and Wisdom checks in the fog, and for 2d6 rounds after.',
    text: 'A thin mist, which does not hinder sight, stays where you put it for 30 minutes. Whoever fails the save takes a −10 competence penalty on Will saves and Wisdom checks while inside and for 2d6 rounds after. One successful save is good for the whole spell. Wind of 11 mph clears it in 4 rounds, and of 21 mph in 1.',
    persists: {}, does: [lasting(DURATION, { features: befogged, afterwards: [script('mind-fog-lingers')] })],
    scripts: { 'mind-fog-lingers': (use, target) => leaveLasting(use, target, '2d6', { name: 'Lingering mind fog', features: befogged }) } },
];
