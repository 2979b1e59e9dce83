import { newState } from '#shared/campaign/session';
import { sheetRules } from '#shared/campaign/sheet-rules';
import { presetChoices } from '#shared/house-rules/presets';
import { rulesetFor } from '#shared/house-rules/registry';
import * as csv from '#shared/import/roster-csv';
import * as drafts from '#shared/import/sheet-draft';

export const bookRules = rulesetFor(newState('By the book', presetChoices('by-the-book'), 1));

/** These two read as the service does, by the book unless other rules are given. */
export const readDraft = (draft, before?, rules = bookRules) => drafts.readDraft(draft, before, sheetRules(rules));
export const readRoster = (text, members = [], rules = bookRules) =>
  csv.readRoster(text, members, (member) => sheetRules(rules, member));
