import { modifying } from '../../../model/passive-features';
import type { SpellDraft } from '../draft';
import { cue, feature, lasting, negates, penalty, script } from '../notation';
import { onceForAll } from '../standing/other-spells';
import { makePermanent, permanentSpells } from './permanency';
import { sureHit, wishScripts } from './wishes';

const open = {
  range: { text: 'See text' },
  target: 'See text',
  targets: 'any',
  duration: 'see text',
  sr: 'yes',
  spellResistance: false,
  rolls: false,
} as const;

const duplicating = (amount: number, other: number, free: number) => ({
  name: 'Duplicate a spell',
  ...onceForAll('duplicate-spell', { amount, other, free }),
});
const undoingHarm = {
  name: 'Undo a harmful spell',
  aim: 'ally' as const,
  targets: '1',
  outcomes: [script('undo-harm')],
};
const somethingElse = { name: 'Something else', aim: 'allies' as const, outcomes: [] };
const unwilling = (words: string) => ({
  aim: 'allies' as const,
  spellResistance: true,
  outcomes: [cue(words)],
  cases: [{ when: 'foe', save: negates('will'), outcomes: [cue(words)] }],
});

const permanencyText = Object.entries(permanentSpells)
  .map(
    ([where, spells]) =>
      `${where}: ${Object.entries(spells)
        .map(([name, level]) => `*${name.toLowerCase()}* ${level}`)
        .join(', ')}.`,
  )
  .join('\n\n');

// prettier-ignore
export const universal: SpellDraft[] = [
  { name: 'Arcane mark', tags: 'undispellable', levels: { wiz: 0 }, components: 'V S', range: 0, effect: 'One personal rune, within 1 sq. ft.', aim: 'nobody', duration: 'permanent', summary: 'Writes the caster’s rune on anything, seen or unseen.',
    text: 'You put your mark, of up to six characters, on any surface without harming it. An invisible mark glows under *detect magic*, and shows to *see invisibility*, *true seeing*, a gem of seeing or a robe of eyes. *Read magic* gives its words. It cannot be dispelled, but you or *erase* can remove it, and on the living it wears off in about a month. *Instant summons* needs it.' },
  { name: 'Prestidigitation', levels: { brd: 0, wiz: 0 }, components: 'V S', range: 10, target: 'See text', aim: 'nobody', duration: '1 hour', save: 'See text', summary: 'Small tricks for an hour.',
    text: 'For an hour you can slowly lift a pound; color, clean or soil a 1-foot cube a round; chill, warm or flavor a pound of lifeless matter; and make crude, frail trinkets that are useless as tools, weapons or components. It deals no damage, disturbs no caster and copies no spell. Any change but moving, cleaning or soiling fades in an hour.' },
  { name: 'Permanency', levels: { wiz: 5 }, components: 'V S XP', cost: { xp: 0, varies: true }, time: 2, ...open, aim: 'allies', sr: 'no', duration: 'permanent; see text', timer: false, summary: 'Makes certain spells last for good, for 500 XP or more.',
    text: `Cast one of these spells, and then this. The number is the least caster level, and the cost is 500 XP for each level by which that number is over 8. One of the first group can be dispelled only by a caster of higher level than you were; the others as usual. A *telepathic bond* joins only two creatures for each casting.\n\n${permanencyText}`,
    onUser: [script('permanency')], scripts: { permanency: makePermanent } },
  { name: 'Limited wish', levels: { wiz: 7 }, components: 'V S XP', cost: { xp: 300 }, ...open, save: 'None; see text', summary: 'Copies a lesser spell, or bends reality a little.', scripts: wishScripts, features: [sureHit],
    text: 'It does one of these:\n\n- Duplicates a sorcerer or wizard spell of up to 6th level, or any other of up to 5th. For a school prohibited to you, each limit is one lower.\n- Undoes the harm of a spell such as *geas/quest* or *insanity*.\n- Does something of like power, such as making one creature’s next attack hit, or giving it −7 on its next save.\n\nA duplicate has its usual save and spell resistance, at a 7th-level DC. You pay its XP cost if that is over 300, and supply any material worth over 1,000 gp.',
    versions: [duplicating(6, 5, 1000), undoingHarm,
      { name: 'The next attack hits', aim: 'ally', targets: '1', outcomes: [lasting(null, { name: 'Sure to hit', features: [feature('sure-hit')], tags: ['next attack'] })] },
      { name: '−7 on the next save', targets: '1', spellResistance: true, outcomes: [lasting(null, { name: 'Ill-wished', features: [modifying(penalty(-7, 'saves')), feature('declared-bonus', undefined, { choice: 'save' })] })] }, somethingElse] },
  { name: 'Wish', levels: { wiz: 9 }, components: 'V XP', cost: { xp: 5000 }, ...open, save: 'See text', summary: 'Copies almost any spell, or changes reality.',
    text: 'It safely does one of these. Asking for more risks a twisted or partial answer.\n\n- Duplicates a sorcerer or wizard spell of up to 8th level, or any other of up to 6th; one lower for a prohibited school. It has a 9th-level DC. You pay its XP cost if that is over 5,000, and supply any material worth over 10,000 gp.\n- Undoes the harm of a spell such as *geas/quest* or *insanity*.\n- Makes an ordinary item worth up to 25,000 gp.\n- Makes or improves a magic item, for twice the usual XP on top of the 5,000.\n- Gives a +1 inherent bonus to a score. Up to five wishes in a row give up to +5. Such bonuses do not stack and cannot be dispelled.\n- Cures one creature a level of one kind of injury or affliction. It never gives back XP spent on spells, or what being raised has cost.\n- Works a *resurrection*, with the usual loss of a level. A destroyed body takes another wish first.\n- Carries one creature a level from anywhere to anywhere, on any plane.\n- Has any one roll of the last round made again, for better or worse.\n\nAgainst the last two, the unwilling have a Will save and spell resistance.',
    leftToDm: ['Add any item that it makes, charge the further XP for a magic one, and use Amend for a reroll.'],
    versions: [duplicating(8, 6, 10_000), undoingHarm, { name: 'An inherent bonus', aim: 'ally', targets: '1', outcomes: [script('raise-score')] },
      ...['damage', 'ability damage', 'negative levels', 'poison', 'disease'].map((choice) => ({ name: `Cure all ${choice}`, aim: 'allies' as const, targets: 'cl', outcomes: [script('cure-all', { choice })] })),
      { name: 'Revive the dead', aim: 'ally', targets: '1', outcomes: [script('wish-back')] }, { name: 'Transport travelers', targets: 'cl', ...unwilling('it is carried there.') }, { name: 'Undo misfortune', targets: '1', ...unwilling('the roll is made again.') }, somethingElse] },
];
