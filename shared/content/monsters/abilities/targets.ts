import { asOther, stage, type Change } from '../../../engine/points';
import type { Area, Power } from '../../../model/power';
import { powerArriving } from '../../../rules/points/abilities';
import type { TableContext } from '../../../rules/points/injury';
import { targetsChosen } from '../../../rules/points/powers';
import { isOfEntry } from './ability';
import type { Occasion } from './toolkit';

/** Changes one of the holder's own powers as it is used, usually after a question. */
export const whenUsed = (id: string, change: (power: Power, context: TableContext) => Partial<Power>): Change =>
  stage(targetsChosen, 'widen', (aim) => {
    if (isOfEntry(aim.power, id)) aim.power = { ...aim.power, ...change(aim.power, aim) };
  });

/** There is no grid, so the DM says. */
export const isWithin = ({ table, creature, target }: Occasion, feet: number): boolean =>
  table.choose(target, `Is ${target.name} within ${feet} feet of ${creature.name}?`, { yes: 'Yes', no: 'No' }) ===
  'yes';

export const radius = (feet: number): Area => ({ shape: 'radius', feet });

/** Others of the same kind, and the holder itself, are untouched by the power. */
export const sparesItsKind = (id: string): Change =>
  asOther(
    stage(powerArriving, 'answer', (arrival) => {
      const { creature, use } = arrival;
      if (isOfEntry(use.power, id) && creature.sheet.monster && creature.sheet.monster === use.user?.sheet.monster)
        arrival.stopped = true;
    }),
  );
