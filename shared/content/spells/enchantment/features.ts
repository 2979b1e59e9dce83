// What charms and compulsions do while they last.
import { uniqBy } from 'es-toolkit';
import { add, asOther, on, stage, type Change } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { term } from '../../../engine/stacking';
import { creatureChanged, type Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature, Effect } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { flagged } from '../../../model/flags';
import { modifying } from '../../../model/passive-features';
import { skillNamed } from '../../../model/tables/skills';
import { DAY } from '../../../model/time';
import { abilities } from '../../../model/vocabulary';
import { after } from '../../../rules/creature/agenda';
import { addCondition, addEffect, detach, effectWith, endEffect } from '../../../rules/creature/effects';
import { dealDamage, harmOf } from '../../../rules/creature/injury/damage';
import { isGone } from '../../../rules/creature/injury/life';
import { provenanceIn, saveTags } from '../../../rules/creature/provenance';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { nonZero } from '../../../rules/creature/statistics/numbers';
import { abilityCheckBonus } from '../../../rules/creature/statistics/skills';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { wornBonuses } from '../../../rules/creature/statistics/worn';
import { attackEnded, strikeResolved } from '../../../rules/points/attacks';
import { turnStarted } from '../../../rules/points/fight';
import { damaged, type TableContext } from '../../../rules/points/injury';
import { skillAttempted, statistic } from '../../../rules/points/statistics';
import { loseWeapon } from '../../../rules/resolution/attacks/arms';
import { provokeFoes } from '../../../rules/resolution/attacks/provoking';
import { oppose } from '../../../rules/resolution/manoeuvres/opposed';
import { heldWeapons } from '../../../rules/resolution/manoeuvres/weapon-play';
import type { Use } from '../../../rules/resolution/powers/use';
import { penalty } from '../notation';
import { byChance, scoreOfOne } from '../standing/lasting';
import { spellAction } from '../standing/spell-actions';
import { quietEmotions } from './calm';

/**
 * An attack or a wound breaks the spell. With `caster`, only one from the caster's side does, and with `all`, it is broken
 * for everyone on whom that casting lies. An `abrupt` end leaves nothing behind.
 */
function brokenByThreat({ choice, abrupt }: Params): Change[] {
  const threaten = (table: Table, victim: Creature, by: Creature | null) => {
    const held = table
      .snapshot(victim.effects)
      .filter(({ features }) =>
        features?.some(({ id, params }) => id === 'broken-by-threat' && params?.choice === choice),
      );
    for (const effect of held) {
      if (choice === 'caster' && by?.side !== (table.state.creatures[effect.source ?? '']?.side ?? 'party')) continue;
      const isSame = ({ key, source }: Effect) => key === effect.key && source === effect.source;
      for (const each of choice === 'all' ? Object.values(table.state.creatures) : [victim])
        for (const broken of each.effects.filter(isSame)) {
          if (abrupt) delete broken.afterwards;
          endEffect(table, each, broken.id);
        }
    }
  };
  return [
    asOther(on(strikeResolved, ({ table, target, creature }) => threaten(table, target, creature))),
    on(damaged, ({ table, creature, source }) => threaten(table, creature, source)),
  ];
}

function weighOrder({ table, user }: Use, creature: Creature): void {
  const caster = user ?? refuse('The caster is not here.');
  const side = (each: Creature) => ({ creature: each, bonus: abilityCheckBonus(table.stats(each), 'cha') });
  const obeys = oppose(table, 'Charisma check', side(caster), side(creature)) !== null;
  table.log?.('cue', `${creature.name} ${obeys ? 'does as it is asked' : 'will not, and cannot be asked again'}.`);
}

/** A save that the DM calls for when its occasion arises, and that ends the spell. */
const newSave = (id: string, occasion: string, label: string, dc: number, bonus = 0) =>
  spellAction(
    id,
    { label },
    ({ table }, creature, effect) => {
      const terms = nonZero(term(bonus, 'Against its nature'));
      if (rollSave(table, creature, 'will', dc, effect.name.toLowerCase(), saveTags(table, effect), terms))
        endEffect(table, creature, effect.id);
    },
    `${id}:${occasion}`,
  );

/** The effect's `points` count the turns for which it has obeyed. */
function obey({ table, creature }: TableContext, { choice = 'halt', dc }: Params): void {
  const effect = effectWith(creature, 'commanded');
  if (!effect) return;
  if (effect.points && rollSave(table, creature, 'will', Number(dc), 'the command', saveTags(table, effect)))
    return endEffect(table, creature, effect.id);
  effect.points = (effect.points ?? 0) + 1;
  table.log?.('cue', `${creature.name} obeys the command to ${choice}.`);
  if (choice === 'fall' && !table.stats(creature).is('prone')) addCondition(table, creature, 'prone', null);
  if (choice !== 'drop') return;
  for (const blow of uniqBy(heldWeapons(table.stats(creature)), ({ id }) => id))
    loseWeapon(table, creature, blow, 'on the ground');
}

const GEAS_PENALTY = 'geas-penalty';

const isGeasPenalty = ({ key }: Effect) => key === GEAS_PENALTY;

/** The penalty remembers the geas, so that whatever lifts the one lifts the other. */
function suffer(table: Table, creature: Creature, geas: Effect, traits: Partial<Effect>): void {
  detach(table, creature, isGeasPenalty);
  const { tags, instantaneous, ends } = table.snapshot(geas);
  addEffect(table, creature, {
    key: GEAS_PENALTY,
    name: 'Disobeying a geas',
    ...provenanceIn(geas),
    tags,
    instantaneous,
    ends,
    ...traits,
  });
}

function neglectGeas(table: Table, creature: Creature, geas: Effect, { choice, dc }: Params): void {
  if (choice === 'lesser') {
    const points = Math.min(8, (creature.effects.find(isGeasPenalty)?.points ?? 0) + 2);
    return suffer(table, creature, geas, { points, features: [modifying(penalty(-points, ...abilities))] });
  }
  dealDamage(harmOf(table, creature, 'a geas', table.rollFormula(null, 'Geas: damage', '3d6')));
  if (!isGone(creature) && !rollSave(table, creature, 'fort', Number(dc), 'the geas', saveTags(table, geas)))
    suffer(table, creature, geas, { conditions: ['sickened'] });
}

function resumeGeas({ table }: Use, creature: Creature): void {
  for (const effect of creature.effects.filter(isGeasPenalty)) effect.ends = after(table, DAY);
  table.log?.('plain', `${creature.name} obeys again, and any penalty lifts in a day.`);
}

const shieldBonus = ({ printed }: Stats) =>
  wornBonuses(printed).shield +
  Math.max(0, ...printed.standing('ac').map(({ term }) => (term.type === 'shield enhancement' ? term.amount : 0)));

export const enchantmentFeatures: FeatureDefinition[] = [
  { id: 'broken-by-threat', name: 'Broken by a threat', changes: brokenByThreat },
  {
    id: 'charmed',
    name: 'Charmed',
    changes: () => [
      spellAction('charmed', { label: 'Weigh an order that it would not usually obey' }, weighOrder, 'charmed:order'),
    ],
  },
  {
    id: 'dominated',
    name: 'Dominated',
    changes: ({ dc }) => [
      newSave('dominated', 'nature', 'Resist an order against its nature', Number(dc), 2),
      newSave('dominated', 'neglect', 'Throw off a master who let a day go by', Number(dc)),
    ],
  },
  {
    id: 'enthralled',
    name: 'Enthralled',
    changes: ({ dc }) => [newSave('enthralled', 'witness', 'Save on seeing what it opposes', Number(dc))],
  },
  { id: 'commanded', name: 'Commanded', changes: (params) => [on(turnStarted, (turn) => obey(turn, params))] },
  {
    id: 'confusion',
    name: 'Confusion',
    changes: () => [
      asOther(
        on(attackEnded, ({ table, creature, target }) => {
          if (!isGone(target) && table.stats(target).is('confused'))
            table.log?.('cue', `${target.name} is confused, and attacks ${creature.name} on its next turn.`);
        }),
      ),
    ],
  },
  {
    id: 'discord',
    name: 'Song of discord',
    changes: () => [
      on(
        turnStarted,
        ({ table, creature }) =>
          void byChance(
            table,
            creature,
            'Discord',
            50,
            `${creature.name} attacks the nearest conscious creature with all it has.`,
          ),
      ),
    ],
  },
  {
    id: 'dancing',
    name: 'Irresistible dance',
    changes: () => [
      add(statistic.ac, ({ stats }) => term(-shieldBonus(stats), 'No use of a shield', 'shield')),
      on(turnStarted, ({ table, creature }) => void provokeFoes(table, creature, 'dances')),
    ],
  },
  {
    id: 'feebleminded',
    name: 'Feeblemind',
    parts: flagged('cannot-cast'),
    changes: () => [
      scoreOfOne('int', 'Feeblemind'),
      scoreOfOne('cha', 'Feeblemind'),
      stage(skillAttempted, 'allow', (attempt) => {
        if (['int', 'cha'].includes(skillNamed(attempt.skill)?.ability ?? '')) attempt.untrained = true;
      }),
    ],
  },
  {
    id: 'geas',
    name: 'Geas',
    changes: (params) => [
      spellAction(
        'geas',
        { label: 'Go a day without obeying the geas' },
        ({ table }, creature, geas) => neglectGeas(table, creature, geas, params),
        'geas:neglect',
      ),
      spellAction('geas', { label: 'Obey the geas again' }, resumeGeas, 'geas:resume'),
    ],
  },
  { id: 'calmed', name: 'Calm emotions', changes: () => [on(creatureChanged, quietEmotions)] },
];
