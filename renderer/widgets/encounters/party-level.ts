import { partyLevel } from '#shared/model/challenge';
import { characterLevel } from '#shared/rules/character/experience/character-level';
import type { CampaignView } from '#shared/views/dm-view';

export const charactersPresent = ({ party, creatures }: CampaignView) =>
  party
    .flatMap((id) => creatures[id] ?? [])
    .filter(({ role, life, absent }) => role === 'pc' && life !== 'dead' && !absent);

export const levelOfParty = (campaign: CampaignView): number =>
  partyLevel(charactersPresent(campaign).map(({ sheet }) => characterLevel(sheet)));
