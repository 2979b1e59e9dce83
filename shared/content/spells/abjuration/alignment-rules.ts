// What the wards against an alignment do while they last.
import { asOther, on, stage, type Change } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { creatureChanged, Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature, Effect } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import type { Resolution } from '../../../model/power';
import { effectWith, endEffect } from '../../../rules/creature/effects';
import { isDispellable, isOfKind, provenanceIn } from '../../../rules/creature/provenance';
import { isSummoning } from '../../../rules/fight/summons';
import { powerArriving, powerLanded } from '../../../rules/points/abilities';
import { hitScored, strikeResolved } from '../../../rules/points/attacks';
import type { TableContext } from '../../../rules/points/injury';
import { resistanceMet } from '../../../rules/points/powers';
import { isHeld, pick } from '../../../rules/resolution/attacks/arms';
import { resolveOn, usePower } from '../../../rules/resolution/powers/powers';
import { resists } from '../../../rules/resolution/powers/targeting';
import { touchAttack } from '../../../rules/resolution/powers/touch';
import { provenanceOf, type Use } from '../../../rules/resolution/powers/use';
import { condition, lasting, negates, script, titled } from '../notation';
import { getsPast, remember } from '../standing/memory';
import { resume, spellAction } from '../standing/spell-actions';
import { suppress } from '../standing/suppression';
import { slowed } from '../transmutation/slowed';

export const MIND_WARDED = 'mind-warded';
export const BARS_SUMMONED = 'bars-summoned';
const AURA = 'aligned-aura';
const DISPELLING = 'dispelling-alignment';

const isOf = (table: Table, creature: Creature | null | undefined, alignment: string) =>
  !!creature && table.stats(creature).answersTo(`vs ${alignment}`);

const mindWarded: Change[] = [
  on(creatureChanged, ({ table, creature }) =>
    suppress(table, creature, MIND_WARDED, ['charm', 'charmed', 'dominated']),
  ),
  stage(powerArriving, 'answer', (arrival) => {
    if (!arrival.resolution.outcomes.some((each) => each.kind === 'effect' && each.effect.key === 'possessed')) return;
    arrival.stopped = true;
    arrival.table.log?.('plain', `${arrival.creature.name} is warded against possession.`);
  }),
];

/** `choice` is the alignment that is let through. */
function barsSummoned({ choice = '', broken }: Params): Change[] {
  if (broken) return [];
  const isBarred = (table: Table, creature: Creature) =>
    creature.effects.some(isSummoning) && !isOf(table, creature, choice);
  const forfeit = ({ table, creature, target }: TableContext & { target: Creature }) => {
    if (target.side === creature.side || !isBarred(table, target)) return;
    remember(table, creature, BARS_SUMMONED, { broken: 1 });
    table.log?.('plain', `${creature.name} has attacked, so summoned creatures are kept off no longer.`);
  };
  return [
    asOther(
      stage(hitScored, 'negate', (strike) => {
        const { table, creature, target, blow } = strike;
        if (blow.attack.range !== 'melee' || isHeld(blow) || !isBarred(table, creature)) return;
        if (
          getsPast(table, target, BARS_SUMMONED, creature, (effect) =>
            resists(resume(table, effect, [creature]), creature),
          )
        )
          return;
        table.log?.('plain', `${creature.name} was summoned, and recoils from the ward on ${target.name}.`);
        strike.hit = false;
        return 'stop';
      }),
    ),
    on(strikeResolved, forfeit),
    on(powerLanded, forfeit),
  ];
}

/** What each aura does to an attacker of the alignment that it opposes. */
const punishments = (): Record<string, Resolution & { tags?: string[] }> => ({
  evil: {
    save: negates('fort'),
    outcomes: [lasting(null, { key: 'blindness', name: 'Blindness', conditions: ['blinded'] })],
  },
  good: { save: negates('fort'), outcomes: [{ kind: 'ability', ability: 'str', amount: '1d6' }] },
  lawful: { save: negates('will'), tags: ['mind-affecting'], outcomes: [condition('confused', '1')] },
  chaotic: { save: negates('will'), outcomes: titled('Slow', '', [slowed('cl')]) },
});

const alignedAura = ({ choice = '', dc }: Params): Change[] => [
  stage(resistanceMet, 'alter', (met) => {
    const { table, power } = met.use;
    const caster = table.state.creatures[provenanceOf(met.use).source ?? ''];
    if (power.tags?.includes(choice) || isOf(table, caster, choice)) met.needs = Math.max(met.needs, 25);
  }),
  asOther(
    on(strikeResolved, ({ table, creature, target, hit, blow }) => {
      const aura = table.snapshot(effectWith(target, AURA));
      const punishment = punishments()[choice];
      if (!aura || !punishment || !hit || blow.attack.range !== 'melee' || !isOf(table, creature, choice)) return;
      // What it does to the attacker outlasts the aura.
      const provenance = { ...provenanceIn(aura), castingId: undefined, dismissible: undefined };
      const power = { key: aura.key, name: aura.name, dc: Number(dc), ...punishment };
      usePower(table, null, power, [creature], { provenance, settledLevel: aura.casterLevel ?? 1 });
    }),
  ),
];

export const isExtraplanar = (table: Table, creature: Creature): boolean =>
  isOf(table, creature, 'extraplanar') || creature.effects.some(isSummoning);

export const sentHome = script('send-away', { choice: 'Sent home to its plane' });

function driveHome(use: Use, bearer: Creature, effect: Effect, { choice = '', dc }: Params): void {
  const { table, switches } = use;
  const target = use.targets[0] ?? refuse('Select the creature to touch.');
  if (!isOf(table, target, choice) || !isExtraplanar(table, target))
    refuse(`${target.name} is not both ${choice} and from another plane.`);
  if (!touchAttack(table, bearer, target, effect.name, 'melee', switches).hit) return;
  endEffect(table, bearer, effect.id);
  if (!resists(use, target)) resolveOn(use, target, { save: { kind: 'will', dc: Number(dc) }, outcomes: [sentHome] });
}

function undoSpell({ table, targets }: Use, bearer: Creature, own: Effect, { choice = '' }: Params): void {
  const target = targets[0] ?? bearer;
  const suits = (effect: Effect) =>
    isDispellable(effect) &&
    (isOfKind(effect, choice) ||
      (isOfKind(effect, 'enchantment') && isOf(table, table.state.creatures[effect.source ?? ''], choice)));
  const spell =
    pick(table, bearer, 'Which spell?', table.snapshot(target.effects).filter(suits), ({ name }) => name) ??
    refuse(`${target.name} bears no ${choice} spell, and no enchantment from such a caster.`);
  endEffect(table, bearer, own.id);
  for (const { id, power, source } of table.snapshot(target.effects))
    if (power === spell.power && source === spell.source) endEffect(table, target, id);
}

export const alignmentFeatures: FeatureDefinition[] = [
  { id: MIND_WARDED, name: 'Warded against control', changes: () => mindWarded },
  { id: BARS_SUMMONED, name: 'Warded against the summoned', changes: barsSummoned },
  { id: AURA, name: 'Aligned aura', changes: alignedAura },
  {
    id: DISPELLING,
    name: 'Dispelling an alignment',
    changes: (params) => [
      spellAction(
        DISPELLING,
        { label: 'Drive a creature back to its plane', cost: 'standard', targets: 'one', attacks: true },
        (...held) => driveHome(...held, params),
        'drive-home',
      ),
      spellAction(
        DISPELLING,
        { label: 'Dispel a spell by touch', cost: 'standard', targets: 'many' },
        (...held) => undoSpell(...held, params),
        'dispel-by-touch',
      ),
    ],
  },
];
