import type { Chapter } from '../../../engine/house-rule';
import { offer } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Creature, Timer } from '../../../model/creature';
import { defaultAttack } from '../../../model/defaults';
import { flagged } from '../../../model/flags';
import type { Power } from '../../../model/power';
import { sheetSchema, type Sheet } from '../../../model/sheet';
import type { PlacedTrap, Trap } from '../../../model/trap';
import { plural } from '../../../model/words';
import { after, schedule, unschedule } from '../../creature/agenda';
import { freshCreature } from '../../creature/new-creature';
import { named } from '../../creature/selection';
import { rollSave } from '../../creature/statistics/checks';
import { actions } from '../../points/offers';
import { singleBlow } from '../attacks/blows';
import { strikeAt } from '../attacks/strike';
import { inVersion, remindDm } from '../powers/casting';
import { usePower } from '../powers/powers';
import { catalogueOf } from '../powers/repertoire';
import { fall } from './falls';
import { goWithout } from './privation';

/** The circumstance that bonuses against traps look for. */
const TRAP = 'trap';
const switches = { [TRAP]: 1 };
const MOST_BLOWS = 100;

const tagged = (power: Power): Power => ({ ...power, tags: [...(power.tags ?? []), TRAP] });

/** The trap as an attacker, so that every rule of attacks and powers applies to it. It is never in the campaign. */
function standIn({ name }: Trap, sheet: Partial<Sheet> = {}): Creature {
  const features = [{ parts: flagged('needs-no-sight', 'sees-invisible', 'sees-through-illusions', 'never-fumbles') }];
  const body = sheetSchema.parse({ type: 'Construct', hp: 1_000_000, features, ...sheet });
  return freshCreature(TRAP, { name, role: 'monster', side: 'foe', sheet: body });
}

const plainPower = ({ name, gas }: Trap, does: Pick<Power, 'outcomes' | 'save'>): Power =>
  tagged({ key: TRAP, name, origin: 'extraordinary', ...(gas && { tags: ['inhaled'] }), ...does });

const poisoning = (trap: Trap): Power[] =>
  trap.poison ? [plainPower(trap, { outcomes: [{ kind: 'affliction', affliction: trap.poison }] })] : [];

function attackEach(table: Table, trap: Trap, victims: Creature[]): void {
  const attacks = trap.attacks.map(({ type, count: _, rider, touch = false, ...figures }) => ({
    ...defaultAttack(),
    ...figures,
    touch,
    types: [type],
    riders: [...poisoning(trap), ...(rider ? [tagged(rider)] : [])],
  }));
  const attacker = standIn(trap, { attacks });
  table.each(victims, (victim) => {
    for (const [index, { name, count }] of trap.attacks.entries()) {
      const blows = table.rollFormula(null, `${name}: how many at ${victim.name}`, count).total;
      for (let made = 0; made < Math.min(blows, MOST_BLOWS) && victim.life !== 'dead'; made++)
        strikeAt(table, attacker, victim, singleBlow(table.stats(attacker), index), switches);
    }
  });
}

function castOn(table: Table, trap: Trap, spell: Trap['spells'][number], victims: Creature[]): void {
  const { name, casterLevel, dc, attack, version, summons, uniform } = spell;
  const found = catalogueOf({ rules: table.rules, creature: null }).spellLikeAbility({ name, dc });
  const { again: _, versions, outcomes, cases, ...whole } = found;
  const power = inVersion(table, null, {
    ...whole,
    ...(!uniform && { cases }),
    origin: 'item',
    casterLevel,
    versions: versions?.filter((each) => !version || each.name === version),
    outcomes: outcomes.map((each) =>
      each.kind === 'summon' && summons ? { ...each, options: [{ creature: summons }] } : each,
    ),
  });
  const options = { switches, delivered: attack === undefined };
  usePower(table, standIn(trap, { bab: attack ?? 0 }), tagged(power), victims, options);
  remindDm(table, power);
}

/** With `unwary`, nobody has the save that would avoid it. */
function harm(table: Table, trap: Trap, caught: Creature[], unwary = false): void {
  const { reflex, halves, damage, attacks } = trap;
  const avoids = (each: Creature) =>
    !!reflex && !halves && !unwary && rollSave(table, each, 'ref', reflex, trap.name.toLowerCase(), [TRAP]);
  const victims = table.each(caught, (each) => (avoids(each) ? [] : each)).flat();
  if (victims.length === 0) return;
  const { fall: feet } = trap;
  if (feet) table.each(victims, (victim) => fall(table, victim, { feet, besideWall: true }));
  if (attacks.length > 0) attackEach(table, trap, victims);
  const save = reflex && halves ? ({ kind: 'ref', dc: reflex, half: true } as const) : undefined;
  if (damage) usePower(table, null, plainPower(trap, { save, outcomes: [{ kind: 'damage', ...damage }] }), victims);
  if (attacks.length === 0) for (const power of poisoning(trap)) usePower(table, null, power, victims);
  for (const spell of trap.spells) castOn(table, trap, spell, victims);
  if (trap.floods) for (const victim of victims) goWithout(table, victim, 'drowning');
}

export function spring(table: Table, placed: PlacedTrap, victims: Creature[], unwary = false): void {
  const trap = table.snapshot(placed.trap);
  const { name, delay, leftToDm } = trap;
  placed.found = true;
  if (trap.reset !== 'automatic') placed.state = 'sprung';
  table.log?.('harm', `${name} goes off on ${named(victims)}.`);
  if (delay) {
    table.log?.(
      'cue',
      `It strikes in ${plural(delay, 'round')}. Whoever gets out takes the action “Get clear of the trap”.`,
    );
    for (const victim of victims)
      schedule(table, victim, { kind: TRAP, label: `${name} strikes`, due: after(table, delay), data: placed.id });
  } else harm(table, trap, victims, unwary);
  if (leftToDm) table.log?.('cue', `${name}: ${leftToDm}`);
}

/** A trap that is stopped in time harms nobody. */
export function stop({ state }: Table, { id }: PlacedTrap): void {
  for (const creature of Object.values(state.creatures))
    unschedule(creature, ({ kind, data }) => kind === TRAP && data === id);
}

const isClosingIn = ({ kind }: Timer) => kind === TRAP;

export const traps: Chapter = {
  changes: [
    offer(actions, {
      id: 'get-clear-of-trap',
      label: 'Get clear of the trap',
      group: 'Movement',
      when: ({ creature }) => creature.timers.some(isClosingIn),
      run({ table, creature }) {
        unschedule(creature, isClosingIn);
        table.log?.('plain', `${creature.name} gets clear of the trap.`);
      },
    }),
  ],
  timers: {
    [TRAP]({ table, creature, timer }) {
      const placed = table.state.traps?.find(({ id }) => id === timer.data);
      if (!placed) return;
      table.log?.('harm', `${placed.trap.name} strikes ${creature.name}.`);
      harm(table, table.snapshot(placed.trap), [creature]);
    },
  },
};
