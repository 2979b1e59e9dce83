// What the points' descriptions say, as the lists that parts refer to.
import { mapValues, once } from 'es-toolkit';
import type { Context } from '../engine/points';
import { OPPONENT, type Names } from '../formula/names';
import type { Reference } from '../model/part-fields';
import { describedByChapter } from './descriptions';
import { fightValues } from './descriptions/common';
import type { ContextValues, Described, Subject, Usage } from './descriptions/description';

/** Each usage, with its point and all that is said of the point for every usage. */
const gathered = <Own extends Usage<Context>>(of: (description: Described) => Own[] | undefined) =>
  Object.entries(describedByChapter).flatMap(([chapter, described]) =>
    described.flatMap((description) =>
      (of(description) ?? []).map((usage) => {
        const { point, other, sees, tags, opponent = point.other as Described['opponent'] } = description;
        const values = { ...(!sees && fightValues), ...description.values, ...usage.values } as ContextValues<Context>;
        const names: Names = {
          ...mapValues(values, ([means]) => means),
          ...(other && { [OPPONENT]: `Any value of ${other}: opponent_level, opponent_is_undead` }),
        };
        return { ...usage, point, chapter, other, opponent, sees, tags, values, names };
      }),
    ),
  );

/** By the kind of part that uses them. */
export const usages = once(() => ({
  trigger: gathered(({ events }) => events),
  number: gathered(({ numbers }) => numbers),
  stage: gathered(({ fields }) => fields),
  instead: gathered(({ outcomes }) => outcomes),
}));
export type UsageKind = keyof ReturnType<typeof usages>;
export type UsageOf<Kind extends UsageKind> = ReturnType<typeof usages>[Kind][number];

/** Undefined for a part that a later release made. */
export const usageOf = <Kind extends UsageKind>(part: Reference & { kind: Kind }): UsageOf<Kind> | undefined =>
  (usages()[part.kind] as UsageOf<Kind>[]).find((usage) => usage.point.id === part.point && usage.case === part.case);

export const eventOf = (reference: Reference) => usageOf({ ...reference, kind: 'trigger' });

/** A usage's words, as data. */
export interface UsageWords extends Reference {
  label: string;
  chapter: string;
  other?: string;
  names: Names;
  book?: string;
  start?: string;
  options?: Record<string, string>;
  subject?: Subject;
  dice: boolean;
  /** As in the point's description. Only without it can the DM be asked, or steps follow. */
  sees?: Described['sees'];
}

export function wordsOf(usage: UsageOf<UsageKind>): UsageWords {
  const { point, label, chapter, other, names, sees } = usage;
  const words = { point: point.id, case: usage.case, label, chapter, other, names, sees };
  if (!('start' in usage)) return { ...words, dice: true, ...('book' in usage && { book: usage.book }) };
  const { book, start, options, subject, worked } = usage;
  return { ...words, book, start, options, subject, dice: worked === 'with dice' };
}

export const usageWords = once(() => mapValues(usages(), (list) => list.map(wordsOf)));
