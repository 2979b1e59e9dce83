import { mapValues } from 'es-toolkit';
import { buildSchema } from '../../model/build';
import type { ContentKind, Entry, OwnContent } from '../../model/content';
import { roles } from '../../model/vocabulary';
import { count, id, z } from '../../model/zod';
import { contentFor } from '../../rules/creature/content';
import { undefinedContent } from '../../rules/character/building/content-commands';
import { buildingOf } from '../../rules/character/building/derive';
import { fieldValue } from '../../rules/character/roster-commands';
import { buildView } from '../../views/build-view';
import { readContent, writeContent } from '../content-file';
import { query, reader } from '../handler';
import { newcomer } from '../newcomer';
import { restoreSession } from '../open-campaign';
import { keptEffects } from './casting';

const role = z.enum(roles).default('pc');

export const buildingHandlers = {
  /** Another tool's character file, as it would arrive. */
  readCharacter: query({ text: z.string() }, async ({ state, rules }, { text }) =>
    (await import('../read-character')).readCharacter(
      text,
      rules,
      state.party.flatMap((member) => state.creatures[member]?.name ?? []),
    ),
  ),
  /** The races, classes, feats and so on in force. */
  content: query(
    { role },
    ({ rules }, { role }) =>
      mapValues(contentFor(rules, newcomer(role)), ({ all }) => all) as {
        [Kind in ContentKind]: Entry<Kind>[];
      },
  ),
  /** The DM's own content in any campaign, to pass to `content.put`. */
  contentOf: reader(
    { campaign: id },
    async ({ host }, { campaign }): Promise<OwnContent> =>
      (await restoreSession(host.store, campaign)).session.state.content ?? {},
  ),
  undefinedContent: query({}, undefinedContent),
  exportContent: reader({}, async (repository) =>
    writeContent(repository.current.session.state, await keptEffects(repository)),
  ),
  /** The entries in a file, to choose from and then pass to `content.put`. */
  readContent: reader({ text: z.string() }, (_, { text }) => readContent(text)),
  /** What a build that is not yet saved comes to. */
  tryBuild: query(
    { creature: id.optional(), role, build: buildSchema, fields: z.array(fieldValue).default([]), level: count.min(1) },
    (table, { role, build, fields, level, ...params }) => {
      const held = params.creature ? table.creature(params.creature) : newcomer(role);
      const ruleData = { ...held.ruleData };
      for (const { ruleId, key, value } of fields) ruleData[ruleId] = { ...ruleData[ruleId], [key]: value };
      return buildView(buildingOf({ ...held, role, build, ruleData }, build, table.rules), level);
    },
  ),
};
