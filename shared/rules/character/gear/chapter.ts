import { sum } from 'es-toolkit';
import type { Chapter } from '../../../engine/house-rule';
import { offer, on, stage } from '../../../engine/points';
import type { Item } from '../../../model/item';
import { sheetDerived, type SheetDraft } from '../../points/building';
import { armorOf, titleOf } from '../../../model/item-figures';
import { equippedBy } from '../../creature/gear';
import { isSuit, loadName, presentLoad } from '../../creature/statistics/load';
import { badges } from '../../points/offers';
import { refillDaily } from '../../../model/item-uses';
import { effectEnded } from '../../points/effects';
import { fightEnding } from '../../points/fight';
import type { TableContext } from '../../points/injury';
import { rested } from '../../points/rest';
import { shields } from './shields';
import { giveBackRounds, switchOff } from './using';
import { addAttacks } from './weapons';

type Armor = NonNullable<Item['armor']>;

function isTrainedIn({ proficiencies }: SheetDraft, { class: kind }: Armor): boolean {
  if (kind === 'helmet') return true;
  return proficiencies.has(isSuit(kind) ? `${kind} armor` : kind === 'tower' ? 'tower shields' : 'shields');
}

/** Beside those that any armour hampers. */
const OTHER_MOVING_SKILLS = ['open lock', 'ride', 'use rope'];

function penalizeUntrained(draft: SheetDraft): void {
  for (const item of equippedBy(draft.rules, draft.creature)) {
    for (const kind of item.proficiencies ?? []) draft.proficiencies.add(kind);
    const armor = armorOf(item);
    if (!armor?.checkPenalty || isTrainedIn(draft, armor)) continue;
    const label = `Not proficient: ${titleOf(item)}`;
    const penalty = { amount: -armor.checkPenalty, label, ...(item.rule && { rule: item.rule }) };
    draft.sheet.included.push(
      { stat: 'attack', ...penalty },
      ...OTHER_MOVING_SKILLS.map((skill) => ({ stat: 'skills' as const, when: [skill], ...penalty })),
    );
  }
}

const armorWorn = ({ rules, creature }: SheetDraft) =>
  equippedBy(rules, creature).flatMap((item) => armorOf(item) ?? []);

function hamperSpells(draft: SheetDraft): void {
  for (const casting of draft.sheet.spellcasting) {
    const { magic, castsInLightArmor } = draft.content.classes.get(casting.className) ?? {};
    if (magic !== 'arcane') continue;
    const hampering = armorWorn(draft).filter((armor) => !castsInLightArmor || armor.class !== 'light');
    const failure = Math.min(100, sum(hampering.map(({ spellFailure }) => spellFailure)));
    if (failure > 0) casting.failure = failure;
  }
}

/** Nobody leaves a day's few rounds of haste running once the fight is over. */
function saveRounds({ table, creature }: TableContext): void {
  for (const { keptUpBy, ends } of table.snapshot(creature.effects))
    if (keptUpBy && ends && ends.at - table.state.now <= 20) switchOff(table, creature, keptUpBy.item, keptUpBy.key);
}

export const equipment: Chapter = {
  changes: [
    ...(shields.changes ?? []),
    on(effectEnded, giveBackRounds),
    on(rested, ({ creature }) => creature.gear?.forEach(refillDaily)),
    on(fightEnding, ({ table }) =>
      table.state.party.forEach((id) => saveRounds({ table, creature: table.creature(id) })),
    ),
    stage(sheetDerived.equipment, 'add', penalizeUntrained),
    offer(badges, (stats) => (presentLoad(stats) > 0 ? loadName(presentLoad(stats)) : null)),
    stage(sheetDerived.attacks, 'add', addAttacks),
    stage(sheetDerived.finish, 'add', hamperSpells),
  ],
};
