import { isEqual, omit } from 'es-toolkit';
import { metamagic, withMetamagic, type Metamagic } from '../../content/feats/metamagic';
import { stage, type Change } from '../../engine/points';
import type { Power } from '../../model/power';
import { metamagicFeats } from '../../model/vocabulary';
import { listed, plural } from '../../model/words';
import type { TableContext } from '../../rules/points/injury';
import { metamagicKnown, runningShort, powerPrepared } from '../../rules/points/powers';
import type { Stats } from '../../rules/creature/statistics/stats';
import { canSpendAwake, offerPoint, offerUse, pointsLeft, spend } from './action-point-pool';

const featName = (feat: Metamagic) => metamagic[feat].name;

const affordable = (stats: Stats, points: number, price: number) =>
  metamagicFeats.filter(
    (feat) =>
      metamagic[feat].levels * price <= points &&
      stats.rules.list(metamagicKnown, stats).some(({ item }) => item === feat),
  );

/** A feat applies once to a spell, and one that strengthens it needs dice to strengthen. */
function isWasted(feat: Metamagic, power: Power): boolean {
  if (feat !== 'heighten' && power.metamagic?.includes(feat)) return true;
  if ((feat !== 'empower' && feat !== 'maximize') || power.outcomes.length === 0) return false;
  return isEqual(omit(withMetamagic(power, [feat]), ['metamagic']), omit(power, ['metamagic']));
}

/** Asks for one feat after another. Together they are a single use. */
function buyMetamagic(context: TableContext, price: number, power?: Power): Metamagic[] {
  const { table, creature } = context;
  const spell = power?.name.toLowerCase() ?? 'a spell';
  const stats = table.stats(creature);
  const chosen: Metamagic[] = [];
  let cost = 0;
  for (;;) {
    const open = affordable(stats, pointsLeft(stats) - cost, price).filter(
      (feat) => (feat === 'heighten' || !chosen.includes(feat)) && !(power && isWasted(feat, power)),
    );
    if (open.length === 0) break;
    const labels = open.map((feat) => [feat, `${featName(feat)} (${plural(metamagic[feat].levels * price, 'point')})`]);
    const question = `${chosen.length > 0 ? 'More metamagic' : 'Metamagic'} on ${spell} for action points?`;
    const feat = table.choose<Metamagic | 'no'>(creature, question, { no: 'No', ...Object.fromEntries(labels) });
    if (feat === 'no') break;
    chosen.push(feat);
    cost += metamagic[feat].levels * price;
  }
  if (cost > 0) spend(context, `${listed([...new Set(chosen)].map(featName))} for ${spell}`, cost);
  return chosen;
}

export const metamagicByPoints = (price: number): Change[] => [
  stage(powerPrepared, 'power', (use) => {
    const { table, creature, power } = use;
    if (!creature || power.origin !== 'spell' || !canSpendAwake({ table, creature })) return;
    const feats = buyMetamagic({ table, creature }, price, power);
    if (feats.length > 0) use.power = withMetamagic(power, feats);
  }),
  offerUse({
    id: 'metamagic-by-points',
    label: 'Metamagic',
    summary: 'For a spell cast at the table. When the app casts one, it asks by itself.',
    when: ({ stats }) => affordable(stats, pointsLeft(stats), price).length > 0,
    run: (context) => void buyMetamagic(context, price),
  }),
];

export function extraUses(pricePerLevel: number): Change[] {
  const priceOf = (level: number) => Math.max(1, level) * pricePerLevel;
  return [
    stage(runningShort, 'supply', (need) => {
      const { table, creature, power, slot } = need;
      if (need.supplied || power.origin === 'potion' || power.origin === 'item' || !canSpendAwake(need)) return;
      const price = slot === null ? 1 : priceOf(slot);
      const name = power.name.toLowerCase();
      if (price > pointsLeft(table.stats(creature))) return;
      const question = `No ${name} is left today. Have one more for ${plural(price, 'action point')}?`;
      need.supplied = offerPoint(need, question, `an extra ${name}`, price);
    }),
    offerUse({
      id: 'extra-ability',
      label: 'Extra ability use',
      summary: 'For a class ability counted on paper. Where the app counts the uses, it asks when they run out.',
      run: (context) => spend(context, 'one more use of a class ability'),
    }),
    offerUse({
      id: 'extra-spell',
      label: 'Extra spell',
      summary: 'For a caster whose slots are counted on paper.',
      when: ({ stats: { sheet } }) => sheet.casterLevel > 0 && sheet.spellcasting.length === 0,
      run(context) {
        const level = context.table.number(context.creature, 'The extra spell’s level', 1, { max: 9 });
        spend(context, `an extra spell of level ${level}`, priceOf(level));
      },
    }),
  ];
}
