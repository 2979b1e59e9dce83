import { on, stage, type Change } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import { adjusted, stack, term } from '../../engine/stacking';
import { signed } from '../../model/words';
import { singleBlow } from '../../rules/resolution/attacks/blows';
import { strikeAt } from '../../rules/resolution/attacks/strike';
import { takeAction } from '../../rules/fight/acting';
import { aboutToBleed, type TableContext } from '../../rules/points/injury';
import { stabilize } from '../../rules/creature/injury/dying';
import { heal } from '../../rules/creature/injury/healing';
import { hitPoints } from '../../rules/creature/injury/thresholds';
import { d20Rolled, type D20Roll } from '../../rules/points/statistics';
import { maxHp } from '../../rules/creature/statistics/numbers';
import { canSpend, canSpendAwake, ledger, offerPoint, offerUse, spend } from './action-point-pool';

/** A full round's effort that heals, and that being disabled or unconscious does not bar. */
function rally(context: TableContext, name: string, amount: number): void {
  const { table, creature } = context;
  const recover = () => {
    const { wounds } = creature;
    spend(context, name.toLowerCase());
    heal(table, creature, stack([term(amount, name)]), false);
    if (creature.wounds === wounds) refuse(`${name} would not heal ${creature.name}, so the point is kept.`);
  };
  if (creature.life !== 'up' || table.stats(creature).is('unconscious')) recover();
  else takeAction(table, creature, 'full-round', recover);
}

export const gettingUp = (settings: Record<'winds' | 'windPercent' | 'wakeFrom' | 'wakeTo', number>): Change[] => [
  offerUse({
    id: 'second-wind',
    label: 'Second wind',
    summary: `A full round: heals ${settings.windPercent}% of maximum hit points.`,
    evenUnconscious: true,
    when: ({ creature }) => creature.wounds > 0 && ledger.of(creature).winds < settings.winds,
    run(context) {
      const { table, creature } = context;
      ledger.set(table, creature, { winds: ledger.of(creature).winds + 1 });
      rally(context, 'Second wind', Math.floor((maxHp(table.stats(creature)).total * settings.windPercent) / 100));
    },
  }),
  offerUse({
    id: 'regain-consciousness',
    label: 'Regain consciousness',
    summary: `A full round: gets up with ${settings.wakeTo} hp.`,
    evenUnconscious: true,
    when: ({ table, creature }) => creature.stable !== null && hitPoints(table, creature) <= -settings.wakeFrom,
    run: (context) =>
      rally(context, 'Regaining consciousness', settings.wakeTo - hitPoints(context.table, context.creature)),
  }),
  offerUse({
    id: 'stabilize-by-point',
    label: 'Stabilize',
    summary: 'Becomes stable with no roll.',
    evenUnconscious: true,
    when: ({ creature }) => creature.life === 'dying',
    run(context) {
      spend(context, 'becoming stable');
      stabilize(context.table, context.creature, false);
    },
  }),
  on(aboutToBleed, (context) => {
    if (canSpend(context) && offerPoint(context, 'Become stable for an action point, with no roll?', 'becoming stable'))
      stabilize(context.table, context.creature, false);
  }),
];

function chooseAttack({ table, creature }: TableContext): number {
  const { attacks } = table.stats(creature).sheet;
  if (attacks.length === 1) return 0;
  const options = Object.fromEntries(attacks.map(({ name }, index) => [`attack-${index}`, name]));
  return Object.keys(options).indexOf(table.choose(creature, 'Which attack?', options));
}

export const extraAttack = offerUse({
  id: 'extra-attack',
  label: 'Extra attack',
  summary: 'One more attack this round, at the full bonus.',
  targets: 'one',
  when: ({ stats }) => stats.sheet.attacks.length > 0,
  run({ table, creature, targets: [target] }) {
    if (!target || target === creature) refuse('Select whom the extra attack is aimed at.');
    const blow = singleBlow(table.stats(creature), chooseAttack({ table, creature }));
    takeAction(table, creature, 'free', () => {
      spend({ table, creature }, 'an extra attack');
      strikeAt(table, creature, target, blow, {});
    });
  },
});

/** No bonus saves a natural 1 on an attack or a save, and a natural 20 there needs none. */
function couldTurn({ kind, natural, result, needs }: D20Roll, bonus: number): boolean {
  if (needs === null || result.total >= needs || result.total + bonus < needs) return false;
  return kind === 'check' || (natural !== 1 && natural !== 20);
}

export const extraEffort = (bonus: number): Change[] => [
  stage(d20Rolled, 'bonus', (roll) => {
    if (!couldTurn(roll, bonus) || roll.table.secret || !canSpendAwake(roll)) return;
    const { table, label, result, needs } = roll;
    const question = `${label}: ${result.total} falls ${Number(needs) - result.total} short. Add ${bonus} for an action point?`;
    if (offerPoint(roll, question, 'extra effort'))
      roll.result = adjusted(result, result.total + bonus, 'Extra effort', table.rule);
  }),
  offerUse({
    id: 'extra-effort',
    label: `Extra effort (${signed(bonus)})`,
    summary: 'For a roll that the DM judges. Where the app knows the DC, it asks by itself.',
    run(context) {
      spend(context, 'extra effort');
      context.table.log?.('cue', `Add ${bonus} to ${context.creature.name}’s roll.`);
    },
  }),
];
