import type { Chapter } from '../../engine/house-rule';
import { offer, on } from '../../engine/points';
import { creatureChanged, type Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { experienceFor } from '../../model/tables/progressions';
import { sentenceCase, withArticle } from '../../model/words';
import { award } from '../../rules/character/experience/awards';
import { characterLevel } from '../../rules/character/experience/character-level';
import { setXp } from '../../rules/character/experience/progress';
import { unschedule } from '../../rules/creature/agenda';
import { companionsOf, masterOf } from '../../rules/creature/companions';
import { levelGained, xpAwarded } from '../../rules/points/experience';
import { lifeChanged, type TableContext } from '../../rules/points/injury';
import { actions, badges, type Action } from '../../rules/points/offers';
import { callIn, LEAVING, sendHome } from './calling';
import { follow, levelFor } from './following';
import { companionKinds, kindOf, type CompanionKind } from './kinds';
import { choosePicks, unchosen } from './picks';
import { endSharedSpells, handOverCharge } from './sharing';
import { release, sufferLoss, takeCompanion, WAITING } from './taking';

const group = 'Companions';

const living = (table: Table, master: Creature, { id }: CompanionKind) =>
  companionsOf(table, master).find(({ bond, life }) => bond?.kind === id && life !== 'dead');

const mastersActions = (kind: CompanionKind): Action[] => [
  {
    id: `take-${kind.id}`,
    label: `Choose ${withArticle(kind.name)}`,
    group,
    when: ({ table, creature, stats }) =>
      stats.features.has(kind.feature) && table.state.party.includes(creature.id) && !living(table, creature, kind),
    run: ({ table, creature }) => takeCompanion(table, creature, kind),
  },
  ...(kind.stays
    ? [
        {
          id: `call-${kind.id}`,
          label: `Call the ${kind.name}`,
          group,
          summary: 'A full-round action, once a day. It comes in full health.',
          when: ({ table, creature }: TableContext) => !!creature.companions && !!living(table, creature, kind)?.absent,
          run: ({ table, creature }: TableContext) =>
            callIn(table, creature, living(table, creature, kind) as Creature, kind),
        },
      ]
    : []),
];

interface Bonded extends TableContext {
  master: Creature;
  kind: CompanionKind;
}

function bonded({ table, creature }: TableContext): Bonded | undefined {
  const [master, kind] = [masterOf(table, creature), creature.bond && kindOf(creature.bond)];
  return master && kind && creature.life !== 'dead' ? { table, creature, master, kind } : undefined;
}

const own = (id: string, label: string, when: (it: Bonded) => unknown, run: (it: Bonded) => void): Action => ({
  id,
  label,
  group,
  when(context) {
    const it = bonded(context);
    return !!it && !!when(it);
  },
  run: (context) => run(bonded(context) as Bonded),
});

function setApart({ table, creature, master }: Bonded, apart: boolean): void {
  if (creature.bond) creature.bond.apart = apart;
  table.changed(creature);
  table.log?.('plain', `${creature.name} ${apart ? 'goes out of' : 'comes within'} ${master.name}’s reach.`);
  if (apart) endSharedSpells(table, master, creature);
}

const companionsActions: Action[] = [
  own(
    'companion-advances',
    'Choose what its Hit Dice bring',
    ({ table, creature }) => unchosen(table.snapshot(creature)),
    ({ table, creature }) => choosePicks(table, creature),
  ),
  own(
    'companion-leaves-reach',
    'Go out of its master’s reach',
    ({ creature, kind }) => kind.sharesSpells && !creature.bond?.apart,
    (it) => setApart(it, true),
  ),
  own(
    'companion-comes-near',
    'Come within its master’s reach',
    ({ creature }) => creature.bond?.apart,
    (it) => setApart(it, false),
  ),
  own(
    'companion-takes-charge',
    'Carry its master’s touch spell',
    ({ table, creature, master, kind }) =>
      !creature.bond?.apart &&
      levelFor(table.stats(master), kind) >= (kind.deliversFrom ?? Infinity) &&
      master.effects.some(({ charge }) => charge),
    ({ table, creature, master }) => handOverCharge(table, master, creature),
  ),
  own(
    'companion-goes-home',
    'Dismiss it until it is next called',
    ({ creature, kind }) => kind.stays && !creature.absent,
    ({ table, creature }) => sendHome(table, creature),
  ),
  {
    id: 'companion-released',
    label: 'Release it from service',
    group,
    when: ({ creature }) => !!creature.bond,
    run: ({ table, creature }) => release(table, creature),
  },
];

/** A cohort earns in proportion to its level, and stops just short of a level one below its leader's. */
function shareAward({ table, creature: leader, amount, reason }: TableContext & { amount: number; reason: string }) {
  for (const cohort of companionsOf(table, leader)) {
    if (!cohort.bond || !kindOf(cohort.bond)?.earns || cohort.life === 'dead') continue;
    const [level, leaders] = [characterLevel(cohort.sheet), characterLevel(leader.sheet)];
    const most = Math.max(cohort.xp, experienceFor(Math.max(level + 1, leaders - 1)) - 1);
    award(table, cohort, Math.floor((amount * level) / leaders), reason);
    if (cohort.xp <= most) continue;
    setXp(table, cohort, most, 'A cohort stays two levels behind');
    table.log?.('plain', `${cohort.name} must stay two levels behind ${leader.name}, and stops just short.`);
  }
}

export const companions: Chapter = {
  changes: [
    ...[...companionKinds.flatMap(mastersActions), ...companionsActions].map((action) => offer(actions, action)),
    offer(badges, ({ creature: { bond } }) => (bond ? sentenceCase(kindOf(bond)?.name ?? 'companion') : null)),
    offer(badges, ({ creature }) => (creature.bond && unchosen(creature) ? `To choose: ${unchosen(creature)}` : null)),
    on(creatureChanged, ({ table, creature }) => {
      if (creature.companions) follow(table, creature);
      const master = creature.bond && masterOf(table, creature);
      if (master) follow(table, master);
    }),
    on(lifeChanged, ({ table, creature }) => {
      if (creature.bond && creature.life === 'dead') sufferLoss(table, creature, 'death');
    }),
    on(levelGained, ({ creature }) =>
      unschedule(creature, ({ kind, data }) => kind === WAITING && !!kindOf({ kind: `${data}` })?.loss?.untilLevel),
    ),
    on(xpAwarded, shareAward),
  ],
  timers: {
    [LEAVING]: ({ table, creature }) => sendHome(table, creature),
    [WAITING]: ({ table, creature, timer }) => table.log?.('cue', `${creature.name}: ${timer.label.toLowerCase()}.`),
  },
};
