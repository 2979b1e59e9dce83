// The psionic powers that an NPC knows.
import { range, sortBy } from 'es-toolkit';
import type { KnownPowerName } from '../../model/power';
import type { Stats } from '../../rules/creature/statistics/stats';
import { words } from '../characters/notation';
import { powersInForce } from '../psionics/known';
import { levelOn } from '../psionics/learning';
import { manifestersOf } from '../psionics/manifesters';
import type { Chance } from './chance';
import { isForFights } from './spells';

/** What a foe learns before any other power of the same level. */
const FAVORITES = words(
  'inertial armor, energy ray, mind thrust, vigor, force screen, expansion, ego whip, energy missile, concussion blast, ' +
    'energy bolt, energy burst, dispel psionics, hostile empathic transfer, death urge, energy ball, psychic crush, ultrablast',
);

/** As many as each class teaches, each of the highest level that it could learn then. Those that it `knows` count. */
export function choosePowers(stats: Stats, chance: Chance, knows: readonly KnownPowerName[] = []): KnownPowerName[] {
  const catalogue = powersInForce(stats.rules);
  const promise = (name: string) =>
    2 * Number(FAVORITES.includes(name.toLowerCase())) + Number(isForFights(catalogue.find(name)?.power));
  return manifestersOf(stats).flatMap((manifester) => {
    const { className, room, ability } = manifester;
    const chosen = knows.filter((each) => each.className === className);
    const highest = Math.min(room.length, Math.max(1, (stats.sheet.abilities[ability] ?? 0) - 10));
    const all = catalogue.all().filter(({ name }) => !chosen.some((each) => each.name === name));
    for (const level of range(highest, 0, -1)) {
      const open = chance.shuffled(all.filter((power) => levelOn(manifester, power) === level));
      const best = sortBy(open, [({ name }) => -promise(name)]);
      const count = Math.max(0, (room[level - 1] ?? 0) - chosen.length);
      chosen.push(...best.slice(0, count).map(({ name }) => ({ name, className })));
    }
    return chosen;
  });
}
