// What the points say of themselves, as the lists that parts refer to.
import { mapValues, sortBy } from 'es-toolkit';
import { chapterTitles, type Description, type Usage } from '../engine/description';
import type { Context, Point } from '../engine/points';
import type { Names } from '../formula/names';
import * as declared from '../rules/points';

/** How a part refers to a usage. */
export interface Reference {
  point: string;
  case?: string;
}

type Described = Description<Context, unknown>;
type DescribedPoint = Point<string, unknown> & { description: Described };

const described = sortBy(
  (Object.values(declared) as object[]).filter(
    (each): each is DescribedPoint => 'description' in each && !!each.description,
  ),
  [({ description }) => chapterTitles.indexOf(description.chapter), 'index'],
);

/** Each usage, with its point and all that the point says for every usage. */
const gathered = <Own extends Usage<Context, never>>(of: (description: Described) => Own[] | undefined) =>
  described.flatMap((point) => {
    const { chapter, other, tags, values } = point.description;
    return (of(point.description) ?? []).map((usage) => {
      const all = { ...values, ...usage.values } as NonNullable<Described['values']>;
      return { ...usage, point, chapter, other, tags, values: all, names: mapValues(all, ([means]) => means) as Names };
    });
  });

/** By the kind of part that uses them. */
export const usages = {
  trigger: gathered(({ events }) => events),
  number: gathered(({ numbers }) => numbers),
  stage: gathered(({ fields }) => fields),
};
export type UsageOf<Kind extends keyof typeof usages> = (typeof usages)[Kind][number];

/** Undefined for a part that a later release made. */
export const usageOf = <Kind extends keyof typeof usages>(
  part: Reference & { kind: Kind },
): UsageOf<Kind> | undefined =>
  (usages[part.kind] as UsageOf<Kind>[]).find((usage) => usage.point.id === part.point && usage.case === part.case);

/** A usage's words, as data. */
export interface UsageWords extends Reference {
  label: string;
  chapter: string;
  other?: string;
  names: Names;
  book?: string;
  start?: string;
  dice: boolean;
}

export const usageWords = mapValues(usages, (list, kind) =>
  list.map(({ point, label, chapter, other, names, ...usage }): UsageWords => {
    const words = { point: point.id, case: usage.case, label, chapter, other, names, dice: kind === 'trigger' };
    return 'book' in usage
      ? { ...words, book: usage.book, start: usage.start, dice: usage.worked === 'with dice' }
      : words;
  }),
);
