import { byAbility } from '../../rules/character/building/steps';
import { itemsOf, type FoundryActor, type FoundryItem } from '../foundry/actor';
import { creatureOf } from '../foundry/creature';
import { className, plainText, skillNames } from '../foundry/names';
import { languagesOf } from '../foundry/qualities';
import type { CharacterRecord, Thing } from './record';

/** Level by level if the actor kept that record, and otherwise with each class's hit points spread evenly. */
function levelsOf(actor: FoundryActor): CharacterRecord['levels'] {
  const spread = itemsOf(actor, 'class').flatMap(({ name, system: { levels, hp, hd } }, order) => {
    const count = Math.min(100, Math.max(0, Math.round(levels)));
    const full = order === 0 && count > 0 ? [hd] : [];
    const rest = count - full.length;
    const shares = Array.from({ length: rest }, (_, at) => Math.floor((hp - (full[0] ?? 0) + at) / rest));
    return [...full, ...shares].map((share) => ({ className: className(name), hitPoints: Math.max(1, share) }));
  });
  const recorded = actor.system.details.levelUpData
    .filter((level) => level.class && level.hp > 0)
    .map((level) => ({ className: className(level.class), hitPoints: level.hp }));
  return recorded.length === spread.length ? recorded : spread;
}

/** Before D35E 2.0 `rank` held the points spent, unless the actor went level by level. `cs` marks a class skill. */
function ranksOf({ system }: FoundryActor): CharacterRecord['ranks'] {
  const ranksIn = ({ rank, points, cs }: { rank: number; points?: number; cs: boolean }) =>
    points !== undefined || cs || system.details.levelUpProgression ? rank : rank / 2;
  return Object.entries(system.skills)
    .flatMap(([key, own]) => {
      const skill = skillNames[key] ?? (own.name || key);
      const kinds = Object.values(own.subSkills).map((kind) => ({
        skill: `${skill} (${kind.name})`,
        ranks: ranksIn({ ...kind, cs: kind.cs || own.cs }),
      }));
      return [{ skill, ranks: ranksIn(own) }, ...kinds];
    })
    .flatMap(({ skill, ranks }) => (ranks > 0 ? { skill: skill.toLowerCase(), ranks } : []));
}

const thingOf = ({ name, system }: FoundryItem): Thing => ({
  name,
  base: system.baseWeaponType || undefined,
  quantity: Math.max(1, Math.round(system.quantity)),
  equipped: system.equipped,
  weight: system.weight,
  price: system.price,
  masterwork: system.masterwork || undefined,
  enhancement: system.enh || system.armor.enh || undefined,
  extras: system.enhancements.items.flatMap((each) => (/^\+\d|enhancement/i.test(each.name) ? [] : each.name)),
});

export function readFoundryCharacter(actor: FoundryActor): CharacterRecord {
  const { abilities, attributes, details, currency } = actor.system;
  const { sheet } = creatureOf(actor);
  // What a class or race gave names its source, and comes again with the build.
  const chosen = itemsOf(actor, 'feat').filter(({ system }) => !system.source);
  return {
    name: actor.name.trim(),
    player: '',
    xp: details.xp.value,
    race: sheet.race,
    alignment: details.alignment,
    scores: byAbility((ability) => abilities[ability].value || 10),
    languages: languagesOf(actor),
    levels: levelsOf(actor),
    ranks: ranksOf(actor),
    feats: chosen.flatMap(({ name, system }) => (system.featType === 'feat' ? { name } : [])),
    domains: [],
    things: ['weapon', 'equipment', 'consumable', 'loot'].flatMap((type) => itemsOf(actor, type)).map(thingOf),
    copper: Math.round(currency.pp * 1000 + currency.gp * 100 + currency.sp * 10 + currency.cp),
    spells: itemsOf(actor, 'spell').map(({ name, system }) => {
      const book = attributes.spells.spellbooks[system.spellbook];
      const prepared = book?.spontaneous ? 0 : system.preparation.maxAmount;
      return { className: book?.class ?? '', name, level: system.level, prepared };
    }),
    unread: [
      ...chosen.flatMap(({ name, system }) => (system.featType === 'feat' ? [] : `Feature: ${name}`)),
      ...itemsOf(actor, 'buff').map(({ name }) => `Buff: ${name}`),
    ],
    notes: [details.biography.value, details.notes.value].map(plainText),
    printed: sheet,
  };
}
