// A master's spells, on and through a companion.
import { replace, stage } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { FeatureDefinition } from '../../features/definition';
import type { Creature } from '../../model/creature';
import { companionsOf } from '../../rules/creature/companions';
import { attach, detach, endEffect } from '../../rules/creature/effects';
import { targetsChosen } from '../../rules/points/powers';
import { returnCost } from '../../rules/points/return';
import { dropCharge } from '../../rules/resolution/powers/held-charge';
import { BOND } from './following';
import { kindOf } from './kinds';

const sharers = (table: Table, master: Creature) =>
  companionsOf(table, master).filter(
    ({ bond, life, absent }) => bond && kindOf(bond)?.sharesSpells && !bond.apart && life !== 'dead' && !absent,
  );

export const companionFeatures: FeatureDefinition[] = [
  {
    id: BOND,
    name: 'Share spells',
    changes: () => [
      stage(targetsChosen, 'widen', (aim) => {
        const { table, creature: master, power, selected } = aim;
        if (power.origin !== 'spell' || power.area) return;
        const near = sharers(table, master);
        for (const companion of near) dropCharge(table, companion);
        const touched =
          power.aim === 'self' && !selected.includes(master) && near.find((each) => selected.includes(each));
        const isOnMaster = aim.targets.includes(master);
        const joining = near.filter((each) => isOnMaster && !aim.targets.includes(each));
        for (const companion of joining) {
          const { name } = companion;
          const instead = { instead: `Only ${name}` };
          const ways = { both: `Share it with ${name}`, master: `Only ${master.name}` };
          const way = table.choose(
            master,
            `Who gets ${power.name}?`,
            touched === companion ? { ...instead, ...ways } : ways,
          );
          if (way === 'master') continue;
          aim.targets = way === 'both' ? [...aim.targets, companion] : [companion];
          if (power.affects) aim.power = { ...power, affects: `(${power.affects}) or companion` };
        }
      }),
    ],
  },
  {
    id: 'familiar',
    name: 'Familiar',
    changes: () => [replace(returnCost, () => ({ says: 'loses nothing', pay() {} }))],
  },
];

/** What it shares ends for good once it is out of reach. */
export function endSharedSpells(table: Table, master: Creature, companion: Creature): void {
  const own = table.snapshot(master.effects);
  for (const { id, source, power, ends } of table.snapshot(companion.effects)) {
    const isShared = own.some((each) => each.source === source && each.power === power && each.ends?.at === ends?.at);
    if (source === master.id && power && isShared) endEffect(table, companion, id);
  }
}

export function handOverCharge(table: Table, master: Creature, companion: Creature): void {
  const { id, ...held } = table.snapshot(master.effects).find(({ charge }) => charge) ?? {};
  if (!('key' in held)) return;
  detach(table, master, (effect) => effect.id === id);
  attach(table, companion, structuredClone(held));
  table.log?.('plain', `${companion.name} carries ${master.name}’s ${held.charge?.name.toLowerCase()}.`);
}
