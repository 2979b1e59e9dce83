import { mapValues, sumBy } from 'es-toolkit';

interface Creature {
  sheet: { classes: { level: number }[]; racialHitDice: number; levelAdjustment: number };
  timers: { kind: string }[];
  lostLevels: { at: number; position: number; level?: unknown }[];
  ledger?: { at: number; total: number; unit: string; reason: string }[];
}
type Creatures = Record<string, Creature>;
interface State {
  creatures: Creatures;
  paused: Record<string, { creatures: Creatures }>;
  memorial?: { creature: Creature }[];
}

/** A build says which level each was. Otherwise the ledger does: the loss left 500 × the new level squared in XP. */
function withLevelsHeld({ sheet, lostLevels, ledger = [] }: Creature) {
  const racial = Math.floor(sheet.racialHitDice);
  const hitDice = racial + sumBy(sheet.classes, ({ level }) => level);
  const losses = ledger.filter(({ reason, unit }) => reason === 'Lost a level' && unit === 'XP');
  const dated = lostLevels.map((record, index) => {
    const found = losses.findIndex(({ at }) => at === record.at);
    const [loss] = found < 0 ? [] : losses.splice(found, 1);
    if (record.level) return { ...record, held: racial + record.position + 1 };
    const held = loss
      ? Math.max(2, Math.round(Math.sqrt(loss.total / 500)) + 1 - sheet.levelAdjustment)
      : hitDice + lostLevels.length - index;
    return { ...record, held, ...(sheet.classes.length === 1 && racial === 0 && { classLevel: held }) };
  });
  return dated.filter(
    ({ held }, index) => held > hitDice && dated.slice(index + 1).every((later) => later.held < held),
  );
}

const mended = (creature: Creature) => ({
  ...creature,
  timers: creature.timers.filter(({ kind }) => kind !== 'rest' && kind !== 'breather'),
  lostLevels: withLevelsHeld(creature),
});

/** Version 1 kept the timers of a rest that was cancelled, and the drained levels that had since been earned back. */
export const endRestsAndNumberLostLevels = {
  state: (state: State) => ({
    ...state,
    creatures: mapValues(state.creatures, mended),
    paused: mapValues(state.paused, (paused) => ({ ...paused, creatures: mapValues(paused.creatures, mended) })),
    ...(state.memorial && { memorial: state.memorial.map((each) => ({ ...each, creature: mended(each.creature) })) }),
  }),
};
