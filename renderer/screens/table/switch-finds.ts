import { omit } from 'es-toolkit';
import type { AttackSwitch, Switches } from '#shared/rules/points/attacks';
import type { Find } from '../../client/finds';

/** The switches of an attack as the palette offers them: `Flanking`, `Power Attack 3`, `Cover: off`. */
export const switchFinds = (offered: AttackSwitch[], value: Switches, set: (value: Switches) => unknown): Find[] =>
  offered
    .flatMap(({ id, label, most }) => [
      ...(id in value ? [{ label: `${label}: off`, run: () => set(omit(value, [id])) }] : []),
      ...Array.from({ length: most ?? Number(!(id in value)) }, (_, index) => ({
        label: most === undefined ? label : `${label} ${index + 1}`,
        run: () => set({ ...value, [id]: index + 1 }),
      })),
    ])
    .map((find) => ({ ...find, kind: 'For this turn’s attacks' }));
