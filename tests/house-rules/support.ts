import { ruleChoicesSchema } from '#shared/model/state';

/** Switches a rule in mid-play, as the editor does. */
export const switchRule = (table, id, on, settings = {}) =>
  table.run('rules.set', { rules: ruleChoicesSchema.parse({ [id]: { on, settings } }) });

export const fighter = (level, fields = {}) => ({ classes: [{ name: 'Fighter', level }], bab: level, ...fields });

export const drain = (table, creature, count = 1, dc = 14) =>
  table.run('drain.add', { creature, count, dc, source: 'a wight' });

export const kill = (table, creature) => table.run('life.kill', { creature });

export const bringBack = (table, creature, spell = 'raise-dead', input = {}) =>
  table.run('life.return', { creature, spell, casterLevel: 17, fromPurse: false, ...input });

export const restoration = (table, creature) =>
  table.run('drain.restoration', { creature, casterLevel: 7, fromPurse: false });

/** The creature as stored, for what its view leaves out. */
export const stored = (table, creature) => table.state.creatures[table.id(creature)];

export const negativeLevels = (table, creature) => stored(table, creature).negativeLevels.map(({ kind }) => kind);

export const levelOf = (table, creature) => stored(table, creature).sheet.classes[0].level;

/** The state that each of these hit point totals leaves a creature in, in turn. */
export const livesAt = (table, creature, totals) =>
  totals.map((hp) => (table.setHp(creature, hp), table.get(creature).life));
