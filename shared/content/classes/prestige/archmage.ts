import { offer, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import type { Outcome, Resolution } from '../../../model/power';
import { energyTypes, type DamageType } from '../../../model/vocabulary';
import { sentenceCase } from '../../../model/words';
import { takeAction } from '../../../rules/fight/acting';
import { actionOnOne } from '../../../rules/fight/offers';
import type { Switches } from '../../../rules/points/attacks';
import { actions } from '../../../rules/points/offers';
import { powerPrepared } from '../../../rules/points/powers';
import { pick } from '../../../rules/resolution/attacks/arms';
import { usePower } from '../../../rules/resolution/powers/powers';
import { castingsLeft } from '../../../rules/resolution/powers/resources';
import { castingOf, spendSlot } from '../../../rules/resolution/powers/spending';
import { quality } from '../../characters/notation';
import { damage, power } from '../../spells/notation';
import { effectiveLevel, once } from '../features/levels';
import { feature, GROUP } from '../features/notation';
import { prestige } from '../notation';
import { FIVE_LEVELS, isOfMagic, reaching, spellLikeChoices } from './high-magic';

/** The least level of the slot that each costs. */
// prettier-ignore
const COSTS = { 'Arcane fire': 9, 'Arcane reach': 7, 'Mastery of counterspelling': 7, 'Mastery of elements': 8, 'Mastery of shaping': 6, 'Spell power': 5, 'Spell-like ability': 5 };
const ARCANA = Object.keys(COSTS);

// prettier-ignore
export const archmage = prestige('Archmage', 2, 'concentration, craft (alchemy), knowledge, profession, search, spellcraft', '', {
  summary: 'A master of arcane magic, who trades spell slots for lasting powers.',
  maxLevel: 5, advancesCasting: FIVE_LEVELS, advancesMagic: 'arcane',
  prerequisites: { skills: { 'knowledge (arcana)': 15, spellcraft: 15 }, feats: ['Skill Focus (spellcraft)'], someFeats: [{ count: 2, from: ['Spell Focus'] }],
    spells: [{ magic: 'arcane', level: 7 }, { level: 5, schools: 5 }] },
  choices: [
    { name: 'High arcana', levels: FIVE_LEVELS, options: ARCANA, once: ARCANA.filter((name) => name !== 'Arcane reach' && name !== 'Spell-like ability'),
      needs: Object.fromEntries(Object.entries(COSTS).map(([name, level]) => [name, { spells: [{ level }] }])) },
    ...Object.entries(COSTS).map(([chosen, least]) => ({ name: 'Slot given up', levels: FIVE_LEVELS, options: [], chosen, of: 'slot' as const, slots: { change: -1, least } })),
    ...spellLikeChoices('arcane')],
  traits: [{ name: 'High arcana' }, ...ARCANA.slice(0, -1).map((name) => quality(name, 1, { chosen: name, repeats: true }))],
});

function arcaneFire(table: Table, creature: Creature, target: Creature, params: Params, switches?: Switches): void {
  const stats = table.stats(creature);
  const held = stats.sheet.spellcasting
    .filter(({ className }) => isOfMagic(stats, className, 'arcane'))
    .flatMap((casting) =>
      casting.spells
        .filter((spell) => castingsLeft(creature, casting, spell).left > 0)
        .map((spell) => ({ ...spell, className: casting.className })),
    );
  const spell = pick(table, creature, 'From which spell?', held, ({ name, level }) => `${name} (level ${level})`);
  if (!spell && stats.sheet.spellcasting.some(({ spells }) => spells.length > 0))
    refuse(`${creature.name} has no arcane spell left.`);
  const spellLevel = spell?.level ?? table.number(creature, 'The level of the spell', 1, { max: 9 });
  const level = effectiveLevel(stats, params);
  const bolt = power(
    'Arcane fire',
    'A bolt of raw magic.',
    { origin: 'supernatural', touch: 'ranged', range: { feet: 400 + 40 * level } },
    damage(`${Math.max(1, level + spellLevel)}d6`),
  );
  takeAction(table, creature, 'standard', () => {
    if (spell) spendSlot(table, creature, bolt, castingOf(table, creature, spell), 0);
    usePower(table, creature, bolt, [target], { switches });
  });
}

const changeElement = stage(powerPrepared, 'power', (use) => {
  const { table, creature, power: spell, casting } = use;
  const own = energyTypes.find((type) => spell.tags?.includes(type));
  if (!own || !creature || spell.origin !== 'spell' || !isOfMagic(table.stats(creature), casting?.className, 'arcane'))
    return;
  const options = Object.fromEntries([own, ...energyTypes].map((type) => [type, sentenceCase(type)]));
  const type = table.choose(creature, `${spell.name}: which energy?`, options) as DamageType;
  if (type === own) return;
  const changed = <Each extends Outcome>(outcome: Each): Each => {
    if (outcome.kind === 'damage') return outcome.type === own ? { ...outcome, type } : outcome;
    if (outcome.kind !== 'effect' || !outcome.effect.eachTurn) return outcome;
    const { eachTurn } = outcome.effect;
    return {
      ...outcome,
      effect: { ...outcome.effect, eachTurn: { ...eachTurn, outcomes: eachTurn.outcomes.map(changed) } },
    };
  };
  const resolved = <Part extends Resolution>(part: Part): Part => ({
    ...part,
    outcomes: part.outcomes.map(changed),
    onSave: part.onSave?.map(changed),
  });
  use.power = {
    ...resolved(spell),
    cases: spell.cases?.map(resolved),
    tags: spell.tags?.map((tag) => (tag === own ? type : tag)),
  };
});

export const archmageFeatures = [
  feature(
    'High arcana',
    'At each level an archmage gives up one spell slot for good, of at least the level shown, and gains one of these.\n\n|Slot|Gains\n|9th|Arcane fire\n|8th|Mastery of elements\n|7th|Arcane reach, or mastery of counterspelling\n|6th|Mastery of shaping\n|5th|Spell power, or a spell-like ability',
    { applied: true },
  ),
  feature(
    'Arcane fire',
    'She turns an arcane spell into a bolt of raw magic: a ranged touch attack, out to 400 feet and 40 more for each archmage level. It deals 1d6 for each archmage level and 1d6 for each level of the spell. It is supernatural, and allows no save.',
    {
      combine: once,
      changes: (params) => [
        offer(
          actions,
          actionOnOne(
            {
              id: 'arcane-fire',
              label: 'Arcane fire',
              group: GROUP,
              attacks: true,
              summary: 'Spends a spell on a ranged touch attack.',
            },
            (table, creature, target, switches) => arcaneFire(table, creature, target, params, switches),
          ),
        ),
      ],
    },
  ),
  feature('Arcane reach', 'Her touch spells reach 30 feet, with a ranged touch attack. Taken twice, they reach 60.', {
    changes: reaching('Arcane reach'),
  }),
  feature(
    'Mastery of counterspelling',
    'A spell that she counters goes back on its caster, as if *spell turning* had turned all of it. One that could not be turned is only countered.',
    { left: ['After a counterspell, apply the spell to its own caster, unless it is an area, effect or touch spell.'] },
  ),
  feature(
    'Mastery of elements',
    'As she casts an arcane spell of acid, cold, electricity, fire or sound, she may make it of any other of the five. It takes no longer.',
    { combine: once, changes: () => [changeElement] },
  ),
  feature(
    'Mastery of shaping',
    'She can leave gaps, each at least a 5-foot cube, in a burst, cone, cylinder, emanation or spread. A spell that can be shaped goes down to 5 feet in place of 10. Leave those who stand in a gap out of the targets.',
  ),
];
