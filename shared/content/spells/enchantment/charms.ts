// Charms, suggestions and the spells that take command of a creature.
import type { Feature } from '../../../model/feature';
import type { EffectRecipe, Outcome } from '../../../model/power';
import { DAY, HOUR, MINUTE } from '../../../model/time';
import { sentenceCase } from '../../../model/words';
import { after, schedule } from '../../../rules/creature/agenda';
import { casterLevelCheck } from '../../../rules/creature/curing';
import { effectWith } from '../../../rules/creature/effects';
import { CURSE } from '../../../rules/creature/provenance';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { provenanceOf } from '../../../rules/resolution/powers/use';
import type { SpellDraft } from '../draft';
import { condition, cue, DURATION, feature, HOURS, lasting, penalty, radius, script } from '../notation';
import { leaveLasting, spanOf } from '../standing/lasting';
import { confirms } from '../standing/spell-actions';
import { rooted } from '../standing/words';
import { enchantmentFeatures } from './features';
import { CHARM, COMPULSION, dispelsOpposite, ifAsked, resisted, SPOKEN, UNDERSTANDS } from './words';

const threatened = {
  amount: 5,
  label: 'Threatened by the caster’s side',
  when: 'in_fight and foe',
  ask: 'is it being threatened or attacked by the caster’s side?',
  likely: true,
};

export const charmed = (rounds: string): Outcome =>
  lasting(rounds, {
    name: 'Charmed',
    visible: false,
    features: [feature('charmed'), feature('broken-by-threat', {}, { choice: 'caster' })],
  });

const dominated = (features: Feature[]) => lasting(DURATION, { name: 'Dominated', visible: false, features });

const commands = (): SpellDraft['versions'] =>
  Object.entries({
    halt: [],
    approach: ['cannot-attack', 'no-spellcasting'],
    drop: [],
    fall: ['cannot-stand'],
    flee: ['cannot-attack', 'no-spellcasting'],
  }).map(([choice, limits]) => ({
    name: sentenceCase(choice),
    outcomes: [
      lasting(DURATION, {
        name: `Commanded to ${choice}`,
        ...(choice === 'halt' && { conditions: ['dazed'] }),
        features: [feature('commanded', { dc: 'dc' }, { choice }), ...limits.map((id) => feature(id))],
      }),
    ],
  }));

const suggested = {
  kind: 'will' as const,
  modifiers: [ifAsked(-2, 'A very reasonable suggestion', 'is the suggestion very reasonable?')],
};

const YEARS = `${365 * DAY} * cl`;

/** A lower DC is played as a bonus on the save. */
function bound(name: string, eased: number, rounds: string | null, traits: Partial<EffectRecipe>) {
  const outcomes = [lasting(rounds, { name: `Bound (${name.toLowerCase()})`, tags: ['binding'], ...traits })];
  const modifiers = [
    ...(eased ? [{ amount: eased, label: name }] : []),
    ifAsked(-2, 'A condition of release', 'does the binding have a condition of release?'),
  ];
  return { name, save: { kind: 'will' as const, modifiers }, outcomes, cases: [{ when: '2 * hd < cl', outcomes }] };
}

// prettier-ignore
export const charms: SpellDraft[] = [
  { name: 'Charm person', features: enchantmentFeatures, tags: CHARM, levels: { brd: 1, wiz: 1 }, components: 'V S', range: 'close', target: 'One humanoid', duration: '1 hour/level', ...resisted,
    summary: 'Takes the caster for a trusted friend, until the caster’s side threatens it.',
    text: 'The subject becomes friendly to you and puts the best reading on all that you say and do. It saves at +5 if you or your allies are threatening or attacking it, and any later threat from you or your seeming allies ends the spell.\n\nIt is no puppet. To talk it into something out of character, win an opposed Charisma check, with one try only. It refuses anything suicidal or plainly harmful, though it may be persuaded to run a great risk. You need a shared language, or good mime.',
    affects: 'humanoid', rolls: { kind: 'will', modifiers: [threatened] }, does: [charmed(DURATION)] },
  { name: 'Charm animal', like: 'Charm person', levels: { drd: 1, rgr: 1 }, target: 'One animal', affects: 'animal', summary: 'An animal takes the caster for a friend.', text: 'As *charm person*, on a creature of the animal type.' },
  { name: 'Charm monster', like: 'Charm person', levels: { brd: 3, wiz: 4 }, target: 'One living creature', duration: '1 day/level', affects: 'living',
    summary: 'Any living creature takes the caster for a friend.', text: 'As *charm person*, on a living creature of any type and size, and for days.' },
  { name: 'Mass charm monster', like: 'Charm monster', levels: { brd: 6, wiz: 8 }, components: 'V', target: 'One or more creatures, within 30 ft. of one another', targets: 'any',
    summary: 'Charms creatures of up to twice the caster’s level in Hit Dice.',
    text: 'As *charm monster*, on a group whose Hit Dice add up to no more than twice your level. You can always take one creature, however strong. Pick them one by one, and stop at the first that does not fit.',
    affects: 'living and (first or hd_so_far <= 2 * cl)' },
  { name: 'Enthrall', tags: 'charm language-dependent mind-affecting sonic', levels: { brd: 2, clr: 2 }, components: 'V S', time: 1, range: 'medium', target: 'Any number of creatures', targets: 'any',
    duration: { text: '1 hour or less', rounds: `${HOUR}`, concentration: true }, save: 'Will negates; see text', sr: 'yes', summary: 'Does nothing but listen while the caster speaks, and for 1d3 rounds more.',
    text: 'Speak or sing for a full round to a group that is paying attention. Those who fail the save turn friendly, ignore their surroundings and take no actions while you go on, for up to an hour, and for 1d3 rounds after. Members of a race or faith unfriendly to yours save at +4, and latecomers must save too. Doing anything else, or losing concentration, ends the speech.\n\nA listener with 4 or more Hit Dice or Wisdom 16 or more stays aware, is only indifferent, and saves again if it sees something that it opposes.\n\nOnce in the spell, unfriendly onlookers may heckle: the best Charisma among them, with others aiding, against your Charisma check, and the spell ends if they win. A hostile act against any listener ends it for all, who turn unfriendly, or hostile if they were aware.',
    leftToDm: ['Hecklers may end it once, with a Charisma check against the caster’s.'],
    affects: UNDERSTANDS, rolls: { kind: 'will', modifiers: [ifAsked(4, 'An unfriendly race or faith', 'is its race or faith unfriendly to the caster’s?')] },
    does: [script('enthrall')], timer: false,
    scripts: {
      enthrall(use, target) {
        const aware = use.roll('targets', 'hd >= 4 or wisdom >= 16', target).total !== 0;
        const features = [feature('broken-by-threat', {}, { choice: 'all', abrupt: 1 }), ...(aware ? [feature('enthralled', { dc: 'dc' })] : [])];
        leaveLasting(use, target, `${HOUR}`, { name: 'Enthralled', conditions: ['dazed'], features, afterwards: [condition('dazed', '1d3')] });
      },
    } },
  { name: 'Command', tags: SPOKEN, levels: { clr: 1, adept: 1 }, components: 'V', range: 'close', target: 'One living creature', duration: '1 round', ...resisted,
    summary: 'Obeys one word on its turn: approach, drop, fall, flee or halt.',
    text: 'The subject obeys one word on its next turn. If it cannot, the spell fails.\n\n- Approach: it only moves, straight toward you at its best speed, and provokes attacks as usual.\n- Drop: it lets go of what it holds, and cannot pick it up until its next turn.\n- Fall: it drops prone and stays down for the round, but may otherwise act.\n- Flee: it only moves, away from you at its best speed, and provokes attacks as usual.\n- Halt: it stands still and takes no action, but is not helpless.',
    affects: `living and ${UNDERSTANDS}`, versions: commands() },
  { name: 'Greater command', like: 'Command', levels: { clr: 5 }, target: 'One creature a level, within 30 ft. of one another', targets: 'cl', duration: '1 round/level',
    summary: 'One creature a level obeys a word, with a new save each turn after the first.',
    text: 'As *command*, but one creature a level gets the same order and keeps obeying it. Each has a new Will save at the start of every turn after its first.' },
  { name: 'Suggestion', tags: SPOKEN, levels: { brd: 2, wiz: 3 }, components: 'V M', range: 'close', target: 'One living creature', duration: { text: '1 hour/level or until completed', rounds: HOURS }, ...resisted,
    summary: 'Follows one course of action that sounds reasonable.',
    text: 'In a sentence or two you propose something, worded so as to sound reasonable, and the subject does it until the task is done or the time is up. You may tie the act to a trigger, which must occur within the duration. Anything plainly harmful undoes the spell. A very reasonable idea gives −1 or −2 on the save.',
    affects: `living and ${UNDERSTANDS}`, rolls: suggested, does: [lasting(DURATION, { name: 'Suggestion', visible: false })] },
  { name: 'Mass suggestion', like: 'Suggestion', levels: { brd: 5, wiz: 6 }, range: 'medium', target: 'One creature a level, within 30 ft. of one another', targets: 'cl',
    summary: 'One creature a level follows a course of action that sounds reasonable.', text: 'As *suggestion*, with the same proposal made to one creature a level.' },
  { name: 'Demand', tags: COMPULSION, levels: { wiz: 8 }, components: 'V S M/DF', time: 10 * MINUTE, range: { text: 'See text' }, target: 'One creature', duration: '1 round; see text', save: 'Will partial', sr: 'yes',
    summary: 'A message of 25 words, at any distance, that carries a suggestion.',
    text: 'You send up to twenty-five words to a creature that you know, wherever it is, and it may answer as briefly at once. Even Intelligence 1 understands. The words may hold a *suggestion*, which lasts up to an hour a level. A Will save stops the suggestion but not the message, and so does an order that makes no sense where the subject is. Across planes, the message is lost 5% of the time. You need a scrap of the subject, such as a hair.',
    leftToDm: ['Sent to another plane, it has a 5% chance of not arriving.'],
    rolls: suggested, does: [lasting(HOURS, { name: 'Suggestion', visible: false })], onSave: [cue('it hears the message, and is free to ignore it.')] },
  { name: 'Dominate person', tags: COMPULSION, levels: { brd: 4, wiz: 5 }, components: 'V S', time: 1, range: 'close', target: 'One humanoid', duration: '1 day/level', ...resisted,
    summary: 'Does the caster’s bidding. Its Actions offer the new saves.',
    text: 'You direct the subject by thought, at any distance on the same plane. With a shared language it does whatever it can of what you ask; without one, only simple orders such as “come” or “fight”. It pursues an order to the neglect of all but eating and sleeping, so Sense Motive spots the enchantment at DC 15. A new order takes a move action. You know roughly what it experiences, and with a standard action you get its senses as it reads them. It cannot speak back.\n\nIt ignores self-destructive orders, and an order against its nature gives a new save at +2. It also saves again on any day on which you do not concentrate on it for a round. *Protection from evil* and the like block your control while they last, but neither prevent nor end the spell.',
    affects: 'humanoid', does: [dominated([feature('dominated', { dc: 'dc' })])] },
  { name: 'Dominate monster', like: 'Dominate person', levels: { wiz: 9 }, target: 'One creature', affects: undefined, summary: 'Any creature does the caster’s bidding.', text: 'As *dominate person*, on a creature of any type.' },
  { name: 'Dominate animal', tags: COMPULSION, levels: { drd: 3, animal: 3 }, components: 'V S', time: 1, range: 'close', target: 'One animal', duration: '1 round/level', ...resisted,
    leftToDm: ['The animal takes orders only while it is in range.'],
    summary: 'An animal obeys simple, silent orders.',
    text: 'While the animal is in range, seen or not, you steer it with simple mental orders such as “attack” or “fetch”, and know roughly what it experiences. A new order is a move action. With your full attention it can do things beyond its own wits. It ignores suicidal orders, which include attacking anything two or more sizes larger.',
    affects: 'animal', does: [dominated([])] },
  { name: 'Lesser geas', tags: SPOKEN, levels: { brd: 3, wiz: 4 }, components: 'V', time: 1, range: 'close', target: 'One living creature of up to 7 HD', duration: '1 day/level or until discharged (D)', ...resisted,
    summary: 'Must do a task or keep a ban, or lose 2 from every score each day, down to −8.',
    text: 'A creature of up to 7 Hit Dice that understands you must perform a service or keep from some act. You cannot demand certain death. A task that can be finished binds it until it is finished, however long that takes; an open-ended one lasts a day a level. A clever subject may twist your wording.\n\nFor each day on which it is kept from obeying it takes −2 to every ability score, to at most −8 and never below 1. The penalty lifts a day after it obeys again. *Break enchantment*, *remove curse*, *limited wish*, *miracle* and *wish* end the geas and its penalties. *Dispel magic* does not.',
    affects: `living and hd <= 7 and ${UNDERSTANDS}`, does: [script('lay-geas', { choice: 'lesser' })], timer: false,
    scripts: {
      'lay-geas'(use, target, { choice = '' }) {
        const endless = confirms(use.table, 'Is the task open-ended?', true);
        const lesser = choice === 'lesser';
        // Nothing short of its own remedies ends the greater spell.
        const cast = lesser ? use : { ...use, power: { ...use.power, instantaneous: true } };
        leaveLasting(cast, target, endless ? spanOf(use) : null, { visible: false, tags: lesser ? [CURSE] : [], features: [feature('geas', { dc: 'dc' }, { choice })] });
      },
    } },
  { name: 'Geas/quest', like: 'Lesser geas', levels: { brd: 6, clr: 6, wiz: 6 }, time: 10 * MINUTE, target: 'One living creature', save: undefined,
    summary: 'Must do a task, with no save, or take 3d6 damage and risk sickness each day.',
    text: 'As *lesser geas*, on a creature of any Hit Dice and with no save. In place of the ability penalties, each day of disobedience deals 3d6 damage and calls for a Fortitude save against being sickened. That passes a day after the subject takes up the task again.\n\n*Limited wish*, *miracle* and *wish* end it, and so does *remove curse* from a caster at least two levels above you. *Break enchantment* does not.',
    leftToDm: ['End it by hand for a remove curse cast at two or more levels above the caster’s.'],
    affects: `living and ${UNDERSTANDS}`, does: [script('lay-geas', { choice: 'quest' })] },
  { name: 'Binding', tags: COMPULSION, levels: { wiz: 8 }, components: 'V S M', cost: { gp: '500 + 500 * hd', of: 'props and opals' }, time: MINUTE, range: 'close', target: 'One living creature',
    duration: { text: 'See text (D)', dismissible: true }, save: 'Will negates; see text', sr: 'yes', summary: 'Held in a magical prison that cannot be dispelled.',
    text: 'You imprison a creature in one of six ways. It has a save only if its Hit Dice are at least half your caster level. Up to six assistants raise that level: by 1 for each *suggestion* cast, or by a third of the assistant’s level for a fitting *dominate* spell. You may fix a plausible, observable condition of release, which adds 2 to the DC.\n\n- Chaining: held to one spot, with *antipathy* against all but you, for a year a level.\n- Slumber (DC −1): an ageless coma for a year a level.\n- Bound slumber (DC −2): both, for a month a level.\n- Hedged prison (DC −3): confined to an area for good.\n- Metamorphosis (DC −4): a talking, ageless vapor in a jar for good, with no attacks or powers.\n- Minimus containment (DC −4): an inch tall and ageless inside a gem or jar for good.\n\nFurther castings extend the first three, but the subject always saves as the earlier one runs out, and success breaks them all. Dispelling, *dismissal* and *banishment* do nothing; *antimagic field* and *mage’s disjunction* work. It takes 500 gp of props, 500 gp of opals for each Hit Die, and a likeness of the subject.',
    leftToDm: ['Add the assistants’ help to the caster level.', 'Chains repel others as antipathy does.', 'A binding that was prolonged allows a save when the first one runs out.'],
    affects: 'living', instantaneous: true,
    versions: [bound('Chaining', 0, YEARS, { features: [rooted] }), bound('Slumber', 1, YEARS, { conditions: ['unconscious'] }), bound('Bound slumber', 2, `${30 * DAY} * cl`, { conditions: ['unconscious'] }),
      bound('Hedged prison', 3, null, {}), bound('Metamorphosis', 4, null, { features: [feature('gaseous'), feature('no-spellcasting')] }), bound('Minimus containment', 4, null, { features: [feature('cannot-attack')] })] },
  { name: 'Modify memory', tags: COMPULSION, levels: { brd: 4, assassin: 4 }, components: 'V S', time: 1, timeText: '1 round; see text', range: 'close', target: 'One living creature', duration: 'permanent', ...resisted,
    leftToDm: ['The spell is lost if the caster is disturbed, or the subject leaves its range, before the new memory is finished.'],
    summary: 'Up to five minutes of its memory are erased, sharpened, changed or invented.',
    text: 'You erase, make perfectly clear, alter or invent up to 5 minutes of the subject’s memories. After the round of casting and a failed save, you must picture the scene for as long as it lasts; the spell is lost if you are disturbed or the subject leaves range. Erasing does not undo a charm, geas or suggestion. A memory that goes against the subject’s nature need not change how it acts, and an absurd one is written off as a dream or drink.',
    affects: 'living', does: [lasting(null, { name: 'Modified memory', visible: false })] },
  { name: 'Animal messenger', tags: COMPULSION, levels: { brd: 2, drd: 2, rgr: 1 }, components: 'V S M', range: 'close', target: 'One Tiny animal', duration: '1 day/level', save: 'None; see text', sr: 'yes',
    summary: 'A Tiny animal carries a note to a place and waits there.',
    text: 'With a bit of food you lure a Tiny animal that nobody has tamed or trained, and send it by simple directions to a landmark or a place that you know well. It can carry a note or a small object. It waits there until the spell ends, and lets anyone take what it bears. The recipient gains no power to talk with it or to read the note.',
    affects: 'animal and size <= -2', plays: 'reference' },
  { name: 'Zone of truth', tags: COMPULSION, levels: { clr: 2, pal: 2 }, components: 'V S DF', range: 'close', area: radius(20, 'emanation'), duration: '1 min/level', ...resisted,
    summary: 'Those inside who fail a save cannot knowingly lie.',
    text: 'Everyone in the zone saves once, as it is cast or on first entering. Those who fail cannot tell a deliberate lie while they stay inside. They know that they are enchanted, and may keep silent or be evasive.',
    persists: {}, does: [script('bind-to-truth')],
    scripts: {
      'bind-to-truth'(use, target) {
        const glibness = effectWith(target, 'glibness');
        if (!glibness || casterLevelCheck(use.table, provenanceOf(use), 'Caster level check against glibness', 15 + (glibness.casterLevel ?? 1)))
          leaveLasting(use, target, spanOf(use), { name: 'Cannot lie', visible: false });
      },
    } },
  { name: 'Antipathy', tags: COMPULSION, levels: { drd: 9, wiz: 8 }, components: 'V S M/DF', time: HOUR, range: 'close', target: 'One place, of up to a 10-ft. cube a level, or one object', targets: 'any',
    duration: '2 hours/level (D)', save: 'Will partial', sr: 'yes', counters: ['Sympathy'], summary: 'One kind of creature must shun a place or object, or takes −4 Dexterity there.',
    text: 'A place or an object repels one exact alignment or one named kind of intelligent creature; a subtype is too broad. Those who fail the save leave it and will not willingly come back while the spell lasts. Those who save may stay or touch it, at −4 Dexterity. It counters and dispels *sympathy*.',
    persists: {}, does: [script('repel')], onSave: [lasting(DURATION, penalty(-4, 'dex'))], cases: dispelsOpposite('sympathy'),
    // The urge outlasts leaving the place.
    scripts: { repel: (use, target) => leaveLasting({ ...use, area: undefined }, target, spanOf(use), { name: 'Repelled' }) } },
  { name: 'Sympathy', tags: COMPULSION, levels: { drd: 9, wiz: 8 }, components: 'V S M', cost: { gp: 1500, of: 'crushed pearls' }, time: HOUR, range: 'close', target: 'One place, of up to a 10-ft. cube a level, or one object', targets: 'any',
    duration: '2 hours/level (D)', save: 'Will negates; see text', sr: 'yes', counters: ['Antipathy'], summary: 'One kind of creature longs to stay in a place or to hold an object.',
    text: 'A place or an object draws one exact alignment or one named kind of intelligent creature; a subtype is too broad. Those who fail the save cannot bear to leave the place, or must touch and own the object. Those who save must save once more 1d6 × 10 minutes later, or try to go back. It counters and dispels *antipathy*.',
    persists: {}, does: [lasting(DURATION, {})], onSave: [script('sympathy-waits')], cases: dispelsOpposite('antipathy'),
    scripts: {
      'sympathy-waits': (use, target) =>
        schedule(use.table, target, { kind: 'sympathy', label: 'Second save against sympathy', due: after(use.table, use.duration('100 * 1d6', target)), data: use.dc() }),
    },
    timers: {
      sympathy({ table, creature, timer }) {
        if (!rollSave(table, creature, 'will', Number(timer.data), 'sympathy', ['spell', 'enchantment', 'mind-affecting'])) table.log?.('cue', `${creature.name} tries to go back.`);
      },
    } },
];
