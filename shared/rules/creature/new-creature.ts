import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { byReference, inFull } from './gear';

export type CreatureSeed = Pick<Creature, 'name' | 'role' | 'side' | 'sheet'> &
  Partial<Pick<Creature, 'player' | 'portrait' | 'xp' | 'build' | 'spellChoices'>>;

export const freshCreature = (
  id: string,
  { name, role, side, sheet, player = '', portrait = null, xp = 0 }: CreatureSeed,
): Creature => ({
  id,
  name,
  role,
  side,
  player,
  portrait,
  sheet,
  ...(sheet.possessions && { gear: sheet.possessions }),
  xp,
  wounds: 0,
  nonlethal: 0,
  life: 'up',
  stable: null,
  death: null,
  effects: [],
  timers: [],
  negativeLevels: [],
  lostLevels: [],
  abilityDamage: {},
  abilityDrain: {},
  abilityLost: {},
  adjustments: {},
  history: [],
  ruleData: {},
});

/** Puts a creature in the campaign with its own copy of the sheet, whose possessions become its gear. */
export function addCreature(table: Table, seed: CreatureSeed): Creature {
  const id = table.newId('c');
  const { possessions, ...sheet } = structuredClone(table.snapshot(seed.sheet));
  const gear = possessions?.map((item) => byReference(table.rules, inFull(table.rules, item)));
  const { build, spellChoices } = seed;
  const choices = build && structuredClone({ build, ...(spellChoices && { spellChoices }) });
  table.state.creatures[id] = { ...freshCreature(id, { ...seed, sheet }), ...(gear && { gear }), ...choices };
  const creature = table.creature(id);
  table.changed(creature);
  return creature;
}
