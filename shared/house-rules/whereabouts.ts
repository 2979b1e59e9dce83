import type { HouseRule } from '../engine/house-rule';
import type { Change } from '../engine/points';
import { valuesOf } from '../engine/settings';
import type { RuleChoice } from '../model/state';
import { attackSwitches } from '../rules/points/attacks';
import { actions, rosterFields, type RosterField } from '../rules/points/offers';
import { storyAwards } from '../rules/points/experience';
import { fightSwitches } from '../rules/points/fight';

const places = new Map<Change['point'], string>([
  [actions, 'In a creature’s Actions'],
  [attackSwitches, 'Among the switches on an attack'],
  [fightSwitches, 'In the Fight menu'],
  [rosterFields, 'On a character’s sheet'],
  [storyAwards, 'Under Award, on the Party screen'],
]);

const labelOf = (item: { label: string } | RosterField) => ('setting' in item ? item.setting : item).label;

/** What a rule adds to the screens, and where the DM finds it. */
export function whereabouts(rule: HouseRule, choice?: RuleChoice): { place: string; labels: string[] }[] {
  const changes = rule.changes(valuesOf(rule.settings, choice?.settings));
  return [...places].flatMap(([list, place]) => {
    const items = changes.filter(({ point }) => point === list).map(({ handler }) => handler);
    return items.length > 0 ? { place, labels: (items as Parameters<typeof labelOf>[0][]).map(labelOf) } : [];
  });
}
