import { cloneDeep } from 'es-toolkit';
import type { Power } from '../model/power';
import type { Included, Sheet } from '../model/sheet';
import { attackDraft, carryIds, carryRoutines, readAttack, type AttackDraft, type AttackReading } from './attack-draft';
import { signed } from '../model/words';
import { problemIn, readWhole } from './notation';
import type { SheetRules } from './proposals';
import { readRoutines } from './routine-text';
import { fieldKeys, fieldOf, type Details, type FieldKey } from './sheet-fields';
import type { Feature } from '../model/feature';
import { withArmorRead } from './armor-name';

/** A bonus that the totals already hold. One with no amount is dropped. */
export type BonusDraft = Omit<Included, 'amount'> & { amount: string };

/** A creature as it is being typed. */
export interface SheetDraft {
  fields: Record<FieldKey, string>;
  attacks: AttackDraft[];
  included: BonusDraft[];
  powers: Power[];
  /** All of them. Those that a name can say are in `fields` too, whose text then decides. */
  features: Feature[];
  /** Its full attacks, once they have been typed over. Until then they follow the attacks. */
  routines?: string;
  /** Those of its spell lists that have been changed. */
  spells?: Partial<Pick<Sheet, 'spellLike' | 'spellcasting'>>;
}

export interface SheetReading {
  details: Details;
  /** What each blank stands for. */
  proposals: Partial<Record<FieldKey, string>>;
  problems: Partial<Record<FieldKey, string>>;
  attacks: AttackReading[];
  bonusProblems: (string | undefined)[];
  routineProblem?: string;
  sound: boolean;
}

// prettier-ignore
const nobody = (): Details => ({ name: '', player: '', role: 'pc', xp: 0, sheet: {
  size: 'Medium', type: 'Humanoid', subtypes: [], race: '', alignment: '', classes: [], racialHitDice: 0, levelAdjustment: 0, cr: null,
  abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 }, hp: 1, ac: 10, touch: 10, flatFooted: 10,
  fort: 0, ref: 0, will: 0, initiative: 0, bab: 0, speed: 30, attacks: [], routines: [], feats: [], skills: {}, included: [],
  defenses: {}, features: [], powers: [], spellLike: [], spellcasting: [], casterLevel: 0, assumed: false, notes: '',
} });

export const detailsOf = ({ name, player, role, xp, sheet }: Details): Details => ({ name, player, role, xp, sheet });

export function draftOf(details?: Details): SheetDraft {
  const fields = fieldKeys.map((key) => [key, details ? fieldOf(key).write(details) : '']);
  return {
    fields: Object.fromEntries(fields) as SheetDraft['fields'],
    attacks: details?.sheet.attacks.map(attackDraft) ?? [],
    included: details?.sheet.included.map((bonus) => ({ ...bonus, amount: signed(bonus.amount) })) ?? [],
    features: details?.sheet.features ?? [],
    powers: details?.sheet.powers ?? [],
  };
}

/**
 * Only text that differs from `before` is read, so an edit keeps everything that it did not touch. Without `rules` the
 * problems are found, but blanks are not worked out.
 */
export function readDraft(draft: SheetDraft, before?: Details, rules?: SheetRules): SheetReading {
  const details = before ? cloneDeep(detailsOf(before)) : nobody();
  const { sheet } = details;

  sheet.powers = draft.powers;
  sheet.features = draft.features;
  Object.assign(sheet, draft.spells);
  sheet.included = [];
  const bonusProblems = draft.included.map(({ amount, label, ...bonus }) =>
    problemIn(() => {
      if (amount.trim())
        sheet.included.push(withArmorRead({ ...bonus, ...(label && { label }), amount: readWhole(amount.trim()) }));
    }),
  );

  const proposals: SheetReading['proposals'] = {};
  const problems: SheetReading['problems'] = {};
  for (const key of fieldKeys) {
    const field = fieldOf(key);
    proposals[key] = field.propose?.(details, rules);
    if (before && draft.fields[key] === field.write(before)) continue;
    const problem = problemIn(() => field.read(draft.fields[key].trim() || (proposals[key] ?? ''), details, rules));
    if (problem) problems[key] = problem;
    if (key !== 'name' && key !== 'hp') sheet.assumed = false;
  }

  const attacks = draft.attacks.map((attack) => readAttack(attack, sheet, rules));
  const kept = attacks.flatMap(({ attack }, index) => (attack ? { attack, from: draft.attacks[index]?.from } : []));
  sheet.routines = carryRoutines(sheet, kept);
  sheet.attacks = carryIds(sheet, kept);

  const { routines } = draft;
  const routineProblem = problemIn(() => routines === undefined || (sheet.routines = readRoutines(routines, sheet)));

  const found = [problems, [routineProblem], bonusProblems, ...attacks.map((attack) => attack.problems)];
  const sound = !found.some((group) => Object.values(group).some(Boolean));
  return { details, proposals, problems, attacks, bonusProblems, routineProblem, sound };
}
