import { Table } from '../../engine/table';
import { travelPlanSchema } from '../../model/journey';
import { outlookOf } from '../../rules/downtime/travel/outlook';
import { perform } from '../commands';
import { commandSchema, reader } from '../handler';

/** Whatever kills comes early, so a forecast of many years need not be played to its end. */
const MOST_STOPS = 1000;

/** Saves and checks want a high d20. Every other die that time rolls, for damage or to stabilize, is worst when high. */
const worstDice = { die: (sides: number) => (sides === 20 ? 1 : sides), save: () => [] };

export const forecastHandlers = {
  travelOutlook: reader({ plan: travelPlanSchema }, ({ current: { session, rules } }, { plan }) =>
    outlookOf(new Table(session.state, rules, { dice: worstDice }), plan),
  ),
  /** The party members who die during a rest or an advance of the clock if every roll goes badly. Nothing is kept. */
  mayDie: reader({ command: commandSchema }, ({ current: { session, rules } }, { command }) => {
    const { state } = session;
    const table = new Table(JSON.parse(JSON.stringify(state)), rules, { dice: worstDice });
    for (let next: Table['sequel'] = command, stops = 0; next && stops < MOST_STOPS; next = table.sequel, stops++) {
      table.sequel = null;
      perform(table, next);
      table.settle();
    }
    return state.party.flatMap((id) => {
      const { name, death } = table.creature(id);
      return death && !state.creatures[id]?.death ? { id, name, cause: death.cause } : [];
    });
  }),
};
