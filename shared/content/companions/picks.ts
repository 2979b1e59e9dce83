// What a companion's player chooses for its bonus Hit Dice.
import type { Table } from '../../engine/table';
import type { Bond, Picks } from '../../model/bond';
import type { Creature } from '../../model/creature';
import { skillTitle } from '../../model/tables/skills';
import { abilities, statNames } from '../../model/vocabulary';
import { listed, plural } from '../../model/words';
import { contentFor } from '../../rules/creature/content';
import { pick } from '../../rules/resolution/attacks/arms';
import { words } from '../characters/notation';
import { regrow } from './following';
import { picksEarned } from './growth';
import { gainsOf, kindOf } from './kinds';

const SKILLS = words('listen, spot, hide, move silently, balance, climb, jump, swim, survival');

function picksLeft(bond: Bond | undefined): Record<keyof Picks, number> {
  const [kind, growth] = [bond && kindOf(bond), bond?.growth];
  if (!kind || !growth) return { feats: 0, abilities: 0, skills: 0 };
  const earned = picksEarned(growth.base, gainsOf(kind, growth).hitDice);
  const left = (what: keyof Picks) => Math.max(0, earned[what] - growth.picks[what].length);
  return { feats: left('feats'), abilities: left('abilities'), skills: left('skills') };
}

/** Such as `2 feats and 4 skill ranks`, or empty. */
export function unchosen({ bond }: Creature): string {
  const left = picksLeft(bond);
  const counts = [
    [left.feats, 'feat'],
    [left.abilities, 'ability point'],
    [left.skills, 'skill rank'],
  ] as const;
  return listed(counts.flatMap(([count, what]) => (count > 0 ? plural(count, what) : [])));
}

/** The feats whose prerequisites it meets, each for every natural weapon where it is taken for one. */
function featsOpenTo(table: Table, companion: Creature): string[] {
  const { sheet } = table.stats(companion);
  const weapons = [...new Set(sheet.attacks.flatMap(({ natural, weapon }) => (natural && weapon.kind) || []))];
  return contentFor(table.rules, companion)
    .feats.all.filter(({ prerequisites = {}, forbidden, choice }) => {
      const { abilities: scores = {}, bab = 0, feats = [], other: _, ...beyondIt } = prerequisites;
      return (
        !forbidden &&
        (!choice || choice === 'weapon') &&
        Object.keys(beyondIt).length === 0 &&
        sheet.bab >= bab &&
        abilities.every((ability) => (sheet.abilities[ability] ?? 0) >= (scores[ability] ?? 0)) &&
        feats.every((needed) => sheet.feats.some((feat) => feat.startsWith(needed)))
      );
    })
    .flatMap(({ name, choice, stacks }) =>
      (choice ? weapons.map((weapon) => `${name} (${weapon})`) : [name]).filter(
        (title) => stacks || !sheet.feats.includes(title),
      ),
    )
    .sort();
}

export function choosePicks(table: Table, companion: Creature): void {
  const add = (more: Partial<Picks>) => {
    const { feats = [], abilities = [], skills = [] } = table.snapshot(companion.bond)?.growth?.picks ?? {};
    const picks = {
      feats: [...feats, ...(more.feats ?? [])],
      abilities: [...abilities, ...(more.abilities ?? [])],
      skills: [...skills, ...(more.skills ?? [])],
    };
    regrow(table, companion, { picks });
  };
  const left = picksLeft(table.snapshot(companion.bond));
  const ask = <Item>(what: string, index: number, items: readonly Item[], label: (item: Item) => string) =>
    [pick(table, companion, `${companion.name}: ${what} ${index + 1}`, items, label) ?? []].flat() as Item[];
  const scored = abilities.filter((ability) => ability !== 'int' && companion.sheet.abilities[ability] !== null);
  for (let index = 0; index < left.abilities; index++)
    add({ abilities: ask('ability point', index, scored, (ability) => statNames[ability]) });
  for (let index = 0; index < left.feats; index++)
    add({ feats: ask('feat', index, featsOpenTo(table, companion), (feat) => feat) });
  const ranks = Array.from({ length: left.skills }, (_, index) => index);
  add({ skills: table.each(ranks, (index) => ask('skill rank', index, SKILLS, skillTitle)).flat() });
  table.log?.('plain', `${companion.name} advances.`);
}
