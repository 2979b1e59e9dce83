import type { Component } from 'svelte';
import type { SVGAttributes } from 'svelte/elements';

export type Icon = Component<SVGAttributes<SVGSVGElement>>;

export interface Choice<Value> {
  value: Value;
  label: string;
  /** The heading that a select lists it under. */
  group?: string;
}

export interface MenuItem {
  label: string;
  run: () => unknown;
  icon?: Icon;
  keys?: string;
  danger?: boolean;
  disabled?: boolean;
}

/** How a button looks. `turn` is for passing the turn only; `explained` is a number that opens its breakdown. */
export type Variant = 'plain' | 'primary' | 'quiet' | 'danger' | 'turn' | 'bare' | 'explained';
