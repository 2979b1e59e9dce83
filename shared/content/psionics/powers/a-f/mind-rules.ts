// The code of the powers that work on minds.
import { sumBy } from 'es-toolkit';
import { asOther, on, stage } from '../../../../engine/points';
import { refuse } from '../../../../engine/refusal';
import { term } from '../../../../engine/stacking';
import type { Table } from '../../../../engine/table';
import type { FeatureDefinition } from '../../../../features/definition';
import type { Creature } from '../../../../model/creature';
import type { Params } from '../../../../model/feature';
import { rebuild } from '../../../../rules/character/building/rebuild';
import { effectWith, endEffect, endEffects } from '../../../../rules/creature/effects';
import { loseHitPoints } from '../../../../rules/creature/injury/dying';
import { settleLife } from '../../../../rules/creature/injury/life';
import { gainNegativeLevels } from '../../../../rules/creature/injury/negative-levels';
import { hitPoints } from '../../../../rules/creature/injury/thresholds';
import { isOfKind, LASTING, saveTags } from '../../../../rules/creature/provenance';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { DAY } from '../../../../model/time';
import { powerArriving } from '../../../../rules/points/abilities';
import { strikeResolved } from '../../../../rules/points/attacks';
import { actionBegun, turnEnded } from '../../../../rules/points/fight';
import { damaged, healed, lifeChanged, type TableContext } from '../../../../rules/points/injury';
import { powerChosen, spellCostDue, type PowerChoice, type PowerScript } from '../../../../rules/points/powers';
import { pick } from '../../../../rules/resolution/attacks/arms';
import { singleBlows } from '../../../../rules/resolution/attacks/blows';
import { prepareSwing, resolveSwing } from '../../../../rules/resolution/attacks/strike';
import { isFriendly } from '../../../../rules/resolution/powers/targeting';
import { knownCasterLevel, type Use } from '../../../../rules/resolution/powers/use';
import { leaveLasting, spanOf } from '../../../spells/standing/lasting';
import { paramsOf, remember } from '../../../spells/standing/memory';
import { spellAction } from '../../../spells/standing/spell-actions';
import { isPsionic } from '../../draft';
import { learnedBy } from '../../known';
import { gainPoints, manifestersOf, pointsLeft, POWER_POINTS } from '../../reserve';

function apopsi(use: Use, target: Creature): void {
  const { table, user, power } = use;
  let known = learnedBy(table.stats(target)).filter(({ by }) => by);
  const lost: typeof known = [];
  for (let left = use.roll('powers', '1d4').total; left > 0 && known.length > 0; left--) {
    const levels = [...new Set(known.map(({ level }) => level))].sort((one, other) => other - one);
    const level = pick(table, user, 'A power of which level?', levels, (each) => `Level ${each}`);
    const open = known.filter((each) => each.level === level);
    const drawn =
      open[open.length > 1 ? table.roll({ by: null, label: 'Which power', sides: open.length }).amount - 1 : 0];
    known = known.filter((each) => each !== drawn);
    if (drawn) lost.push(drawn);
    table.log?.('harm', `${target.name} forgets ${drawn?.chosen.name.toLowerCase()}.`);
  }
  const sheet = table.snapshot(target.sheet);
  const powersKnown = (sheet.powersKnown ?? []).filter(({ name }) => !lost.some(({ chosen }) => chosen.name === name));
  target.sheet = { ...sheet, powersKnown };
  if (target.build) target.build.powersKnown = structuredClone(powersKnown);
  if (target.build) rebuild(table, target);
  table.changed(target);
  if (user && power.takes)
    table.rules.fire(spellCostDue, { table, creature: user, power, gp: 0, xp: 50 * sumBy(lost, ({ level }) => level) });
}

function cleanse({ table, user }: Use, target: Creature): void {
  const held = table.snapshot(target.effects).filter((effect) => {
    const binding = isOfKind(effect, 'charm') || isOfKind(effect, 'compulsion');
    return isOfKind(effect, 'curse') || (binding && (effect.spellLevel ?? 0) <= 6);
  });
  const effect = pick(table, user, `What is ${target.name} cleansed of?`, held, ({ name }) => name);
  if (!effect) return table.log?.('plain', `${target.name} is under no such compulsion.`);
  const dc = table.number(
    null,
    `${effect.name}: its original DC`,
    effect.eachTurn?.save?.dc ?? 10 + Math.floor(1.5 * (effect.spellLevel ?? 3)),
  );
  if (
    rollSave(table, target, 'will', dc, effect.name.toLowerCase(), saveTags(table, effect), [
      term(2, 'Aura alteration'),
    ])
  )
    endEffect(table, target, effect.id);
}

const LINKED = 'fate-linked';

/** It takes hold when the second of the two has failed its save. */
function linkFates(use: Use, target: Creature): void {
  const other = use.targets.find((each) => each !== target);
  if (!other) return use.table.log?.('cue', 'It needs two creatures.');
  const features = [{ id: LINKED, params: { choice: other.id, dc: use.dc() } }];
  // It outlasts death for a moment, so that the death is heard.
  leaveLasting(use, target, spanOf(use), { key: LINKED, tags: [LASTING], features });
}

function partnerOf({ table, creature }: TableContext, { choice = '' }: Params): Creature | undefined {
  const other = table.state.creatures[choice];
  return other && other.life !== 'dead' && paramsOf(effectWith(other, LINKED), LINKED).choice === creature.id
    ? other
    : undefined;
}

const linked = (params: Params) => [
  on(damaged, (taken) => {
    const { table, lethal, nonlethal } = taken;
    const other = partnerOf(taken, params);
    if (!other) return;
    loseHitPoints(table, other, lethal, 'a linked fate');
    other.nonlethal += nonlethal;
    settleLife(table, other);
    if (taken.creature.life === 'dead') mourn(taken, params);
  }),
  on(lifeChanged, (change) => {
    const { table, creature } = change;
    // Death by wounds is dealt with once the wounds have been shared.
    if (creature.life === 'dead' && hitPoints(table, creature) > 0) mourn(change, params);
  }),
];

function mourn(context: TableContext, params: Params): void {
  const { table, creature } = context;
  const [other, dc] = [partnerOf(context, params), Number(params.dc)];
  endEffects(table, creature, [LINKED]);
  if (other && !rollSave(table, other, 'fort', dc, 'a linked death'))
    gainNegativeLevels(table, other, 2, { source: 'Fate link', kind: 'drain', dc }, DAY);
  if (other) endEffects(table, other, [LINKED]);
}

export const mindScripts: Record<string, PowerScript['run']> = {
  apopsi,
  'cleanse-aura': cleanse,
  'link-fates': linkFates,
  'bestow-power'({ table }, target, { amount = 2 }) {
    const levels = sumBy(manifestersOf(table.stats(target)), ({ level }) => level);
    gainPoints(table, target, Math.min(amount, levels));
  },
};

function jam(choice: PowerChoice, { dc }: Params): void {
  const { table, creature, power } = choice;
  if (!creature || !isPsionic(power)) return;
  if (power.pool !== POWER_POINTS) return void (choice.power = { ...power, action: power.action ?? 'full-round' });
  if (
    rollSave(table, creature, 'will', Number(dc), 'catapsi', ['mind-affecting', 'psionic', 'spell-like', 'enchantment'])
  )
    return;
  const takes = (power.takes ?? 1) + 4;
  choice.lost =
    takes > Math.min(knownCasterLevel(table, creature, power) ?? 1, pointsLeft(table.stats(creature), creature));
  choice.power = { ...power, takes };
  table.log?.(
    'harm',
    choice.lost
      ? `With 4 more points, ${power.name.toLowerCase()} is beyond ${creature.name}, and fails.`
      : 'The static adds 4 power points.',
  );
}

const BREATHLESS = 'breathless';

function holdBreath(table: Table, creature: Creature): void {
  const { dc = 10, missed = 0, breathed, failed } = paramsOf(effectWith(creature, BREATHLESS), BREATHLESS);
  const hp = hitPoints(table, creature);
  if (breathed) return remember(table, creature, BREATHLESS, { breathed: 0, missed: 0, failed: 0 });
  if (hp < 0) return;
  if (failed && hp === 0) return loseHitPoints(table, creature, 1, 'want of air');
  const made = rollSave(table, creature, 'fort', Number(dc) + Number(missed), 'want of air');
  remember(table, creature, BREATHLESS, { missed: Number(missed) + 1, failed: Number(!made) });
  if (!made) loseHitPoints(table, creature, hp, 'want of air');
}

const freed =
  (id: string) =>
  ({ table, creature }: TableContext) => {
    const effect = effectWith(creature, id);
    if (effect) endEffect(table, creature, effect.id);
  };

/** Ends for the one that its manifester attacks. */
function noticed(table: Table, creature: Creature, by: Creature | null): void {
  if (by && effectWith(creature, 'clouded-mind')?.source === by.id) freed('clouded-mind')({ table, creature });
}

export const mindFeatures: FeatureDefinition[] = [
  { id: LINKED, name: 'Fate link', changes: linked },
  {
    id: 'catapsi',
    name: 'Catapsi',
    combine: (all) => all.slice(0, 1),
    changes: (params) => [stage(powerChosen, 'surcharge', (choice) => jam(choice, params))],
  },
  {
    id: BREATHLESS,
    name: 'Crisis of breath',
    changes: () => [
      spellAction(BREATHLESS, { label: 'Gasp for breath', cost: 'standard' }, ({ table }, bearer) =>
        remember(table, bearer, BREATHLESS, { breathed: 1 }),
      ),
      on(turnEnded, ({ table, creature }) => holdBreath(table, creature)),
    ],
  },
  {
    id: 'clouded-mind',
    name: 'Cloud mind',
    changes: () => [
      asOther(on(strikeResolved, ({ table, creature, target }) => noticed(table, target, creature))),
      stage(
        powerArriving,
        'answer',
        ({ table, creature, use }) => void (!isFriendly(use.power) && noticed(table, creature, use.user)),
      ),
    ],
  },
  {
    id: 'death-urge',
    name: 'Death urge',
    changes: () => [
      spellAction('death-urge', { label: 'Turn its weapon on itself', cost: 'full-round' }, ({ table }, bearer) => {
        const blows = singleBlows(table.stats(bearer)).filter(({ attack }) => attack.damage !== null);
        const blow =
          pick(table, bearer, 'With which weapon?', blows, ({ attack }) => attack.name) ??
          refuse(`${bearer.name} is unarmed.`);
        const swing = prepareSwing(table, bearer, bearer, blow);
        resolveSwing(Object.assign(swing, { automatic: true }), !swing.criticalProof);
      }),
    ],
  },
  {
    id: 'seemingly-disabled',
    name: 'Disable',
    parts: [{ kind: 'flag', flag: 'single-actions' }],
    changes: () => [
      on(damaged, freed('seemingly-disabled')),
      on(healed, freed('seemingly-disabled')),
      on(
        actionBegun,
        (action) =>
          void ((action.cost === 'standard' || action.cost === 'full-round') && freed('seemingly-disabled')(action)),
      ),
    ],
  },
];
