import type { SpellDraft } from '../draft';
import { alignmentWards } from './alignments';
import { antimagicField } from './antimagic-field';
import { barriers } from './barriers';
import { protections } from './protections';
import { undoing } from './undoing';

export const abjuration: SpellDraft[] = [antimagicField, ...alignmentWards, ...barriers, ...protections, ...undoing];
