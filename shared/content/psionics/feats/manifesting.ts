// Feats that change powers, the reserve or the focus. What each does to a power is in `../options.ts`.
import { offer, on, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { Params } from '../../../model/feature';
import { modifierParts, type ModifierRecipe } from '../../../model/passive-features';
import type { Outcome } from '../../../model/power';
import { physicalAbilities } from '../../../model/vocabulary';
import { sheetDerived } from '../../../rules/points/building';
import { harmAbility } from '../../../rules/creature/injury/abilities';
import { dealDamage, harmOf } from '../../../rules/creature/injury/damage';
import { isLiving } from '../../../rules/creature/injury/thresholds';
import { powerLanded, type Landed } from '../../../rules/points/abilities';
import { actions } from '../../../rules/points/offers';
import { powerUsed } from '../../../rules/points/powers';
import { skillAttempted } from '../../../rules/points/statistics';
import { resolveOn, usePower } from '../../../rules/resolution/powers/powers';
import { resists } from '../../../rules/resolution/powers/targeting';
import { plus, skilled } from '../../characters/notation';
import { after, general, type Rules } from '../../feats/notation';
import { agrees } from '../../items/features/shared';
import { meditate, PSIONICS } from '../focus';
import { arcKey } from '../manifesting';
import { OVERCHANNEL, TWIN } from '../options';
import { expendFocus, focusesOf, gainPoints, POWER_POINTS, STORED_FOCUS } from '../reserve';
import { itemCreation, manifesterLevel, metapsionic, psionic } from './notation';

const applied = true;
// prettier-ignore
const OTHER_METAPSIONICS = ['Burrowing', 'Chain', 'Delay', 'Empower', 'Enlarge', 'Extend', 'Maximize', 'Opportunity', 'Quicken', 'Twin', 'Unconditional', 'Widen'].map((word) => `${word} Power`);

const altering = (name: string, points: number, summary: string, text: string, rules: Rules = {}) =>
  metapsionic(name, `${summary}, for ${points > 0 ? `${points} more points` : 'its focus'}.`, {
    applied,
    ...rules,
    text: `${text}\n\nIt expends the psionic focus, and ${points > 0 ? `adds ${points} power points, which count towards the limit of the manifester level` : 'adds no power points'}. The power keeps its level. It cannot change a power from an item.`,
  });

/** The arcs need no attack roll, and deal half of the same damage. */
function arc({ table, use, target }: Landed): void {
  const { switches = {}, power } = use;
  const halved = power.outcomes.flatMap((each): Outcome[] =>
    each.kind === 'damage' ? [{ ...each, halved: true }] : [],
  );
  for (const other of Object.values(table.state.creatures))
    if (other !== target && switches[arcKey(other)] && !(power.spellResistance && resists(use, other)))
      resolveOn(use, other, { save: power.save, outcomes: halved });
}

const twin = on(powerUsed, ({ table, creature, power, targets, switches, worked }) => {
  if (!worked || !switches[TWIN] || power.takes === undefined) return;
  table.log?.('plain', `${power.name} takes effect a second time.`);
  usePower(
    table,
    creature,
    power,
    targets.filter(({ id }) => table.state.creatures[id]),
    { switches },
  );
});

const overchannel = on(powerUsed, ({ table, creature, power, switches }) => {
  const levels = Math.min(3, switches[OVERCHANNEL] ?? 0);
  if (levels === 0 || power.takes === undefined || (switches.talented && (power.level ?? 1) <= 3)) return;
  dealDamage(
    harmOf(table, creature, 'overchanneling', table.rollFormula(creature, 'Overchannel', `${2 * levels - 1}d8`)),
  );
});

const bodyFuel = offer(actions, {
  id: 'body-fuel',
  label: 'Body Fuel',
  group: PSIONICS,
  summary: '2 power points for each point burned of Strength, Dexterity and Constitution.',
  when: ({ stats }) => isLiving(stats),
  run({ table, creature }) {
    const burned = table.number(creature, 'Points burned from each score', 1, { min: 1, max: 50 });
    for (const ability of physicalAbilities)
      harmAbility(table, creature, ability, table.rollFormula(creature, 'Ability burn', `${burned}`));
    gainPoints(table, creature, 2 * burned);
    table.log?.('cue', 'That is ability burn, which only rest heals.');
  },
});

const focusedSkill = (name: string, skill: string) => () => [
  stage(skillAttempted, 'circumstances', (attempt) => {
    const { table, creature } = attempt;
    if (
      attempt.skill !== skill ||
      focusesOf(creature) === 0 ||
      !agrees(table, creature, `Does ${creature.name} expend psionic focus on ${name}?`)
    )
      return;
    expendFocus(table, creature);
    attempt.circumstances.push(term(10, name));
  }),
];

// prettier-ignore
const PERSONALITIES: Record<string, ModifierRecipe[] | undefined> = {
  artiste: skilled(3, 'craft'), bully: skilled(3, 'intimidate'), coward: skilled(3, 'hide'), friendly: skilled(3, 'diplomacy'), hero: plus(2, 'fort'), liar: skilled(3, 'bluff'),
  meticulous: skilled(3, 'search'), nimble: plus(2, 'initiative'), observant: skilled(3, 'spot'), poised: skilled(3, 'balance'), resolved: plus(2, 'will'),
  'single-minded': skilled(3, 'concentration'), sneaky: skilled(3, 'move silently'), sympathetic: skilled(3, 'sense motive'),
};

/** A sage is written with its field, as `sage, arcana`. */
function personality({ choice = '' }: Params) {
  const field = /^sage\W+([a-z ]+)/.exec(choice)?.[1];
  return modifierParts(field ? plus(3, 'skills', undefined, `knowledge (${field.trim()})`) : PERSONALITIES[choice]);
}

/** They go into a built sheet's totals. A sheet of totals holds them already. */
export const addFeatTotals = stage(sheetDerived.equipment, 'add', ({ sheet, content }) => {
  const feats = sheet.feats.flatMap((title) => content.feats.get(title.replace(/ \(.*/, '')) ?? []);
  const has = (id: string) => feats.some(({ features }) => features?.some((feature) => feature.id === id));
  if (has('psionic-body')) {
    const amount = 2 * feats.filter(({ groups }) => groups?.includes('psionic')).length;
    sheet.included.push({ stat: 'hp', amount, label: 'Psionic Body' });
  }
  if (has('psicrystal-affinity') && !has('alertness'))
    for (const skill of ['listen', 'spot'])
      sheet.included.push({ stat: 'skills', amount: 2, when: [skill], label: 'Psicrystal’s Alertness' });
});

const PSICRYSTAL = `The character has a psicrystal: a crystal construct the size of a hand, with a piece of his mind. Within a mile, its personality gives him a bonus, and within arm’s reach he has Alertness. Name the personality as the feat’s choice.

- +3 on a skill: artiste (Craft), bully (Intimidate), coward (Hide), friendly (Diplomacy), liar (Bluff), meticulous (Search), observant (Spot), poised (Balance), single-minded (Concentration), sneaky (Move Silently), sympathetic (Sense Motive), or sage (one Knowledge; write “sage, arcana”)
- +2: hero (Fortitude), resolved (Will), nimble (initiative)

The crystal: It has its owner’s base saves and skill ranks, and at least 4 ranks in Listen, Move Silently, Search and Spot. It speaks one of his languages. For every two psionic levels of his after the second, its natural armor and Intelligence rise by 1.

|Owner’s level|It gains
|1|Improved evasion, legs for a day (30 ft., climb 20 ft.), sight to 40 ft. in any darkness, a telepathic link within a mile, and a share in his powers within 5 ft.
|3|Delivers his touch powers
|5|Speaks by telepathy within 30 ft.
|9|Flies at 50 ft. (poor) for a day
|11|Power resistance of his level + 5
|13|He can view it remotely once a day
|15|He can manifest through it within a mile`;

const making = (name: string, level: number, what: string, text: string, rules: Rules = {}) =>
  itemCreation(name, `Makes ${what}.`, {
    prerequisites: manifesterLevel(level),
    ...rules,
    text: `${text} Making one takes materials worth half its base price, XP of a twenty-fifth of that price, which may never cost a level, and a day for each 1,000 gp.`,
    left: ['Take the gold, XP and days, and add the item to the gear.'],
  });
const MENDS = 'Mending a broken one takes half the materials, XP and time.';

const wildTalent = general('Wild Talent', 'A reserve of 2 power points.', {
  applied,
  text: 'The character becomes psionic, with a reserve of 2 power points, and can take psionic feats. It gives no powers.',
});

// prettier-ignore
export const manifestingFeats = [
  altering('Burrowing Power', 2, 'A power passes a barrier', 'A power reaches targets behind a wall or a force effect, on a Psicraft check of DC 10 + the barrier’s hardness + 1 for each foot of thickness (at least 1). A barrier with no hardness counts as 20. A power that needs line of sight still needs some way to see.', { left: ['Call for the Psicraft check.'] }),
  altering('Chain Power', 6, 'An energy power arcs to other targets', 'A power that deals acid, cold, electricity, fire or sonic damage to one target then arcs to others within 30 feet of it, one for each manifester level and at most twenty. Each takes half as much, and has any save that the power allows. Select the primary target first.', { changes: () => [on(powerLanded, arc)] }),
  altering('Delay Power', 2, 'A power goes off up to 5 rounds later', 'An area or personal power waits until the manifester spends a standard action on it, until a creature enters its area, or for 5 rounds, after which it goes off in any case. Its choices are made at once and its saves when it goes off. Meanwhile it can be detected and dispelled.', { left: ['Loose a delayed area from its manifester’s Actions when its trigger comes, and within 5 rounds. Manifest a personal power only when it is due.'] }),
  altering('Empower Power', 2, 'Half as much again', 'Every number that the power rolls for, with its augments, is half as much again. Saves and opposed checks are not.'),
  altering('Enlarge Power', 0, 'Twice the range', 'A close, medium or long range becomes 50 feet + 5 a level, 200 + 20 a level, or 800 + 80 a level.'),
  altering('Extend Power', 2, 'Twice the duration', 'The power lasts twice as long, unless it is instantaneous, permanent or kept up by concentration.'),
  altering('Maximize Power', 4, 'Every die at its highest', 'Every number that the power rolls for, with its augments, is the highest possible. Saves and opposed checks are not. If it is empowered too, half of a normal roll is added.'),
  altering('Opportunity Power', 6, 'A touch power as an attack of opportunity', 'With a hand free, the character can make an attack of opportunity with a touch power that takes no more than a full round. It is an immediate action.', { left: ['Judge whether the foe provoked, and count it among the round’s attacks of opportunity.'] }),
  altering('Quicken Power', 6, 'A power takes no time', 'A power that takes no more than a round is manifested beside the turn’s other actions, and provokes no attack. Only one can be in a round.'),
  altering('Split Psionic Ray', 2, 'A ray strikes two targets', 'A ray goes at two targets within 30 feet of each other, and each takes it in full.', { prerequisites: { someFeats: [{ count: 1, from: OTHER_METAPSIONICS }] } }),
  altering('Twin Power', 6, 'A power takes effect twice', 'The power takes effect twice on the same targets or area, with the same choices. Each has its own saves, and must be dispelled by itself.', { changes: () => [twin], left: ['If the power takes a round or more, its twin takes effect at once. Hold that back by hand.'] }),
  altering('Unconditional Power', 8, 'A power on oneself while dazed or stunned', 'A power that affects the character’s own person can be manifested while dazed, confused, nauseated, shaken or stunned.', { left: ['The app still asks whether to go ahead in that condition. Say yes.'] }),
  altering('Widen Power', 4, 'Twice the area’s measure', 'Every measure of a burst, emanation, line or spread is doubled.'),

  psionic('Body Fuel', 'Burns ability scores for power points.', { changes: () => [bodyFuel], left: ['The damage is ability burn: let no spell or power heal it.'], text: 'A living character in its own body regains 2 power points for each point of ability burn that it takes to all of Strength, Dexterity and Constitution. Only natural healing cures ability burn.' }),
  psionic('Boost Construct', 'An astral construct has one more ability.', { text: 'Each astral construct has one more special ability, from any menu that it already draws on.', left: ['Give the construct its ability.'] }),
  psionic('Combat Manifestation', '+4 on Concentration to manifest defensively or in a grapple.', { modifiers: skilled(4, 'concentration', undefined, 'defensively'), text: '+4 on Concentration checks to manifest a power or use a psi-like ability on the defensive, or while grappling or pinned.', left: ['The app counts it for spells too. Take it off for those.'] }),
  psionic('Expanded Knowledge', 'One more power, from any list.', { applied, stacks: true, prerequisites: manifesterLevel(3), text: 'The character knows one more power, from any list, of a level at least one below the highest that he can manifest. It can be taken again. Choose the power with his others.' }),
  psionic('Inquisitor', 'Expends focus for +10 on Sense Motive against a Bluff.', { prerequisites: { abilities: { wis: 13 } }, changes: focusedSkill('Inquisitor', 'sense motive'), text: 'Before a Sense Motive check that opposes a Bluff, the character can expend psionic focus for +10. It is gone even if nobody was lying.' }),
  psionic('Mental Leap', 'Expends focus for +10 on a Jump check.', { prerequisites: { abilities: { str: 13 }, skills: { jump: 5 } }, changes: focusedSkill('Mental Leap', 'jump') }),
  psionic('Metamorphic Transfer', 'Keeps one supernatural ability of a form.', { stacks: true, prerequisites: { abilities: { wis: 13 }, ...manifesterLevel(5) }, left: ['Give the character the ability, and count its three uses.'], text: 'In another form, the character gains one of its supernatural abilities, for at most three uses a day. Its DC is 10 + half his Hit Dice + his Charisma modifier. Each time that the feat is taken gives another ability.' }),
  psionic('Narrow Mind', '+4 on Concentration to become psionically focused.', { prerequisites: { abilities: { wis: 13 } }, modifiers: skilled(4, 'concentration', undefined, 'focusing') }),
  psionic('Overchannel', 'Takes damage for a higher manifester level.', { changes: () => [overchannel], text: 'For one power the manifester level is 1 higher, for 1d8 damage. From 8th level it can be 2 higher for 3d8, and from 15th 3 higher for 5d8. That raises the limit on power points, and all else that depends on the level.' }),
  psionic('Talented', 'Overchannels a low power without damage.', { applied, prerequisites: after('Overchannel'), text: 'By expending psionic focus, the character takes no damage for overchanneling a power of up to 3rd level.' }),
  psionic('Power Penetration', 'Expends focus for +4 against power resistance.', { applied }),
  psionic('Greater Power Penetration', 'Power Penetration gives +8.', { applied, prerequisites: after('Power Penetration'), text: 'Expending psionic focus gives another +4 against power resistance, which with Power Penetration makes +8.' }),
  psionic('Power Specialization', '+2 damage with rays.', { applied, prerequisites: after('Weapon Focus (ray)', manifesterLevel(4)), text: 'Rays and other ranged touch powers deal 2 more damage. By expending psionic focus, the character adds his key ability bonus in place of the 2.' }),
  psionic('Greater Power Specialization', '+2 damage with powers within 30 ft.', { applied, prerequisites: after('Power Specialization, Weapon Focus (ray)', manifesterLevel(12)), text: 'Every power that deals damage deals 2 more to targets within 30 feet, on top of Power Specialization.' }),
  psionic('Psionic Endowment', 'Expends focus for +1 to a power’s DC.', { applied }),
  psionic('Greater Psionic Endowment', 'Psionic Endowment gives +2.', { applied, prerequisites: after('Psionic Endowment') }),
  psionic('Psicrystal Affinity', 'A psicrystal, whose personality gives a bonus.', { choice: 'personality', prerequisites: manifesterLevel(1), parts: personality, text: PSICRYSTAL, left: ['The crystal itself is not in the app. Add it as a creature if it comes into play.'] }),
  psionic('Improved Psicrystal', 'Another personality, and a stronger psicrystal.', { choice: 'personality', prerequisites: after('Psicrystal Affinity'), parts: personality, left: ['Count the owner as a level higher for the crystal’s abilities.'], text: 'The psicrystal gains another personality, whose bonus the owner has too, and he counts as one level higher for its abilities. It can be taken again.' }),
  psionic('Psicrystal Containment', 'The psicrystal holds a second psionic focus.', { prerequisites: after('Psicrystal Affinity', manifesterLevel(3)), text: 'With a full round and the usual check, the owner can focus his psicrystal. While it is within 5 feet, its focus can be expended in place of his own.',
    changes: () => [offer(actions, { id: 'focus-psicrystal', label: 'Focus the psicrystal', group: PSIONICS, summary: 'A full round that provokes, and a DC 20 Concentration check.', when: ({ creature }) => !creature.effects.some(({ key }) => key === STORED_FOCUS), run: ({ table, creature }) => meditate(table, creature, STORED_FOCUS, 'Focused psicrystal') })] }),
  general('Psionic Body', '2 hit points for each psionic feat.', { groups: ['psionic'], prerequisites: { features: [{ id: POWER_POINTS, name: 'power points' }] }, applied, text: 'The character has 2 more hit points for each feat of the psionic kind, this one and later ones too.' }),
  psionic('Psionic Meditation', 'Gains psionic focus as a move action.', { applied, prerequisites: { abilities: { wis: 13 }, skills: { concentration: 7 } } }),
  psionic('Psionic Talent', '2 more power points.', { applied, stacks: true, text: 'It gives 2 power points the first time that it is taken, 3 the second, and so on.' }),
  { ...wildTalent, feat: { ...wildTalent.feat, features: [{ id: POWER_POINTS, params: { amount: 2 } }] } },

  making('Imprint Stone', 1, 'power stones', 'Makes a power stone of a known power. Its base price is 25 gp × power level × manifester level, and any XP cost of the power is paid too.'),
  making('Scribe Tattoo', 3, 'psionic tattoos', 'Makes a tattoo, in one day, of a known power of up to 3rd level that targets creatures; its wearer is the target. Its base price is 50 gp × power level × manifester level, and any XP cost of the power is paid too.'),
  making('Craft Cognizance Crystal', 3, 'crystals that store power points', 'Its base price is 1,000 gp × the square of the highest power level that its points would pay for.'),
  making('Craft Universal Item', 3, 'universal psionic items', `Makes any universal item whose prerequisites are met, and pays any further XP that it names. ${MENDS}`),
  making('Craft Dorje', 5, 'dorjes', 'Makes a dorje with 50 charges of a known power. Its base price is 750 gp × power level × manifester level, and any XP cost of the power is paid fifty times.'),
  making('Craft Psionic Arms and Armor', 5, 'psionic weapons, armor and shields', `Puts psionics into a masterwork piece, which is bought separately. ${MENDS}`),
  making('Craft Psicrown', 12, 'psicrowns', 'Makes any psicrown whose prerequisites are met, and pays any further XP that it names.'),
  making('Craft Psionic Construct', 0, 'psionic constructs', 'Makes any psionic construct whose prerequisites are met, with average hit points.', { prerequisites: after('Craft Psionic Arms and Armor, Craft Universal Item') }),
];
