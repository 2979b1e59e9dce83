import type { Power } from '../../model/power';
import {
  condition,
  cue,
  damage,
  death,
  half,
  heal,
  HOURS,
  MINUTES,
  negates,
  power,
  remove,
  spell,
  temporaryHp,
  type Levels,
  type Spell,
} from './notation';

const wounds = (dice: number, most: number) => `${dice}d8 + min(cl, ${most})`;
const inWords = (dice: number, most: number) => `${dice}d8 + 1 a level, at most +${most}`;

function cure(name: string, levels: Levels, amount: string, words: string, mass = false): Spell {
  const cases = [{ when: 'undead', save: half('will'), outcomes: [damage(amount, 'positive')] }];
  const reach = mass ? ({ aim: 'allies' } as const) : ({ aim: 'ally', touch: 'melee' } as const);
  const details = { ...reach, affects: 'not(construct)', cases };
  return spell(name, levels, 'conjuration healing', `Heals ${words}; harms the undead.`, details, heal(amount));
}

function inflict(name: string, clr: number, amount: string, words: string, mass = false): Spell {
  const reach = mass ? ({ aim: 'foes' } as const) : ({ touch: 'melee' } as const);
  const save = clr === 0 ? negates('will') : half('will');
  const details = { ...reach, save, cases: [{ when: 'undead', outcomes: [heal(amount)] }] };
  return spell(name, { clr }, 'necromancy', `Deals ${words}; heals the undead.`, details, damage(amount, 'negative'));
}

// prettier-ignore
const degrees: [degree: string, single: Levels, mass: Levels][] = [
  ['light', { clr: 1, drd: 1, brd: 1, pal: 1, rgr: 2 }, { clr: 5, drd: 6, brd: 5 }],
  ['moderate', { clr: 2, drd: 3, brd: 2, pal: 3, rgr: 3 }, { clr: 6, drd: 7, brd: 6 }],
  ['serious', { clr: 3, drd: 4, brd: 3, pal: 4, rgr: 4 }, { clr: 7, drd: 8 }],
  ['critical', { clr: 4, drd: 5, brd: 4 }, { clr: 8, drd: 9 }],
];

const curesAndInflictions = degrees.flatMap(([degree, single, mass], index) => {
  const dice = index + 1;
  const [few, many] = [5 * dice, 20 + 5 * dice];
  return [
    cure(`Cure ${degree} wounds`, single, wounds(dice, few), inWords(dice, few)),
    cure(`Mass cure ${degree} wounds`, mass, wounds(dice, many), inWords(dice, many), true),
    inflict(`Inflict ${degree} wounds`, dice, wounds(dice, few), inWords(dice, few)),
    inflict(`Mass inflict ${degree} wounds`, dice + 4, wounds(dice, many), inWords(dice, many), true),
  ];
});

export const HARM = 'min(10 * cl, 150)';
const drainRay = (dice: string) => ({
  touch: 'ranged' as const,
  cases: [{ when: 'undead', outcomes: [temporaryHp(`5 * ${dice}`, '600')] }],
});
const slaying = (amount: string) => ({ save: negates('fort'), onSave: [damage(amount)] });
const conDamage = (amount: string) => ({ kind: 'ability', ability: 'con', amount }) as const;
/** Poison is no death effect. */
const choked = { when: 'hd <= 3', outcomes: [{ kind: 'death', outright: true } as const] };

// prettier-ignore
export const lifeSpells: Spell[] = [
  cure('Cure minor wounds', { clr: 0, drd: 0 }, '1', '1 hit point'),
  inflict('Inflict minor wounds', 0, '1', '1 damage'),
  ...curesAndInflictions,
  spell('Harm', { clr: 6 }, 'necromancy', 'A touch for 10 a level, at most 150; heals the undead.',
    { touch: 'melee', save: half('will'), onSave: [damage(HARM, 'negative', { spares: true })], cases: [{ when: 'undead', outcomes: [heal(HARM)] }] },
    damage(HARM, 'negative')),
  spell('Virtue', { clr: 0, drd: 0, pal: 1 }, 'transmutation', 'One temporary hit point for a minute.', { aim: 'ally' }, temporaryHp('1', '10')),
  spell('False life', { wiz: 2 }, 'necromancy', '1d10 + 1 a level temporary hit points, at most +10.', { aim: 'self' }, temporaryHp('1d10 + min(cl, 10)', HOURS)),
  spell('Remove paralysis', { clr: 2, pal: 2 }, 'conjuration healing', 'Frees one creature from paralysis or slow, or gives up to four a new save.',
    { aim: 'ally', cases: [{ when: 'targets > 1', outcomes: [cue('it is freed on a new save, at +4 if two share the spell and +2 if more do.')] }] }, remove('paralyzed', 'slow')),
  spell('Remove blindness/deafness', { clr: 3, pal: 3 }, 'conjuration healing', 'Gives back sight or hearing.', { aim: 'ally' }, remove('blinded', 'deafened')),
  spell('Enervation', { wiz: 4 }, 'necromancy', 'A ray for 1d4 negative levels, which fade after an hour a level.', drainRay('1d4'),
    { kind: 'negative-levels', amount: '1d4', rounds: '600 * min(cl, 15)' }),
  spell('Energy drain', { wiz: 9, clr: 9 }, 'necromancy', 'A ray for 2d4 negative levels, each with a save a day later.', drainRay('2d4'),
    { kind: 'negative-levels', amount: '2d4' }),
  spell('Cloudkill', { wiz: 5 }, 'conjuration poison', 'Kills up to 3 HD outright and up to 6 HD on a failed save; 1d4 Constitution a round for the rest.',
    { area: { shape: 'radius', feet: 20 }, spellResistance: false, affects: 'living', save: negates('fort'), onSave: [conDamage('1d4 / 2')],
      cases: [choked, { when: 'hd <= 6', save: negates('fort'), outcomes: choked.outcomes, onSave: [conDamage('1d4')] }],
      persists: { rounds: MINUTES, repeats: 'all', cases: [choked, { when: 'hd <= 6', outcomes: [conDamage('1d4')] }] } },
    conDamage('1d4')),
  spell('Slay living', { clr: 5 }, 'necromancy death', 'A touch that kills, or deals 3d6 + 1 a level on a save.', { touch: 'melee', affects: 'living', ...slaying('3d6 + cl') }, death),
  spell('Finger of death', { wiz: 7, drd: 8 }, 'necromancy death', 'Kills, or deals 3d6 + 1 a level on a save.', { affects: 'living', ...slaying('3d6 + min(cl, 25)') }, death),
  spell('Destruction', { clr: 7 }, 'necromancy death', 'Kills and leaves no remains, or deals 10d6 on a save.', slaying('10d6'), { kind: 'death', body: 'destroyed' }),
  spell('Wail of the banshee', { wiz: 9 }, 'necromancy death sonic', 'Kills one living creature a level.', { area: { shape: 'radius', feet: 40 }, affects: 'living', save: negates('fort') }, death),
  spell('Power word kill', { wiz: 9 }, 'enchantment death mind-affecting', 'Kills a creature of 100 hp or fewer, with no save.', { affects: 'living and hp <= 100' }, death),
  spell('Flesh to stone', { wiz: 6 }, 'transmutation petrification', 'Turns a creature into a statue.', { save: negates('fort') }, condition('petrified')),
  spell('Stone to flesh', { wiz: 6 }, 'transmutation', 'Ends petrification; the creature must make a DC 15 Fortitude save to live.', { aim: 'ally' },
    remove('petrified'), { kind: 'cue', text: 'it survives the change on a DC 15 Fortitude save.' }),
];

/** Each is brewed at the lowest caster level that can cast its spell. */
export const potions: Power[] = degrees.slice(0, 3).map(([degree], index) => {
  const [level, casterLevel] = [index + 1, 2 * index + 1];
  const amount = `${level}d8+${casterLevel}`;
  const cases = [{ when: 'undead', save: half('will'), outcomes: [damage(amount, 'positive')] }];
  const details = { origin: 'potion', level, casterLevel, aim: 'ally', affects: 'not(construct)', cases } as const;
  return power(`Potion of cure ${degree} wounds`, `Heals ${amount}.`, { ...details, tags: ['healing'] }, heal(amount));
});
