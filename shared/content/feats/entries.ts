import type { Entry } from '../../model/entry';
import { featureId } from '../../model/feature-text';
import { listed, sentenceCase } from '../../model/words';
import { prerequisitesText } from '../../rules/character/building/prerequisites';
import { featEntries } from '.';

export const featReference = (): Entry[] =>
  featEntries.map(({ feat, description, plays, leftToDm }) => {
    const { name, summary, groups = [], prerequisites } = feat;
    const kind = sentenceCase(groups.find((group) => group !== 'fighter') ?? 'general');
    const leadsTo = featEntries
      .filter((each) => each.feat.prerequisites?.feats?.includes(name))
      .map((each) => each.feat.name);
    const needs = prerequisitesText(prerequisites);
    return {
      kind: 'feats',
      id: featureId(name),
      name,
      brief: summary,
      description,
      plays,
      leftToDm,
      figures: [
        ['Kind', groups.includes('fighter') ? `${kind}, and a fighter’s bonus feat` : kind],
        ['Prerequisites', sentenceCase(needs) || 'None'],
        ...(leadsTo.length > 0 ? [['Leads to', listed(leadsTo)] as [string, string]] : []),
      ],
      filters: [...new Set([kind.toLowerCase(), ...groups])],
      facts: () => ({ groups, prerequisites: needs }),
    };
  });
