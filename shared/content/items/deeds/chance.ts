import { union } from 'es-toolkit';
import { timesUsed, markUsed } from '../../../model/item-uses';
import type { Power } from '../../../model/power';
import { takeItem } from '../../../rules/character/gear/belongings';
import { addCondition } from '../../../rules/creature/effects';
import { rollAbilityCheck, rollSkill } from '../../../rules/creature/statistics/skills';
import { catalogueOf } from '../../../rules/resolution/powers/repertoire';
import type { Doing } from '../../../rules/points/gear';
import { bringIn } from '../../../rules/resolution/powers/summoning';
import { beginUse } from '../../../rules/resolution/powers/use';
import { condition, damage, half, negates, summon } from '../../spells/notation';
import { doingInstead, percent, targetOf, type Deed } from './deed';

/** Counts a use that has no limit, and says how many came before it today. */
function earlierUses({ table, owned, use }: Doing): number {
  const before = timesUsed(owned, use.key, table.state.now);
  markUsed(owned, use, table.state.now);
  return before;
}

const hurtUser = (doing: Doing, outcome: Power['outcomes'][number]) =>
  doing.proceed({ key: doing.use.key, name: doing.item.name, outcomes: [outcome] }, [doing.creature]);

type Wonder =
  | string
  | [spell: string, level: number, dc?: number, casterLevel?: number, onWielder?: true]
  | (Pick<Power, 'name' | 'outcomes' | 'save' | 'affects'> & { onWielderToo?: true });

// prettier-ignore
const WONDERS: [upTo: number, Wonder][] = [
  [5, ['Slow', 3, 15]], [10, ['Faerie fire', 1]], [15, 'The wielder believes for a round in the result of a second roll.'], [20, { name: 'A windstorm', affects: 'size < 1', save: { ...negates('fort'), dc: 14 }, outcomes: [condition('prone')] }], [25, 'The wielder reads the target’s thoughts for 1d4 rounds.'],
  [30, ['Stinking cloud', 3, 15]], [33, 'Heavy rain falls within 60 feet for a round.'], [36, 'An animal appears: a rhinoceros (01–25), an elephant (26–50) or a mouse.'], [46, ['Lightning bolt', 3, 15, 6]],
  [49, { name: 'Butterflies', onWielderToo: true, save: { ...negates('ref'), dc: 14 }, outcomes: [condition('blinded', '2')] }], [53, ['Enlarge person', 1, 13]], [58, 'A hemisphere of darkness 30 feet across falls 30 feet away.'],
  [62, 'Grass springs up over 160 square feet.'], [65, 'An object of up to 1,000 pounds turns ethereal.'], [69, 'The wielder shrinks to a twelfth.'], [79, { name: 'Fireball', save: { ...half('ref'), dc: 15 }, outcomes: [damage('6d6', 'fire')] }],
  [84, ['Invisibility', 2, undefined, 10, true]], [87, 'The target sprouts leaves for a day.'], [90, { name: 'A stream of gems', outcomes: [damage('5d4', 'bludgeoning')] }],
  [95, { name: 'Shimmering colors', save: { ...negates('fort'), dc: 15 }, outcomes: [condition('blinded', '1d6')] }], [97, 'The wielder or the target turns blue, green or purple for good.'], [100, ['Flesh to stone', 6, 18]],
];

function wonder(doing: Doing): void {
  const { table, creature, targets } = doing;
  const roll = percent(doing);
  const [, result = ''] = WONDERS.find(([upTo]) => roll <= upTo) ?? [];
  table.log?.(
    'cue',
    `The rod rolls ${roll}: ${typeof result === 'string' ? result : `${Array.isArray(result) ? result[0] : result.name}.`}`,
  );
  if (typeof result === 'string') return;
  if (!Array.isArray(result)) {
    const { onWielderToo, ...own } = result;
    const power = doingInstead(doing, own.outcomes, { ...own, area: { shape: 'radius', feet: 20 } });
    return doing.proceed(power, onWielderToo ? union(targets, [creature]) : targets);
  }
  const [name, level, dc, casterLevel = 10, onWielder] = result;
  const spell = catalogueOf(table.stats(creature)).listedSpell({ name, level, dc });
  doing.proceed(
    { ...spell, origin: 'item', casterLevel },
    onWielder ? [creature] : spell.area ? targets : targets.slice(0, 1),
  );
}

export const chanceDeeds: Record<string, Deed> = {
  wonder,
  overuse(doing) {
    const {
      table,
      creature,
      item,
      params: { dice },
    } = doing;
    const chance = 20 * earlierUses(doing);
    if (chance === 0 || percent(doing) > chance) return doing.proceed();
    table.log?.('harm', `“${item.name}” is destroyed.`);
    takeItem(table, creature, item, 1);
    if (dice) hurtUser(doing, damage(dice));
  },
  tiring(doing) {
    if (earlierUses(doing) >= (doing.params.amount ?? 0))
      hurtUser(doing, { kind: 'ability', ability: 'con', amount: '1' });
  },
  'once-a-day'(doing) {
    if (earlierUses(doing) > 0)
      doing.table.choose(doing.creature, `“${doing.item.name}” has done that today.`, { anyway: 'Go ahead anyway' });
    doing.proceed();
  },
  perform(doing) {
    if (rollSkill(doing.table, doing.creature, `perform (${doing.params.choice})`, doing.params.amount).made)
      doing.proceed();
  },
  steer(doing) {
    if (!rollAbilityCheck(doing.table, doing.creature, 'int', doing.params.amount).made)
      doing.table.log?.(
        'cue',
        `The travelers land ${percent(doing) <= 60 ? 'at a random spot on that plane' : 'on a random plane'}.`,
      );
    doing.proceed();
  },
  recoil(doing) {
    if (!rollAbilityCheck(doing.table, doing.creature, 'str', doing.params.amount).made)
      addCondition(doing.table, doing.creature, 'prone', null);
    doing.proceed();
  },
  /** `choice` lists the top of each range on d%, perhaps some dice, and a creature. */
  'draw-creature'(doing) {
    const roll = percent(doing);
    const rows = Array.from(`${doing.params.choice}`.matchAll(/(\d+) (?:(\d+d\d+) )?([^,]+)/g));
    const [, , count, creature = ''] = rows.find(([, upTo]) => roll <= Number(upTo)) ?? [];
    doing.proceed(doingInstead(doing, [summon([{ creature, count }], `${doing.params.amount ?? 600}`)]), []);
  },
  efreeti(doing) {
    const roll = percent(doing);
    if (roll > 10 && roll <= 90) return doing.proceed();
    doing.table.log?.(
      'cue',
      `The efreeti ${roll <= 10 ? 'is mad and attacks' : 'grants three wishes'}, and is then gone for good.`,
    );
    doing.owned.activations = [];
  },
  double(doing) {
    const { table, creature, use } = doing;
    const target = targetOf(doing);
    const seed = {
      name: `Double of ${target.name}`.slice(0, 200),
      sheet: structuredClone(table.snapshot(target).sheet),
    };
    for (const double of bringIn(beginUse(table, creature, use.power, []), seed, 1))
      double.side = target.side === 'party' ? 'foe' : 'party';
  },
};
