import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/** A picture's id is a digest of its data URL, so the same picture has the same id in every campaign and folder. */
export const pictureId = (url: string): string => bytesToHex(sha256(url)).slice(0, 32);
