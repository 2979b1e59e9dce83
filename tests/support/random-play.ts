import fc from 'fast-check';
import { monsters } from '#shared/content/monsters';
import { sampleTraps } from '#shared/content/traps/samples';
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

const answer = (app, n) =>
  app.answer(...app.campaign.waiting.asks.map((ask) => (ask.kind === 'choice' ? pick(ask.options, n).id : null)));

const nobody = { id: 'none', sheet: { powers: [] }, fullAttacks: [] };
const member = (app, n) => pick(app.campaign.party, n) ?? 'none';
const kept = (list, n) => pick(list ?? [], n)?.creature.id ?? 'none';
const ownRace = 'Fenfolk';

/** What is done to the order, the roster and the campaign as a whole. Each is one step at most. */
const campaignMoves = {
  answer: ({ app, n }) => app.campaign.waiting && answer(app, n),
  async amendEarlier({ app, n }) {
    const recent = Object.values(app.campaign.log).slice(-6);
    const { seq = 0 } = pick(recent, n) ?? {};
    const { answers } = await app.request('amendable', { seq });
    return app.request('amend', { seq, dice: { [Object.keys(answers)[0]]: null } });
  },
  drag: ({ app, one, other, n }) => app.run('fight.move', { creature: one.id, before: n % 5 ? other.id : null }),
  recount: ({ app, one, n }) => app.run('fight.initiative', { creature: one.id, initiative: n % 25 }),
  group: ({ app, one, other, n }) => app.run('fight.group', { creatures: [one.id, other.id], together: n % 4 > 0 }),
  delay: ({ app, n }) => app.run(n % 2 ? 'fight.delay' : 'fight.ready'),
  stepIn: ({ app, n }) => {
    const { order = [], combatants } = app.campaign.fight ?? {};
    const waiting = order.filter((id) => combatants[id].waiting);
    return app.run('fight.stepIn', { creature: pick(waiting, n) ?? 'none', before: pick([undefined, true, false], n) });
  },
  stranger: ({ app, n }) =>
    app.run('fight.add', { name: `Secret ${n}`, sheet: pick(monsters, n).sheet, count: 1 + (n % 2), hidden: true }),
  alias: ({ app, one, n }) => app.run('fight.alias', { creature: one.id, alias: pick(['Shape', 'Old man', null], n) }),
  hide: ({ app, one, n }) => app.run('fight.hide', { creatures: [one.id], hidden: n % 2 === 0 }),
  pause: ({ app, n }) =>
    app.campaign.fight && n % 3 > 0
      ? app.run('fight.pause')
      : app.run('fight.resume', { fight: pick(app.campaign.paused, n)?.id ?? 'none' }),
  kill: ({ app, n }) => app.run('life.kill', { creature: member(app, n) }),
  bury: ({ app }) =>
    app.run('memorial.add', { creature: app.campaign.party.find((id) => app.campaign.creatures[id].death) ?? 'none' }),
  recall: ({ app, n }) => app.run('memorial.recall', { creature: kept(app.campaign.memorial, n) }),
  retire: ({ app, n }) => app.run(n % 4 ? 'party.retire' : 'party.remove', { creature: member(app, n >> 2) }),
  unretire: ({ app, n }) => app.run('party.rejoin', { creature: kept(app.campaign.retired, n) }),
  author: ({ app, n }) =>
    app.run('content.put', { content: { races: [{ name: ownRace, adjustments: { con: n % 5 } }] } }),
  build: ({ app, n }) => {
    if (!app.campaign.content?.races?.length) return;
    const build = { race: ownRace, levels: [{ className: 'Fighter' }] };
    return app.run('build.create', { name: `Reed ${n}`, build, allow: true });
  },
  unauthor: ({ app }) => app.run('content.remove', { kind: 'races', name: ownRace }),
  switchCampaign: ({ app, n }) =>
    app.view.campaigns.length < 2
      ? app.request('createSample')
      : app.request('openCampaign', { id: pick(app.view.campaigns, n).id }),
};
const oftenInCampaigns = [
  ...Array(12).fill('next'),
  'delay',
  'delay',
  'stepIn',
  'stepIn',
  'stepIn',
  'drag',
  'resume',
  'amendEarlier',
];
export const campaignKinds = [...Object.keys({ ...moves, ...campaignMoves }), ...oftenInCampaigns];

const trapIn = (app, n) => pick(app.campaign.traps ?? [], n)?.id ?? 'none';

/** What the players must learn nothing from. */
const secretMoves = {
  layTrap: ({ app, n }) => app.run('trap.place', { trap: pick(sampleTraps(), n).trap }),
  search: ({ app, n }) => app.run('trap.search', { id: trapIn(app, n), creatures: [member(app, n)] }),
  rollTable: ({ app }) =>
    app.run('table.roll', {
      tables: [{ id: 't', name: 'Fen', die: 2, rows: [{ from: 1, to: 2, parts: [{ text: 'A hag' }] }] }],
    }),
};
export const secretKinds = Object.keys(secretMoves);

/** What is done between fights. */
const downtimeMoves = {
  end: ({ app }) => app.run('fight.end'),
  spring: ({ app, n }) => app.run('trap.spring', { id: trapIn(app, n), targets: [member(app, n)] }),
  hoard: ({ app, n }) => app.run('treasure.roll', { level: 1 + (n % 16), from: `Secret ${n}` }),
  loot: ({ app, n }) => app.run(n % 2 ? 'spoils.roll' : 'spoils.loot', { all: true }),
  give: ({ app, n }) =>
    app.run('stash.give', { id: pick(app.campaign.stash ?? [], n)?.id ?? 'none', creature: member(app, n) }),
  travel: ({ app }) =>
    app.run(app.campaign.journey && app.campaign.journey.halt?.kind !== 'ended' ? 'travel.resume' : 'travel.begin'),
};
export const downtimeKinds = Object.keys(downtimeMoves);

const number = fc.noBias(fc.nat(9999));
export const anyMoves = (length, kinds = [...Object.keys(moves), ...often]) =>
  fc.array(fc.tuple(fc.noBias(fc.constantFrom(...kinds)), number, number, number), {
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
async function settle(app, n, act, leaveOpen = false) {
  try {
    await act();
    for (let asked = 0; app.campaign.waiting && !leaveOpen; asked++) {
      if (asked > 500) throw new Error(`“${app.campaign.waiting.label}” is asked for ever`);
      await answer(app, n);
    }
  } catch (error) {
    if (!error.refused || /file can hold|campaign damaged/.test(error.message)) throw error;
    if (app.campaign.waiting && !leaveOpen) await app.request('cancel');
  }
}

export function playMove(app, [kind, first, second, n], leaveOpen = false) {
  const creatures = Object.values(app.campaign.creatures);
  const context = { app, one: pick(creatures, first) ?? nobody, other: pick(creatures, second) ?? nobody, n };
  return settle(
    app,
    n,
    () => ({ ...moves, ...campaignMoves, ...secretMoves, ...downtimeMoves })[kind](context),
    leaveOpen,
  );
}

/** Ids that are the same on every run, so that a campaign's dice are too. */
export function countedIds(seed) {
  let next = seed;
  return () => `${(next++).toString(16).padStart(8, '0')}-test`;
}
