import fc from 'fast-check';
import { monsters } from '#shared/content/monsters';
import { houseRules } from '#shared/house-rules/registry';
import { conditionIds, damageTypes, roles } from '#shared/model/vocabulary';
import { DAY, HOUR } from '#shared/model/time';

const pick = (list, number) => list[number % Math.max(1, list.length)];

/** Each move turns three numbers into a request that makes sense, more or less, in the campaign as it stands. */
const moves = {
  next: ({ app }) => app.run(app.campaign.fight?.started ? 'fight.next' : 'fight.start'),
  attack: async ({ app, one, other, n }) => {
    const { switches } = await app.request('offers', { creature: one.id });
    const chosen = n % 2 ? { [pick(switches, n >> 1)?.id ?? 'none']: 1 } : {};
    return app.run('attack.full', {
      creature: one.id,
      target: other.id,
      routine: n % Math.max(1, one.fullAttacks.length),
      switches: chosen,
    });
  },
  act: async ({ app, one, other, n }) => {
    const { actions } = await app.request('offers', { creature: one.id });
    return app.run('creature.act', { creature: one.id, action: pick(actions, n)?.id ?? 'none', targets: [other.id] });
  },
  power: ({ app, one, other, n }) =>
    app.run('power.use', { creature: one.id, power: pick(one.sheet.powers, n), targets: [other.id] }),
  damage: ({ app, one, n }) =>
    app.run('hp.damage', {
      creatures: [one.id],
      amount: `${n % 60}`,
      damageType: pick(damageTypes, n),
      nonlethal: n % 7 === 0,
    }),
  heal: ({ app, one, n }) => app.run('hp.heal', { creatures: [one.id], amount: `${n % 20}` }),
  condition: ({ app, one, n }) =>
    app.run('effect.condition', { creatures: [one.id], condition: pick(conditionIds, n), rounds: 1 + (n % 3) }),
  drain: ({ app, one, n }) => app.run('drain.add', { creature: one.id, count: 1 + (n % 2), dc: 14, source: 'a wight' }),
  raise: ({ app, one }) => app.run('life.return', { creature: one.id, spell: 'raise-dead', casterLevel: 20 }),
  reinforce: ({ app, n }) => {
    const { name, sheet } = pick(monsters, n);
    return app.run('fight.add', { name, sheet, count: 1 + (n % 2), hidden: n % 5 === 0 });
  },
  remove: ({ app, one }) => app.run('fight.remove', { creatures: [one.id] }),
  rejoin: ({ app }) => app.run('fight.addParty'),
  wait: ({ app, n }) => app.run('clock.advance', { rounds: pick([3, HOUR, DAY], n) }),
  resume: ({ app }) => app.run('fight.resume', { fight: app.campaign.paused[0]?.id ?? 'none' }),
  rule: ({ app, n }) => app.run('rules.set', { rules: { [pick(houseRules, n).id]: { on: n % 3 > 0 } } }),
  reroll: ({ app }) => app.request('amend', { dice: { [Object.keys(app.campaign.last?.answers ?? {})[0]]: null } }),
  undo: ({ app }) => app.request('undo'),
  redo: ({ app }) => app.request('redo'),
};
const often = ['next', 'next', 'next', 'next', 'attack', 'attack', 'attack', 'act', 'act', 'act', 'damage', 'power'];

const number = fc.noBias(fc.nat(9999));
export const anyMoves = (length) =>
  fc.array(fc.tuple(fc.noBias(fc.constantFrom(...Object.keys(moves), ...often)), number, number, number), {
    minLength: length / 2,
    maxLength: length,
    size: 'max',
  });

/** Rules to switch on in turn, each for some kinds of creature. A later one takes its slots from an earlier one. */
export const anyRules = fc.array(
  fc.tuple(
    fc.noBias(fc.constantFrom(...houseRules.map(({ id }) => id))),
    fc.oneof(fc.constant([...roles]), fc.subarray([...roles], { minLength: 1 })),
  ),
  { maxLength: 40, size: 'max' },
);

export async function setUp(app, rules) {
  await app.request('createSample');
  for (const [id, scope] of rules) await app.run('rules.set', { rules: { [id]: { on: true, scope } } });
  await settle(app, 0, () => app.run('fight.start'));
}

/** Does something and answers what it asks. A refusal is fine; an error in the app, or a result that no file holds, is not. */
async function settle(app, n, act) {
  try {
    await act();
    for (let asked = 0; app.campaign.waiting; asked++) {
      if (asked > 500) throw new Error(`“${app.campaign.waiting.label}” is asked for ever`);
      await app.answer(
        ...app.campaign.waiting.asks.map((ask) => (ask.kind === 'choice' ? pick(ask.options, n).id : null)),
      );
    }
  } catch (error) {
    if (!error.refused || error.message.includes('file can hold')) throw error;
    if (app.campaign.waiting) await app.request('cancel');
  }
}

export function playMove(app, [kind, first, second, n]) {
  const creatures = Object.values(app.campaign.creatures);
  return settle(app, n, () => moves[kind]({ app, one: pick(creatures, first), other: pick(creatures, second), n }));
}

/** Ids that are the same on every run, so that a campaign's dice are too. */
export function countedIds(seed) {
  let next = seed;
  return () => `${(next++).toString(16).padStart(8, '0')}-test`;
}
