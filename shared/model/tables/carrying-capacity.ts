import { bySize, type Size } from '../vocabulary';

/** Heavy loads for Strength 10 to 19. Each 10 points more multiply them by four. */
const HEAVY_LOADS = [100, 115, 130, 150, 175, 200, 230, 260, 300, 350];
const BIPED_SHARES = [1 / 8, 1 / 4, 1 / 2, 3 / 4, 1, 2, 4, 8, 16];

/** The most pounds in each load, for a biped. */
export function carryingCapacity(strength: number, size: Size): Record<'light' | 'medium' | 'heavy', number> {
  const heavy =
    strength < 10
      ? 10 * Math.max(0, strength)
      : (HEAVY_LOADS[strength % 10] ?? 0) * 4 ** (Math.floor(strength / 10) - 1);
  const share = (thirds: number) => Math.floor((heavy * thirds) / 3) * bySize(BIPED_SHARES, size);
  return { light: share(1), medium: share(2), heavy: share(3) };
}
