import { sum } from 'es-toolkit';
import type { Chapter } from '../../../engine/house-rule';
import { offer, stage } from '../../../engine/points';
import type { Item } from '../../../model/item';
import type { Modifier } from '../../../model/modifier';
import { sheetDerived, type SheetDraft } from '../../points/building';
import { defend } from '../building/derive';
import { armorOf, titleOf } from '../../../content/gear/items';
import { equippedBy } from '../../creature/gear';
import { isShield, isSuit, loadName, presentLoad } from '../../creature/statistics/load';
import type { ItemInForce } from '../../points/gear';
import { badges } from '../../points/offers';
import { addAttacks } from './weapons';

type Armor = NonNullable<Item['armor']>;

const ADAMANTINE_REDUCTION: Partial<Record<Armor['class'], number>> = { light: 1, medium: 2, heavy: 3 };

function isTrainedIn({ proficiencies }: SheetDraft, { class: kind }: Armor): boolean {
  if (kind === 'helmet') return true;
  return proficiencies.has(isSuit(kind) ? `${kind} armor` : kind === 'tower' ? 'tower shields' : 'shields');
}

function wear(draft: SheetDraft, item: ItemInForce): void {
  const { sheet } = draft;
  const title = titleOf(item);
  const include = (modifier: Modifier) =>
    modifier.amount !== 0 && sheet.included.push({ label: title, ...modifier, ...(item.rule && { rule: item.rule }) });
  item.modifiers?.forEach(include);
  if (item.defenses) defend(sheet.defenses, item.defenses);
  const armor = armorOf(item);
  if (!armor) return;
  const shield = isShield(armor.class);
  include({
    stat: 'ac',
    amount: armor.bonus,
    type: shield ? 'shield' : isSuit(armor.class) ? 'armor' : 'armor (helmet)',
  });
  include({
    stat: 'ac',
    amount: item.enhancement ?? 0,
    type: shield ? 'shield enhancement' : 'armor enhancement',
    label: `${title}: magic`,
  });
  if (!isTrainedIn(draft, armor))
    include({ stat: 'attack', amount: -armor.checkPenalty, label: `Not proficient: ${title}` });
  const reduction = item.material === 'adamantine' && ADAMANTINE_REDUCTION[armor.class];
  if (reduction) defend(sheet.defenses, { reduction: [{ amount: reduction, bypass: [] }] });
}

const armorWorn = ({ rules, creature }: SheetDraft) =>
  equippedBy(rules, creature).flatMap((item) => armorOf(item) ?? []);

/** A bard casts freely in light armour. */
function hamperSpells(draft: SheetDraft): void {
  for (const casting of draft.sheet.spellcasting) {
    if (casting.ability === 'wis') continue;
    const hampering = armorWorn(draft).filter((armor) => casting.className !== 'Bard' || armor.class !== 'light');
    const failure = Math.min(100, sum(hampering.map(({ spellFailure }) => spellFailure)));
    if (failure > 0) casting.failure = failure;
  }
}

function parryWithTwoWeapons({ sheet, rules, creature }: SheetDraft): void {
  if (!sheet.feats.includes('Two-Weapon Defense')) return;
  const held = equippedBy(rules, creature).filter(({ weapon }) => weapon && weapon.use !== 'projectile');
  if (held.some(({ hand, weapon }) => (hand === 'off' && held.length > 1) || weapon?.properties?.includes('double')))
    sheet.included.push({ stat: 'ac', type: 'shield', amount: 1, label: 'Two-Weapon Defense' });
}

export const equipment: Chapter = {
  changes: [
    stage(sheetDerived.equipment, 'add', (draft) => {
      for (const item of equippedBy(draft.rules, draft.creature)) wear(draft, item);
    }),
    stage(sheetDerived.load, 'add', parryWithTwoWeapons),
    offer(badges, (stats) => (presentLoad(stats) > 0 ? loadName(presentLoad(stats)) : null)),
    stage(sheetDerived.attacks, 'add', addAttacks),
    stage(sheetDerived.finish, 'add', hamperSpells),
  ],
};
