import { featuresFrom } from '../../model/feature-text';
import { defending, modifying } from '../../model/passive-features';
import type { Area, EffectRecipe, Outcome } from '../../model/power';
import { abilities, statNames, type ConditionId } from '../../model/vocabulary';
import {
  anyOf,
  bonus,
  condition,
  cue,
  DAYS,
  HOURS,
  lasting,
  MINUTES,
  negates,
  only,
  penalty,
  remove,
  ROUNDS,
  spell,
  TEN_MINUTES,
  type Levels,
  type Spell,
} from './notation';

const MIND = 'enchantment mind-affecting';
const FEAR = 'necromancy fear mind-affecting';
const dispelling = { area: { shape: 'radius', feet: 20, note: 'or one target' }, spellResistance: false } as const;
const will = { save: negates('will') };
const fort = { save: negates('fort') };
const shakenOnSave = { ...will, onSave: [condition('shaken', '1')] };
const conjured = (area: Area, save: 'fort' | 'ref' | 'will') => ({
  area,
  save: negates(save),
  spellResistance: false,
});
const asleep = lasting(MINUTES, { name: 'Asleep', conditions: ['unconscious'], tags: ['until harmed'] });
const sleeper = {
  ...will,
  area: { shape: 'radius', feet: 10 },
  action: 'full-round',
  affects: 'living and not(unconscious)',
} as const;
const tearFree = { action: 'full-round', test: { kind: 'str', dc: 20 } } as const;
const glitter = lasting(ROUNDS, { name: 'Glittering', features: [modifying(only('hide', penalty(-40, 'skills')))] });

export const slowed = (rounds: string): Outcome =>
  lasting(rounds, {
    name: 'Slow',
    summary: 'One move or standard action a turn at half speed; −1 on attacks, AC and Reflex.',
    conditions: ['staggered'],
    tags: ['hindered movement'],
    features: [
      modifying([...penalty(-1, 'attack', 'ac', 'ref'), ...penalty('5 * floor(speed / 10) - speed', 'speed')]),
    ],
  });

// prettier-ignore
const hold = (name: string, levels: Levels, affects: string, aim: 'foe' | 'foes' = 'foe'): Spell =>
  spell(name, levels, MIND, 'Paralyzed, and may spend each turn on a new save.', { ...will, affects, aim },
    lasting(ROUNDS, { conditions: ['paralyzed'], eachTurn: { save: { kind: 'will', ends: true }, outcomes: [] } }));

/** A word of power, which does the more to a creature the further its Hit Dice are below the caster's level. */
// prettier-ignore
const utterance = (name: string, own: string, does: string, least: Outcome, also: string, worse: Outcome, hears: string): Spell =>
  spell(name, { clr: 7 }, `evocation sonic ${own}`, `${does} those who are not ${own}; ${also}, paralyzes and kills at 1, 5 and 10 Hit Dice below the caster’s level.`,
    { area: { shape: 'radius', feet: 40 }, instantaneous: true, affects: `not(${own}) and hd <= cl and ${hears}`, cases: [
      { when: 'hd <= cl - 10', outcomes: [{ kind: 'death', outright: true }] },
      { when: 'hd <= cl - 5', outcomes: [least, worse, condition('paralyzed', '10 * 1d10')] },
      { when: 'hd < cl', outcomes: [least, worse] }] },
    least);

/** The last stages of color spray: blind and stunned, then stunned for one more round. */
const dazzling = (rounds: string): Outcome =>
  lasting(rounds, { conditions: ['blinded', 'stunned'], afterwards: [condition('stunned', '1')] });

// prettier-ignore
const curse = (kind: string, summary: string, traits: Partial<EffectRecipe>): Spell =>
  spell(`Bestow curse (${kind})`, { wiz: 4, clr: 3 }, 'necromancy', summary, { ...will, touch: 'melee' },
    lasting(null, { name: `Cursed (${kind})`, tags: ['curse'], ...traits }));

// prettier-ignore
const curses = [
  curse('all rolls', '−4 on attacks, saves and checks.', { features: [modifying(penalty(-4, 'attack', 'saves', 'skills', 'checks'))] }),
  ...abilities.map((ability) => curse(statNames[ability], `−6 ${statNames[ability]}.`, { features: [modifying(penalty(-6, ability))] })),
  curse('lost turns', 'Each turn it acts only on a d100 over 50.', {}),
];

// prettier-ignore
const senseless = (name: string, lost: ConditionId): Spell =>
  spell(`Blindness/deafness (${name.toLowerCase()})`, { wiz: 2, clr: 3, brd: 2 }, 'necromancy', `${name}, for good.`, { ...fort, affects: 'living' },
    lasting(null, { name, conditions: [lost] }));

// prettier-ignore
export const hinderingSpells: Spell[] = [
  spell('Daze', { wiz: 0, brd: 0 }, MIND, 'A humanoid of up to 4 HD loses its turn.', { ...will, affects: 'humanoid and hd <= 4' }, condition('dazed', '1')),
  spell('Daze monster', { wiz: 2, brd: 2 }, MIND, 'A creature of up to 6 HD loses its turn.', { ...will, affects: 'living and hd <= 6' }, condition('dazed', '1')),
  spell('Flare', { wiz: 0, drd: 0, brd: 0 }, 'evocation light', 'Dazzles for a minute.', fort, condition('dazzled', '10')),
  spell('Touch of fatigue', { wiz: 0 }, 'necromancy', 'A touch that tires.', { ...fort, touch: 'melee', affects: 'not(fatigued)' }, condition('fatigued', ROUNDS)),
  spell('Bane', { clr: 1 }, `${MIND} fear`, '−1 on attacks and on saves against fear.', { ...will, area: { shape: 'radius', feet: 50 } },
    lasting(MINUTES, [...penalty(-1, 'attack'), ...only('fear', penalty(-1, 'saves'))])),
  spell('Cause fear', { wiz: 1, clr: 1, brd: 1 }, FEAR, 'Frightens a creature of up to 5 HD for 1d4 rounds.', { ...shakenOnSave, affects: 'living and hd <= 5' }, condition('frightened', '1d4')),
  spell('Doom', { clr: 1 }, FEAR, 'Leaves a creature shaken.', { ...will, affects: 'living' }, condition('shaken', MINUTES)),
  spell('Scare', { wiz: 2, brd: 2 }, FEAR, 'Frightens one creature of up to 5 HD for every three levels.', { ...shakenOnSave, aim: 'foes', affects: 'living and hd <= 5' }, condition('frightened', ROUNDS)),
  spell('Fear', { wiz: 4, brd: 3 }, FEAR, 'Panic, or shaken for a round on a save.', { ...shakenOnSave, area: { shape: 'cone', feet: 30 }, affects: 'living' }, condition('panicked', ROUNDS)),
  spell('Command', { clr: 1 }, MIND, 'Obeys one word for a round: approach, drop, fall, flee or halt.', { ...will, affects: 'living' }, lasting('1', { name: 'Commanded' })),
  spell('Charm person', { wiz: 1, brd: 1 }, `${MIND} charm`, 'A humanoid takes the caster for a friend; +5 on the save if it is under attack.', { ...will, affects: 'humanoid' }, lasting(HOURS, { name: 'Charmed', visible: false })),
  spell('Charm monster', { wiz: 4, brd: 3 }, `${MIND} charm`, 'A creature takes the caster for a friend; +5 on the save if it is under attack.', { ...will, affects: 'living' }, lasting(DAYS, { name: 'Charmed', visible: false })),
  spell('Charm animal', { drd: 1, rgr: 1 }, `${MIND} charm`, 'An animal takes the caster for a friend; +5 on the save if it is under attack.', { ...will, affects: 'animal' }, lasting(HOURS, { name: 'Charmed', visible: false })),
  spell('Suggestion', { wiz: 3, brd: 2 }, MIND, 'Follows one course of action that sounds reasonable.', { ...will, affects: 'living' }, lasting(HOURS, { visible: false })),
  spell('Mass suggestion', { wiz: 6, brd: 5 }, MIND, 'One creature a level follows a course of action that sounds reasonable.', { ...will, aim: 'foes', affects: 'living' }, lasting(HOURS, { name: 'Suggestion', visible: false })),
  spell('Mind fog', { wiz: 5, brd: 5 }, MIND, '−10 on Will saves and Wisdom checks in the fog, and for 2d6 rounds after leaving it.', { ...will, area: { shape: 'radius', feet: 20 } },
    lasting('300 + 2d6', [...bonus(-10, 'competence', 'will'), ...only('wis', bonus(-10, 'competence', 'checks'))])),
  spell('Dominate person', { wiz: 5, brd: 4 }, MIND, 'A humanoid does the caster’s bidding.', { ...will, affects: 'humanoid', action: 'full-round' }, lasting(DAYS, { name: 'Dominated', visible: false })),
  spell('Dominate monster', { wiz: 9 }, MIND, 'Any creature does the caster’s bidding.', { ...will, action: 'full-round' }, lasting(DAYS, { name: 'Dominated', visible: false })),
  spell('Sleep', { wiz: 1, brd: 1 }, `${MIND} sleep`, '4 HD of creatures sleep until they are hurt or woken.', { ...sleeper, hitDice: 4 }, asleep),
  spell('Deep slumber', { wiz: 3, brd: 3 }, `${MIND} sleep`, '10 HD of creatures sleep until they are hurt or woken.', { ...sleeper, hitDice: 10 }, asleep),
  spell('Color spray', { wiz: 1 }, 'illusion mind-affecting', 'Stuns; blinds those of up to 4 HD, and knocks out those of up to 2.',
    { ...will, area: { shape: 'cone', feet: 15 }, instantaneous: true, affects: 'not(blinded)', cases: [
      { when: 'hd <= 2', ...will, outcomes: [lasting('2d4', { conditions: ['unconscious', 'blinded', 'stunned'], afterwards: [condition('blinded', '1d4'), condition('stunned', '1d4+1')] })] },
      { when: 'hd <= 4', ...will, outcomes: [dazzling('1d4')] }] },
    condition('stunned', '1')),
  spell('Grease', { wiz: 1, brd: 1 }, 'conjuration', 'Those on the slick fall, with a new save each round.',
    { ...conjured({ shape: 'square', feet: 10 }, 'ref'), affects: 'not(prone)', persists: { rounds: ROUNDS, repeats: 'all' } }, condition('prone')),
  spell('Entangle', { drd: 1, rgr: 1 }, 'transmutation', 'Plants hold creatures until a DC 20 Strength or Escape Artist check.',
    { ...conjured({ shape: 'radius', feet: 40 }, 'ref'), persists: { rounds: MINUTES, repeats: 'unaffected' } },
    lasting(MINUTES, { conditions: ['entangled'], tags: ['hindered movement'], escape: tearFree })),
  spell('Web', { wiz: 2 }, 'conjuration', 'Entangles all, and holds those who fail until a DC 20 Strength or DC 25 Escape Artist check.',
    { ...conjured({ shape: 'radius', feet: 20 }, 'ref'), persists: { rounds: TEN_MINUTES }, onSave: [lasting(TEN_MINUTES, { conditions: ['entangled'], tags: ['hindered movement'] })] },
    lasting(TEN_MINUTES, { name: 'Stuck in a web', conditions: ['entangled'], tags: ['hindered movement'], features: [modifying(penalty('-speed', 'speed'))], escape: { ...tearFree, leaves: 'Web' } })),
  spell('Ray of enfeeblement', { wiz: 1 }, 'necromancy', 'A ray that takes 1d6 + 1 for two levels (at most +5) off Strength.', { touch: 'ranged' },
    lasting(MINUTES, penalty('-(1d6 + min(floor(cl / 2), 5))', 'str'))),
  spell('Ray of exhaustion', { wiz: 3 }, 'necromancy', 'A ray that exhausts, or tires on a save.', { ...fort, touch: 'ranged', onSave: [condition('fatigued', MINUTES)] }, condition('exhausted', MINUTES)),
  spell('Waves of fatigue', { wiz: 5 }, 'necromancy', 'Tires the living, with no save.', { area: { shape: 'cone', feet: 30 }, affects: 'living and not(fatigued)' }, condition('fatigued')),
  spell('Waves of exhaustion', { wiz: 7 }, 'necromancy', 'Exhausts the living, with no save.', { area: { shape: 'cone', feet: 60 }, affects: 'living' }, condition('exhausted')),
  spell('Glitterdust', { wiz: 2, brd: 2 }, 'conjuration', 'Blinds, outlines the invisible, and gives −40 on Hide.',
    { ...conjured({ shape: 'radius', feet: 10 }, 'will'), onSave: [remove('invisible'), glitter] }, remove('invisible'), glitter, condition('blinded', ROUNDS)),
  spell('Faerie fire', { drd: 1 }, 'evocation light', 'Outlines creatures, so that invisibility, blur and displacement hide them no more.', { area: { shape: 'radius', feet: 5 } }, lasting(MINUTES, { features: featuresFrom('outlined') })),
  spell('Silence', { clr: 2, brd: 2 }, 'illusion', 'No spoken spell or song, and no harm from sound, for those who stay in it.', { area: { shape: 'radius', feet: 20 }, spellResistance: false, persists: { rounds: MINUTES } },
    lasting(MINUTES, { name: 'Silenced', features: [...featuresFrom('silenced'), defending({ immunities: ['sonic'] })] })),
  anyOf(curses, 'A touch for −4 on attacks, saves and checks, −6 to a score, or half its turns lost, for good.'),
  utterance('Holy word', 'good', 'Deafens', condition('deafened', '1d4'), 'blinds', condition('blinded', '2d4'), 'not(deafened)'),
  utterance('Blasphemy', 'evil', 'Dazes', condition('dazed', '1'), 'weakens', lasting('2d4', { name: 'Weakened', features: [modifying(penalty('-(2d6)', 'str'))] }), 'not(silenced)'),
  anyOf([senseless('Blindness', 'blinded'), senseless('Deafness', 'deafened')], 'Blinds or deafens for good.'),
  spell('Ghoul touch', { wiz: 2 }, 'necromancy', 'A touch that paralyzes a humanoid for 1d6+2 rounds.', { ...fort, touch: 'melee', affects: 'humanoid' },
    condition('paralyzed', '1d6+2'), cue('its stench sickens the living within 10 feet, Fortitude negates.')),
  spell('Hideous laughter', { wiz: 2, brd: 1 }, MIND, 'Falls prone and can only laugh; +4 on the save for a type other than the caster’s.', { ...will, affects: 'intelligence > 2' },
    lasting(ROUNDS, { conditions: ['dazed'] }), condition('prone')),
  spell('Touch of idiocy', { wiz: 2 }, MIND, 'A touch that takes 1d6 off Intelligence, Wisdom and Charisma.', { touch: 'melee', affects: 'living' }, lasting(TEN_MINUTES, penalty('-1d6', 'int', 'wis', 'cha'))),
  hold('Hold animal', { drd: 2, rgr: 2 }, 'animal'),
  hold('Hold person', { wiz: 3, clr: 2, brd: 2 }, 'humanoid'),
  hold('Hold monster', { wiz: 5, brd: 4 }, 'living'),
  hold('Mass hold person', { wiz: 7 }, 'humanoid', 'foes'),
  hold('Mass hold monster', { wiz: 9 }, 'living', 'foes'),
  spell('Halt undead', { wiz: 3 }, 'necromancy', 'Up to three undead stand still until harmed; the mindless get no save.',
    { ...will, aim: 'foes', affects: 'undead', cases: [{ when: 'mindless', outcomes: [lasting(ROUNDS, { conditions: ['helpless'], tags: ['until harmed'] })] }] },
    lasting(ROUNDS, { conditions: ['helpless'], tags: ['until harmed'] })),
  spell('Slow', { wiz: 3, brd: 3 }, 'transmutation', 'One action a turn at half speed; −1 on attacks, AC and Reflex. Dispels haste.',
    { ...will, aim: 'foes', cases: [{ when: 'haste', ...will, outcomes: [remove('haste')] }] }, slowed(ROUNDS)),
  spell('Stinking cloud', { wiz: 3 }, 'conjuration', 'Nauseates in the cloud, and for 1d4+1 rounds after leaving it.', { ...conjured({ shape: 'radius', feet: 20 }, 'fort'), affects: 'living', persists: { rounds: ROUNDS, repeats: 'unaffected' } },
    lasting(ROUNDS, { conditions: ['nauseated'], afterwards: [condition('nauseated', '1d4+1')] })),
  spell('Lesser confusion', { brd: 1 }, MIND, 'Confuses for a round.', { ...will, affects: 'living' }, condition('confused', '1')),
  spell('Confusion', { wiz: 4, brd: 3 }, MIND, 'The dice decide each turn.', { ...will, area: { shape: 'radius', feet: 15 } }, condition('confused', ROUNDS)),
  spell('Insanity', { wiz: 7 }, MIND, 'Confuses for good.', { ...will, affects: 'living' }, condition('confused')),
  spell('Crushing despair', { wiz: 4, brd: 3 }, MIND, '−2 on attacks, weapon damage, saves and checks.', { ...will, area: { shape: 'cone', feet: 30 } },
    lasting(MINUTES, penalty(-2, 'attack', 'damage', 'saves', 'skills', 'checks'))),
  spell('Power word blind', { wiz: 7 }, MIND, 'Blinds a creature of up to 200 hp; the weaker, the longer.',
    { affects: 'hp <= 200', cases: [{ when: 'hp <= 50', outcomes: [lasting(null, { name: 'Blinded', conditions: ['blinded'] })] }] }, condition('blinded', '(1d4+1) * if(hp <= 100, 10, 1)')),
  spell('Power word stun', { wiz: 8 }, MIND, 'Stuns a creature of up to 150 hp; the weaker, the longer.', { affects: 'hp <= 150' }, condition('stunned', 'if(hp <= 50, 4, if(hp <= 100, 2, 1))d4')),
  spell('Irresistible dance', { wiz: 8, brd: 6 }, MIND, 'Can only dance for 1d4+1 rounds: −4 AC, −10 Reflex, no use of a shield.', { touch: 'melee', affects: 'living' },
    lasting('1d4+1', { conditions: ['dazed'], features: [modifying([...penalty(-4, 'ac'), ...penalty(-10, 'ref')])] })),
  spell('Dispel magic', { wiz: 3, clr: 3, drd: 4, brd: 3, pal: 3 }, 'abjuration', 'A check, at most +10, against each spell on one target, or against one on each of several.',
    dispelling, { kind: 'dispel', most: 10 }),
  spell('Greater dispel magic', { wiz: 6, clr: 6, drd: 6, brd: 5 }, 'abjuration', 'As dispel magic, with at most +20.', dispelling, { kind: 'dispel', most: 20 }),
];
