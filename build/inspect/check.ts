import { readCampaign, readFile } from '#shared/campaign/file';
import { readRules } from '#shared/campaign/rules-file';
import { formatDate } from '#shared/model/time';

function campaign(text: string) {
  const { state, log, documents } = readCampaign(text);
  const { name, now, rules, party, creatures, fight, paused } = state;
  return {
    name,
    date: formatDate(now),
    rules: Object.keys(rules).filter((id) => rules[id]?.on),
    party: party.map((id) => creatures[id]?.name),
    fight: fight && { name: fight.name, round: fight.round, combatants: Object.keys(fight.combatants).length },
    pausedFights: Object.keys(paused).length,
    logEntries: log.length,
    documents: documents.length,
  };
}

function ruleSet(text: string) {
  const { name, rules } = readRules(text);
  return { name, rules: Object.entries(rules).flatMap(([id, { on, own }]) => (on ? (own?.title ?? id) : [])) };
}

/** Validates a `.rulezero` file as importing it would, and sums it up. */
export function check(text: string) {
  const { format, version, kind } = readFile(text);
  return { format, version, kind, ...(kind === 'rules' ? ruleSet(text) : campaign(text)) };
}
