const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  // Components size bars and place popovers through style attributes.
  "style-src-attr 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Both hosts send these with every file. A `<meta>` policy would not cover the worker. */
export const pageHeaders = {
  'Content-Security-Policy': contentSecurityPolicy,
  // This also gives the players' window a process of its own, so that it paints beside the DM's and not after it.
  'Cross-Origin-Opener-Policy': 'noopener-allow-popups',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};
