// Gaining a companion, and losing one.
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { modifiersIn, modifying } from '../../model/passive-features';
import type { Sheet } from '../../model/sheet';
import { experienceFor } from '../../model/tables/progressions';
import { formatSpan } from '../../model/time';
import { sentenceCase } from '../../model/words';
import { rebuild } from '../../rules/character/building/rebuild';
import { characterLevel } from '../../rules/character/experience/character-level';
import { pointsText, progressOf, setXp } from '../../rules/character/experience/progress';
import { enlist } from '../../rules/character/roster-commands';
import { pay } from '../../rules/character/treasure/purse';
import { after, schedule } from '../../rules/creature/agenda';
import { companionsOf, masterOf } from '../../rules/creature/companions';
import { addEffect } from '../../rules/creature/effects';
import { rollSave } from '../../rules/creature/statistics/checks';
import { overrule } from '../../rules/fight/acting';
import { pick } from '../../rules/resolution/attacks/arms';
import { plus } from '../characters/notation';
import { sheetOfSpecies } from './bestiary';
import { figuresOf, follow, giftsOf, levelFor } from './following';
import { grownSheet, withEdits } from './growth';
import { cohortLevel, kindOf, type CompanionKind } from './kinds';
import type { Species } from './lists';

export const WAITING = 'companion-wait';
/** The builder's shortcut for a familiar that is not on the roster. */
const CLASS_CHOICE = 'Familiar';

/** From −1 to 1 on each axis. */
const axes = (alignment: string) => [
  Number(/lawful|^l[gne]$/i.test(alignment)) - Number(/chaotic|^c[gne]$/i.test(alignment)),
  Number(/good|^[lnc]g$/i.test(alignment)) - Number(/evil|^[lnc]e$/i.test(alignment)),
];
const areOpposed = (one: Sheet, other: Sheet) =>
  axes(one.alignment).some((step, axis) => step * (axes(other.alignment)[axis] ?? 0) < 0);

type Candidate = { label: string; species?: Species; member?: Creature };

function candidates(table: Table, master: Creature, kind: CompanionKind): Candidate[] {
  const stats = table.stats(master);
  const listed = kind.species
    .filter(({ from, needs }) => from <= levelFor(stats, kind) && (!needs || stats.features.has(needs)))
    .map((species) => ({
      species,
      label:
        [species.template, species.monster].filter(Boolean).join(' ') +
        (species.handicap ? ` (level −${species.handicap})` : ''),
    }));
  const members = table.state.party
    .map((id) => table.creature(id))
    .filter((each) => each !== master && each.role !== 'pc' && !each.bond && each.life !== 'dead')
    .filter(({ build }) => !build || !kind.gains);
  return [...listed, ...members.map((member) => ({ member, label: `${member.name}, from the roster` }))];
}

function checkCohort(table: Table, master: Creature, cohort: Creature): void {
  const stats = table.stats(master);
  const hasOther = companionsOf(table, master).some(({ bond }) => bond && kindOf(bond)?.gains);
  const differs = axes(master.sheet.alignment).join() !== axes(cohort.sheet.alignment).join();
  const score = stats.level + stats.modifier('cha') - (hasOther ? 2 : 0) - Number(differs);
  const most = cohortLevel(score, characterLevel(master.sheet));
  if (characterLevel(cohort.sheet) > most)
    overrule(
      table,
      master,
      `A Leadership score of ${score}, before reputation, attracts a cohort of level ${most} at most.`,
    );
}

/** A paper sheet usually holds a familiar's bonus. It comes out of the totals, so that it goes when the familiar does. */
function takeGiftsOutOfTotals(table: Table, master: Creature, companion: Creature): void {
  const gifts = modifiersIn(giftsOf(table, master, table.snapshot(companion)));
  const sheet = structuredClone(table.snapshot(master.sheet));
  let found = false;
  for (const { stat, amount, when = [] } of gifts) {
    const [skill = ''] = when;
    if (typeof amount !== 'number') continue;
    if (stat === 'fort' || stat === 'ref' || stat === 'hp')
      sheet[stat] = Math.max(stat === 'hp' ? 1 : -99, sheet[stat] - amount);
    else if (stat === 'skills' && when.length === 1 && sheet.skills[skill] !== undefined) sheet.skills[skill] -= amount;
    else continue;
    found = true;
  }
  const question = `Do the totals on ${master.name}’s sheet already hold the bonuses from ${companion.name}?`;
  if (found && table.choose(master, question, { no: 'No, add them', yes: 'Yes, they do' }) === 'yes')
    master.sheet = sheet;
}

export function takeCompanion(table: Table, master: Creature, kind: CompanionKind): void {
  const wait = master.timers.find((timer) => timer.kind === WAITING && timer.data === kind.id);
  if (wait)
    overrule(
      table,
      master,
      `${master.name} cannot have another ${kind.name} for ${formatSpan(wait.due.at - table.state.now)}.`,
    );
  const { species, member } =
    pick(table, master, `${master.name}’s ${kind.name}`, candidates(table, master, kind), ({ label }) => label) ??
    refuse(`Add the ${kind.name} to the party first, as a named NPC. It can then be chosen here.`);
  const base = table.snapshot(member?.sheet) ?? sheetOfSpecies(species as Species, table.rules);
  if ((species?.likeMinded || kind.earns) && areOpposed(master.sheet, base))
    overrule(table, master, `Its alignment is opposed to ${master.name}’s.`);
  const name = `${master.name.slice(0, 150)}’s ${species?.monster.toLowerCase()}`;
  const companion = member ?? enlist(table, { name, role: 'npc', sheet: base });
  if (kind.earns) {
    checkCohort(table, master, companion);
    const least = experienceFor(characterLevel(base));
    if (companion.xp < least) setXp(table, companion, least, 'Became a cohort');
  }
  if (kind.price) pay(table, kind.price, `calling of ${master.name}’s ${kind.name}`);
  const growth = kind.gains && {
    base: structuredClone(base),
    handicap: species?.handicap ?? 0,
    master: figuresOf(table.stats(master), kind),
    picks: { feats: [], abilities: [], skills: [] },
  };
  companion.bond = {
    master: master.id,
    kind: kind.id,
    ...(species && { species: species.id }),
    ...(growth && { growth }),
  };
  if (growth) companion.sheet = structuredClone(grownSheet(kind, growth, table.rules));
  master.companions = [...companionsOf(table, master).map(({ id }) => id), companion.id];
  if (!master.build) takeGiftsOutOfTotals(table, master, companion);
  else if (kind.lends) for (const { choices } of master.build.levels) delete choices[CLASS_CHOICE];
  rebuild(table, master);
  table.changed(companion);
  table.log?.('plain', `${companion.name} is now ${master.name}’s ${kind.name}.`);
}

/** What the book takes from a master whose companion dies or is sent away. */
export function sufferLoss(table: Table, companion: Creature, how: 'death' | 'dismissal'): void {
  const master = masterOf(table, companion);
  const kind = companion.bond && kindOf(companion.bond);
  const loss = kind?.loss;
  if (!master || !loss || (how === 'dismissal' && !loss.ifDismissed)) return;
  follow(table, master);
  const cause = `the loss of ${companion.name}`;
  if (loss.xp && master.life !== 'dead') {
    const due = loss.xp * levelFor(table.stats(master), kind);
    const lost = rollSave(table, master, 'fort', 15, cause) ? due / 2 : due;
    const change = setXp(table, master, Math.max(0, master.xp - lost), sentenceCase(cause));
    const { unit } = progressOf(table.rules, master);
    table.log?.('harm', `${master.name} loses ${pointsText({ unit, points: Math.abs(change) })}.`);
  }
  const ends = after(table, loss.wait);
  const penalties = modifying([...plus(-1, 'attack'), ...plus(-1, 'damage')]);
  if (loss.grief && master.life !== 'dead')
    addEffect(table, master, { key: 'grieving', name: `Lost ${kind.name}`, features: [penalties], ends });
  schedule(table, master, {
    kind: WAITING,
    label: `Can have a new ${kind.name}`,
    due: ends,
    data: kind.id,
    posthumous: true,
  });
}

/** It stays on the roster as the ordinary creature that it was. */
export function release(table: Table, companion: Creature): void {
  const { bond, sheet } = table.snapshot(companion);
  const [kind, master] = [bond && kindOf(bond), masterOf(table, companion)];
  if (companion.life !== 'dead') sufferLoss(table, companion, 'dismissal');
  if (kind && bond?.growth)
    companion.sheet = structuredClone(withEdits(grownSheet(kind, bond.growth, table.rules), sheet, bond.growth.base));
  delete companion.bond;
  table.changed(companion);
  if (master) table.changed(master);
  table.log?.('plain', `${companion.name} is released from service.`);
}
