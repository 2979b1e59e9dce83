import { defineHouseRule } from '../../engine/house-rule';
import { add, stage } from '../../engine/points';
import { integer, row } from '../../engine/settings';
import { term } from '../../engine/stacking';
import type { Creature } from '../../model/creature';
import type { Item } from '../../model/item';
import { modifying } from '../../model/passive-features';
import { contentInForce } from '../../rules/points/building';
import { itemInForce } from '../../rules/points/gear';
import { rollSave } from '../../rules/creature/statistics/checks';
import { statistic } from '../../rules/points/statistics';
import { criticalResult } from '../../rules/points/rolls';

const HELMETS = ['Small helmet', 'Full helm'];
const STOCK = ['small-helmet', 'full-helm'];
const MUFFLED = [['listen'], ['listen', 'search', 'spot']];

/** Its place in `HELMETS`, or −1 for a bare head. */
const wornBy = ({ gear }: Creature) =>
  STOCK.findIndex((helmet) => gear?.some(({ stock, equipped }) => equipped && stock === helmet));

export const helmets = defineHouseRule({
  id: 'helmets',
  title: 'Helmets',
  kind: 'auto',
  presets: ['high-stakes'],
  book: 'A helmet is part of a suit of armor, and has no figures of its own.',
  says: ({ bonus, dc, reflex }) =>
    `Armor comes without a helmet. A small helmet adds ${bonus[0]} to AC and a full helm ${bonus[1]}, on top of armor, though their enhancement does not add to the armor’s. They dull the senses and hinder arcane spells. A critical result to the head is rolled again on a DC ${dc} Reflex save, at +${reflex[1]} in a full helm.`,
  ruling: 'The head results are 15, 16, 18 and 20. The second roll stands.',
  settings: {
    bonus: row('Bonus to AC', HELMETS, [1, 2]),
    checkPenalty: row('Armor check penalty', HELMETS, [0, 2]),
    senses: row('Penalty on Listen, and in a full helm on Spot and Search', HELMETS, [4, 8]),
    spellFailure: row('Arcane spell failure (%)', HELMETS, [20, 60]),
    weight: row('Weight (lb.)', HELMETS, [4, 8]),
    reflex: row('Bonus on the Reflex save', HELMETS, [0, 4]),
    dc: integer('Reflex DC against a head result', 15),
  },
  changes(settings) {
    const figures = (grade: number): Pick<Item, 'armor' | 'weight'> => ({
      weight: Math.abs(settings.weight[grade] ?? 0),
      armor: {
        class: 'helmet',
        bonus: Math.max(0, settings.bonus[grade] ?? 0),
        checkPenalty: Math.abs(settings.checkPenalty[grade] ?? 0),
        spellFailure: Math.min(100, Math.abs(settings.spellFailure[grade] ?? 0)),
      },
    });
    return [
      stage(contentInForce, 'add', ({ content }) =>
        content.items.add(
          HELMETS.map((name, grade) => ({ name, stock: STOCK[grade], kind: 'armor', slot: 'head', ...figures(grade) })),
        ),
      ),
      stage(itemInForce, 'replace', (context) => {
        const { item } = context;
        const grade = STOCK.indexOf(item.stock ?? '');
        const amount = -Math.abs(settings.senses[grade] ?? 0);
        const muffled = MUFFLED[grade]?.map((skill) => ({ stat: 'skills' as const, amount, when: [skill] }));
        if (muffled)
          context.item = { ...item, ...figures(grade), features: [...(item.features ?? []), modifying(muffled)] };
      }),
      add(statistic.ref, ({ creature, situation }) => {
        const amount = situation('head critical') && settings.reflex[wornBy(creature)];
        return amount ? term(amount, HELMETS[wornBy(creature)] ?? '') : null;
      }),
      stage(criticalResult, 'protection', (result) => {
        const { table, creature, part, rerolls } = result;
        if (!part || rerolls > 0 || wornBy(creature) < 0) return;
        result.reroll = rollSave(table, creature, 'ref', settings.dc, `a blow to the ${part}`, ['head critical']);
      }),
    ];
  },
});
