import { mapValues } from 'es-toolkit';
import { campaignIn, readLinkedFile } from '#shared/campaign/campaign-file';
import type { RuleZeroFile } from '#shared/campaign/file';
import { readBestiary } from '#shared/campaign/bestiary-file';
import { readContent } from '#shared/campaign/content-file';
import { readRules } from '#shared/campaign/rules-file';
import { describeUnknownRules, unknownRules } from '#shared/campaign/unknown-rules';
import { formatDate } from '#shared/model/time';

function campaign(file: RuleZeroFile) {
  const { state, log, documents } = campaignIn(file);
  const { name, now, rules, party, creatures, fight, paused } = state;
  const unknown = unknownRules(rules);
  return {
    name,
    date: formatDate(now, state.calendar),
    rules: Object.keys(rules)
      .filter((id) => rules[id]?.on && !unknown.includes(id))
      .sort(),
    party: party.map((id) => creatures[id]?.name),
    fight: fight && { name: fight.name, round: fight.round, combatants: Object.keys(fight.combatants).length },
    pausedFights: Object.keys(paused).length,
    logEntries: log.length,
    documents: documents.length,
    notice: describeUnknownRules(unknown) ?? undefined,
  };
}

function ruleSet(text: string) {
  const { name, rules, notice } = readRules(text);
  return {
    name,
    rules: Object.entries(rules).flatMap(([id, { on, own }]) => (on ? (own?.title ?? id) : [])),
    notice: notice ?? undefined,
  };
}

/** Validates a `.rulezero` file as importing it would, and sums it up. */
export function check(text: string) {
  let missingPictures: string | undefined;
  const file = readLinkedFile(text, { onMissingPictures: (message) => (missingPictures = message) });
  const { format, version, kind } = file;
  if (kind === 'bestiary') return { format, version, kind, monsters: readBestiary(text).map(({ name }) => name) };
  if (kind === 'content')
    return { format, version, kind, ...mapValues(readContent(text), (all) => all?.map(({ name }) => name)) };
  return { format, version, kind, ...(kind === 'rules' ? ruleSet(text) : campaign(file)), missingPictures };
}
