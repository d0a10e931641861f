/**
 * The content security policy of a page of the server's own. Students' scripts are served from this origin too, under
 * /play/, so 'self' would be too wide.
 */
export const pagePolicy = (host: string | undefined, script: string, hasInlineStyle = false): string =>
  [
    "default-src 'none'",
    `script-src ${/^[\w.-]+(:\d+)?$/.test(host ?? '') ? `${host}/gallery/static/${script}` : "'none'"}`,
    `style-src ${hasInlineStyle ? "'unsafe-inline'" : "'self'"}`,
    "font-src 'self'",
    "connect-src 'self'",
    "img-src 'self' data:",
    "media-src 'self' data:",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
