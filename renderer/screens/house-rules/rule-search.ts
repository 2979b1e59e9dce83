import { uniq } from 'es-toolkit';
import type { CatalogueEntry } from '#shared/house-rules/catalogue';
import { ruleNicknames, withCommonNames } from '#shared/model/common-names';
import { search } from '../../ui/search';

type Searched = Pick<CatalogueEntry, 'id' | 'title' | 'says' | 'book'>;

export const namesOfRule = ({ id, title }: Pick<Searched, 'id' | 'title'>): string =>
  withCommonNames([title, ...(ruleNicknames[id] ?? [])].join(' '));

/** The rules that go by those words come before those that only mention them. */
export const searchRules = <Rule extends Searched>(rules: readonly Rule[], query: string): Rule[] =>
  uniq([
    ...search(rules, query, namesOfRule),
    ...search(rules, query, (rule) => `${namesOfRule(rule)} ${rule.id} ${rule.says} ${rule.book}`),
  ]);
