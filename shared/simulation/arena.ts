import { mapValues } from 'es-toolkit';
import { diceFrom, seedGenerator } from '../engine/dice';
import { refuse } from '../engine/refusal';
import type { Ruleset } from '../engine/ruleset';
import { Table } from '../engine/table';
import { rulesetFor } from '../house-rules/registry';
import { creatureSchema, type Creature } from '../model/creature';
import { withEveryField } from '../model/every-field';
import { powerSchema, type Power } from '../model/power';
import { attackSchema, sheetSchema, type Sheet } from '../model/sheet';
import { combatantSchema, type State } from '../model/state';
import { freshCreature } from '../rules/creature/new-creature';
import { joinFight, openFight } from '../rules/fight/lifecycle';
import { currentFight } from '../rules/fight/order';
import { copy } from './copy';
import type { FoeGroup, Trial } from './scenario';
import { StatsPool } from './stats-pool';
import { withFullPools } from '../features/values';

/** Each fight has dice of its own, so that it is the same fight whichever worker plays it, under whichever rules. */
const generatorFor = (seed: number, fight: number): number[] =>
  seedGenerator((Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b) + Math.imul(fight, 0xc2b2ae35)) | 0);

export function bringOn(table: Table, groups: FoeGroup<Sheet>[]): void {
  const { state } = table;
  openFight(table);
  joinFight(
    table,
    state.party.map((id) => table.creature(id)).filter(({ life }) => life !== 'dead'),
  );
  for (const { name, sheet, count, role = 'monster', side = 'foe' } of groups) {
    const arrivals = Array.from({ length: count }, () => freshCreature(table.newId('c'), { name, sheet, role, side }));
    for (const creature of arrivals) table.changed((state.creatures[creature.id] = creature));
    joinFight(table, arrivals);
  }
  table.settle();
}

function rested(creature: Creature): Creature {
  const { wounds, nonlethal, life, stable, death, effects, timers, negativeLevels, abilityDamage } = freshCreature(
    creature.id,
    creature,
  );
  const { spent, ...kept } = creature;
  return {
    ...kept,
    ruleData: withFullPools(kept.ruleData),
    wounds,
    nonlethal,
    life,
    stable,
    death,
    effects,
    timers,
    negativeLevels,
    abilityDamage,
  };
}

/** Every fight shares the sheets, and what follows from a frozen one is worked out once. */
function shared(sheet: Sheet): Sheet {
  const whole = (powers: Power[]) => powers.map((power) => withEveryField(powerSchema, power));
  const attacks = sheet.attacks.map((attack) =>
    withEveryField(attackSchema, { ...attack, riders: whole(attack.riders) }),
  );
  return Object.freeze(withEveryField(sheetSchema, { ...sheet, attacks, powers: whole(sheet.powers) }));
}

/** A trial's first encounter, set up once and ready to start any number of times. */
export class Arena {
  readonly rules: Ruleset;
  readonly encounters: FoeGroup<Sheet>[][];
  /** Dropped under rules whose statistics read what it does not compare, such as wounds. */
  pool?: StatsPool;
  private readonly start: State;

  constructor(readonly trial: Trial) {
    const { campaign, party, encounters, rested: healed } = trial.scenario;
    const members = party.map(
      (id) => campaign.creatures[id] ?? refuse('One of the party is no longer in the campaign.'),
    );
    const fighters = members.map((member) => (healed ? rested(member) : member));
    if (!fighters.some(({ life }) => life !== 'dead')) refuse('Choose at least one living character.');
    if (encounters.length === 0 || encounters.some((groups) => groups.length === 0)) refuse('Choose some foes.');
    const creatures = Object.fromEntries(fighters.map((fighter) => [fighter.id, fighter]));
    this.encounters = encounters.map((groups) =>
      groups.map((group) => ({ ...group, sheet: shared(sheetSchema.parse(group.sheet)) })),
    );
    this.rules = rulesetFor({ rules: trial.rules, content: campaign.content });
    this.pool = new StatsPool(this.rules);
    const start: State = JSON.parse(
      JSON.stringify({ ...campaign, rules: trial.rules, creatures, party, fight: null, paused: {} }),
    );
    const table = new Table(start, this.rules, { dice: diceFrom(campaign.generator) });
    for (const id of party) table.changed(table.creature(id));
    bringOn(table, this.encounters[0] ?? []);
    const fight = currentFight(table);
    fight.combatants = mapValues(fight.combatants, (combatant) => withEveryField(combatantSchema, combatant));
    start.creatures = mapValues(start.creatures, (creature) =>
      withEveryField(creatureSchema, { ...creature, sheet: shared(creature.sheet) }),
    );
    this.start = start;
  }

  /** The state before a fight's first die. */
  stateFor(fight: number): State {
    const state = copy(this.start);
    state.generator = generatorFor(this.trial.seed, fight);
    return state;
  }
}
