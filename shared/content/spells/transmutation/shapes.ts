// Spells that give a creature another body, or take its body away.
import { sum } from 'es-toolkit';
import { add } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import type { Feature } from '../../../model/feature';
import type { Outcome } from '../../../model/power';
import { DAY, formatSpan, HOUR, MINUTE, WEEK } from '../../../model/time';
import { hitDiceOf, type Ability, type FormSort } from '../../../model/vocabulary';
import { listed } from '../../../model/words';
import { after } from '../../../rules/creature/agenda';
import { endEffects } from '../../../rules/creature/effects';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { planReturn, returnToLife } from '../../../rules/downtime/return/return-to-life';
import { overrule } from '../../../rules/fight/acting';
import { statistic } from '../../../rules/points/statistics';
import type { Use } from '../../../rules/resolution/powers/use';
import type { SpellDraft } from '../draft';
import { condition, damage, DURATION, feature, heal, lasting, negates, power, remove, script } from '../notation';
import { returnSpells } from '../returning/spells';
import { granting } from '../standing/lasting';
import { confirms } from '../standing/spell-actions';
import { group, personal } from './words';

const form = (sort?: FormSort, rounds: string | null = DURATION): Outcome => ({
  kind: 'form',
  ...(sort && { sort }),
  ...(rounds && { rounds }),
});

const SOLID = 'not(incorporeal) and not(has_gaseous)';

const formOf = ({ effects }: Creature) => effects.findLast(({ form }) => form);

const MENTAL = ['int', 'wis', 'cha'] as const;

/** Gives the subject some of its new form's mental scores, for as long as it has the form. */
function borrowMind({ table }: Use, target: Creature, scores: readonly Ability[], ...more: Feature[]): void {
  const effect = formOf(target);
  if (!effect) return;
  const params = Object.fromEntries(scores.map((ability) => [ability, effect.form?.abilities[ability] ?? 1]));
  effect.features = [...table.snapshot(effect.features ?? []), { id: 'borrowed-mind', params }, ...more];
  table.changed(target);
}

const borrowedMind: FeatureDefinition = {
  id: 'borrowed-mind',
  name: 'The mind of its form',
  changes: (params) =>
    MENTAL.filter((ability) => params[ability] !== undefined).map((ability) =>
      add(statistic[ability], ({ stats }) =>
        term(Number(params[ability]) - (stats.sheet.abilities[ability] ?? 0), 'The mind of its form'),
      ),
    ),
};

/** By the lowest duration factor that gives each span. Above them it is permanent. */
const SPANS = [
  [9, null],
  [7, WEEK],
  [6, 2 * DAY],
  [5, 12 * HOUR],
  [4, 3 * HOUR],
  [2, HOUR],
  [0, 20 * MINUTE],
] as const;

function settleChange(use: Use, target: Creature): void {
  const { table } = use;
  const effect = formOf(target);
  if (!effect?.form) return;
  const [from, to] = [target.sheet, effect.form];
  const likenesses = [
    [5, 'of the same kingdom (animal, vegetable or mineral)', (from.type === 'Plant') === (to.type === 'Plant')],
    [2, 'of the same class, such as mammals', false],
    [2, 'related, as a twig is to a tree', false],
  ] as const;
  const asked = table.each(likenesses, ([worth, words, likely]) =>
    confirms(table, `Are the two forms ${words}?`, likely) ? worth : 0,
  );
  const factor =
    sum(asked) + (from.size === to.size ? 2 : 0) + ((to.abilities.int ?? 0) <= (from.abilities.int ?? 0) ? 2 : 0);
  const [, rounds] = SPANS.find(([least]) => factor >= least) ?? [];
  effect.ends = rounds ? after(table, rounds) : null;
  table.log?.('plain', `A duration factor of ${factor}: it lasts ${rounds ? formatSpan(rounds) : 'for good'}.`);
  borrowMind(use, target, ['int']);
}

function awaken(use: Use, target: Creature): void {
  const { table, user } = use;
  if (user && !rollSave(table, user, 'will', 10 + hitDiceOf(target.sheet), 'the strain of the awakening')) return;
  const sheet = table.snapshot(target.sheet);
  const int = use.roll('Intelligence', '3d6').total;
  const cha = (sheet.abilities.cha ?? 0) + use.roll('Charisma', '1d3').total;
  target.sheet = {
    ...sheet,
    type: 'Magical Beast',
    subtypes: [...sheet.subtypes, 'augmented animal'],
    abilities: { ...sheet.abilities, int, cha },
  };
  table.changed(target);
  table.log?.('heal', `${target.name} awakens, with Intelligence ${int} and Charisma ${cha}.`);
}

function reincarnate({ table, casterLevel }: Use, target: Creature): void {
  const plan = planReturn(table, target, returnSpells.reincarnate, casterLevel);
  if (plan.obstacles.length > 0) overrule(table, target, `Reincarnate cannot work: ${listed(plan.obstacles)}.`);
  returnToLife(table, target, returnSpells.reincarnate, plan);
}

const dust = (amount: string) => damage(amount, 'untyped', { disintegrates: true });

const changed = [form('anything', null), heal('hd'), script('settle-change')];

const shifting = lasting(DURATION, {
  features: [
    granting(
      power(
        'Shapechange: another form',
        'Once a round, just before or after acting.',
        { aim: 'self', action: 'free' },
        form('complete', null),
      ),
    ),
  ],
  afterwards: [script('end-form')],
});

// prettier-ignore
export const shapes: SpellDraft[] = [
  { name: 'Alter self', levels: { brd: 2, wiz: 2, assassin: 2 }, components: 'V S', ...personal, duration: '10 min/level (D)', summary: 'Takes the body of a creature of its own type, and keeps its own scores.',
    text: 'You take the form of a creature of your own type, within one size of you, with no template and no more Hit Dice than your level, at most 5. You choose its looks within what is normal for its kind, and gain +10 on Disguise.\n\nYou gain its size, its natural ways of moving (at most 120 feet flying, 60 otherwise), its natural armor and weapons, and its racial skill bonuses and bonus feats. Extra limbs give no extra attacks. You gain none of its special attacks, senses, qualities or magic.\n\nYou keep your ability scores, type, subtypes, alignment, levels, hit points, base attack bonus, base saves and class abilities. You keep supernatural and spell-like abilities if the body has the parts for them, and lose your race’s extraordinary ones. Casting needs a form that can speak and has hands.\n\nGear that the form can wear stays on; the rest melds and does nothing until you change back. Anything parted from you reverts.',
    does: [form('kin')] },
  { name: 'Polymorph', like: 'Alter self', tags: 'polymorph', levels: { wiz: 4, adept: 4 }, components: 'V S M', range: 'touch', target: 'The willing living creature touched', aim: 'ally', duration: '1 min/level (D)', summary: 'Takes the body of another creature, and heals as for a night’s rest.',
    text: 'As *alter self*, but a willing creature takes a form of its own type, or of an aberration, animal, dragon, fey, giant, humanoid, magical beast, monstrous humanoid, ooze, plant or vermin, of any size down to Fine. The form’s Hit Dice are limited by your level, by the subject’s Hit Dice and by 15, and it cannot be incorporeal or gaseous.\n\nThe subject takes on the form’s type, subtypes, Strength, Dexterity, Constitution and extraordinary attacks, but not its special qualities or magic. It keeps its mental scores. As it changes it heals the hit points of a night’s rest. It reverts if it dies. The incorporeal and gaseous are immune, and a shapechanger can revert as a standard action.',
    affects: `living and ${SOLID}`, does: [form(), heal('hd')] },
  { name: 'Animal shapes', like: 'Polymorph', levels: { drd: 8, animal: 7 }, components: 'V S DF', ...group, target: 'One willing creature a level, within 30 ft. of one another', aim: 'allies', duration: '1 hour/level (D)', save: 'None; see text', sr: 'yes (harmless)',
    summary: 'One willing creature a level becomes an animal.',
    text: 'As *polymorph*, on one willing creature a level, who all become the same kind of animal. Its Hit Dice are limited by your level, by each subject’s own and by 20. You dismiss the spell for all at once, and any subject can leave it as a full-round action.', does: [form('animal'), heal('hd')] },
  { name: 'Baleful polymorph', like: 'Polymorph', levels: { drd: 5, wiz: 5, adept: 5 }, components: 'V S', range: 'close', target: 'One creature', aim: 'foe', duration: 'permanent', save: 'Fortitude negates, Will partial; see text', sr: 'yes',
    summary: 'Becomes a harmless little animal for good, and on a second failed save in mind as well.',
    text: 'As *polymorph*, but an unwilling creature becomes a Small or smaller animal of up to 1 Hit Die. It saves at +4 if that form would kill it, such as a fish on land.\n\nIf it is changed it also makes a Will save. On a failure it has the animal’s Intelligence, Wisdom, Charisma, alignment and special abilities, and loses its spellcasting and its own extraordinary, supernatural and spell-like abilities. Either way it keeps its levels, hit points, base attack bonus, base saves and other class features.',
    leftToDm: ['One that fails the Will save also takes the animal’s alignment and special qualities in place of its own special abilities.'],
    affects: SOLID, rolls: { kind: 'fort', modifiers: [{ amount: 4, label: 'A fatal form', ask: 'would the new form be fatal to it?' }] },
    does: [form('harmless'), heal('hd'), { kind: 'save', save: negates('will'), outcomes: [script('lose-mind')] }],
    features: [borrowedMind], scripts: { 'lose-mind': (use, target) => borrowMind(use, target, MENTAL, feature('no-spellcasting')) } },
  { name: 'Polymorph any object', like: 'Polymorph', tags: 'polymorph objects', levels: { wiz: 8, trickery: 8 }, components: 'V S M/DF', range: 'close', target: 'One creature, or one object with no magic of up to 100 cu. ft. a level', aim: 'foe', duration: 'see text',
    save: 'Fortitude negates (object); see text', sr: 'yes (object)', summary: 'Turns anything into anything else; the more alike, the longer.',
    text: 'As *polymorph*, but any creature or object becomes any other. It takes the new form’s Intelligence, and its Wisdom and Charisma if it had none. Harm to the new form is harm to the subject.\n\nAdd 5 if both forms are of one kingdom (animal, vegetable or mineral), and 2 each for the same class (such as mammals or metals), the same size, being related (twig and tree), and an Intelligence that is no higher. A total of 0 lasts 20 minutes, 2 an hour, 4 three hours, 5 twelve hours, 6 two days, 7 a week, and 9 or more for good.\n\nIt neither makes nor changes magic items, and cannot produce precious materials or true cold iron. It can also copy *baleful polymorph*, *polymorph*, *flesh to stone*, *stone to flesh*, *transmute metal to wood*, *transmute mud to rock* or *transmute rock to mud*.',
    leftToDm: ['For a change to or from an object, or to copy another spell, apply the result by hand.'],
    affects: SOLID, does: changed, cases: [{ when: 'not(foe)', outcomes: changed }], scripts: { 'settle-change': settleChange } },
  { name: 'Shapechange', like: 'Polymorph', tags: undefined, levels: { drd: 9, wiz: 9, animal: 9 }, components: 'V S F', cost: { focus: 1500, of: 'a jade circlet' }, ...personal, aim: 'self', duration: '10 min/level (D)', summary: 'Takes almost any form with its powers, and another each round.',
    text: 'As *polymorph*, but you become any familiar creature that is not unique, of any type or size, even incorporeal or gaseous, with no more Hit Dice than your level, at most 25. You gain its type and all its extraordinary and supernatural abilities, and lose your own supernatural ones. Once a round, just before or after you act, you may change form as a free action. Severed parts do not revert. You gain +10 on Disguise.',
    leftToDm: ['The caster’s own supernatural abilities do not work in another form.'],
    affects: undefined, does: [shifting, form('complete'), heal('hd')],
    scripts: { 'end-form': ({ table }, target) => endEffects(table, target, ['form']) } },
  { name: 'Flesh to stone', tags: 'petrification', levels: { wiz: 6 }, components: 'V S M', range: 'medium', target: 'One creature', duration: 'instantaneous', save: 'Fortitude negates', sr: 'yes', summary: 'Turns a creature of flesh into a statue.',
    text: 'A creature of flesh becomes a mindless statue, gear and all. It is not dead, though *deathwatch* finds no life in it. Any damage to the statue shows on the creature if it is restored.',
    affects: 'not(elemental or plant or incorporeal)', does: [condition('petrified')] },
  { name: 'Stone to flesh', levels: { wiz: 6 }, components: 'V S M', range: 'medium', target: 'One petrified creature, or a cylinder of stone 1 to 3 ft. across and up to 10 ft. long', aim: 'ally', duration: 'instantaneous', save: 'Fortitude negates (object); see text', sr: 'yes',
    leftToDm: ['Cast on a stone golem or other stone, it makes flesh of it: change that by hand.'],
    summary: 'Ends petrification; the creature must make a DC 15 Fortitude save to live.',
    text: 'A petrified creature of any size is restored with its gear, but dies unless it makes a DC 15 Fortitude save. The spell can instead turn a cylinder of stone, up to 3 feet across and 10 long, to inert flesh: a statue becomes a corpse, though a stone golem becomes a flesh golem.',
    affects: 'petrified or has_stone_golem_immunity_to_magic', rolls: false, does: [remove('petrified'), { kind: 'save', save: { kind: 'fort', dc: 15 }, outcomes: [{ kind: 'death', outright: true }] }] },
  { name: 'Disintegrate', tags: 'objects', levels: { wiz: 6, destruction: 7 }, components: 'V S M/DF', range: 'medium', effect: 'A ray', touch: 'ranged', duration: 'instantaneous', save: 'Fortitude partial (object)', sr: 'yes',
    onUser: [script('sweep-areas', { choice: 'force', alone: 1 })], leftToDm: ['With nobody selected it can destroy a wall or a cage of force. End a hand, a weapon or a sphere of force that it strikes.'],
    summary: 'A ray for 2d6 a level, or 5d6 on a save. At 0 hit points only dust is left.',
    text: 'A ranged touch deals 2d6 damage a level, at most 40d6, or 5d6 on a successful save. Either way, a creature brought to 0 hit points or fewer crumbles to dust, leaving its gear. Against objects it destroys up to a 10-foot cube, even of force, such as a *wall of force*, but not a mere field such as a *globe of invulnerability*. Only the first thing struck is affected.',
    does: [dust('min(2 * cl, 40)d6')], onSave: [dust('5d6')] },
  { name: 'Reincarnate', levels: { drd: 4 }, components: 'V S M DF', cost: { gp: 1000, of: 'rare oils' }, time: 10 * MINUTE, range: 'touch', target: 'The dead creature touched', duration: 'instantaneous', save: 'None; see text', sr: 'yes (harmless)',
    summary: 'Brings back one who died within a week, in a new body and a level lower.',
    text: 'From any scrap of a creature dead no more than a week, whose soul is free and willing, an hour’s work grows a new young adult body, free of all ills. It fails on constructs, elementals, outsiders and undead, and on those made undead, slain by a death effect or dead of old age.\n\nThe subject keeps most memories and its class abilities, feats, skill ranks, base attack bonus, base saves and hit points. It loses a level, or at 1st level 2 Constitution, beyond repair; if that would leave none, the spell fails. It swaps its old race’s physical adjustments and traits for the new one’s, but not its languages. *Wish* or *miracle* restores the old form.\n\nA humanoid rolls d%, with these changes to Strength, Dexterity and Constitution: 01 bugbear (+4, +2, +2); 02–13 dwarf (0, 0, +2); 14–25 elf (0, +2, −2); 26 gnoll (+4, 0, +2); 27–38 gnome (−2, 0, +2); 39–42 goblin (−2, +2, 0); 43–52 half-elf; 53–62 half-orc (+2, 0, 0); 63–74 halfling (−2, +2, 0); 75–89 human; 90–93 kobold (−4, +2, −2); 94 lizardfolk (+2, 0, +2); 95–98 orc (+4, 0, 0); 99 troglodyte (0, −2, +4); 100 the DM’s choice. For another type, the DM makes a like table.',
    does: [script('reincarnate')], scripts: { reincarnate } },
  { name: 'Awaken', levels: { drd: 5 }, components: 'V S DF XP', cost: { xp: 250 }, time: DAY, range: 'touch', target: 'The animal or tree touched', aim: 'ally', duration: 'instantaneous', save: 'Will negates', sr: 'yes', rolls: false,
    summary: 'An animal or tree gains a person’s mind.',
    text: 'You must make a Will save against 10 + the Hit Dice that the animal has, or that the tree will have. An animal then becomes a magical beast (augmented animal) with Intelligence 3d6, 1d3 more Charisma and 2 more Hit Dice, and cannot be a companion, familiar or special mount. A tree becomes a plant creature with an animated object’s statistics, human senses and 3d6 in each mental score.\n\nIt speaks one of your languages, and one more for each point of Intelligence bonus. It is friendly and helps if you ask, but you have no bond with it.',
    leftToDm: ['Advance an awakened animal by 2 Hit Dice.', 'Add an awakened tree as an animated object of the plant type.'], affects: 'animal', does: [script('awaken')], scripts: { awaken } },
];
