/** A class server has the kit's pages under /kit/. */
export const api = location.pathname.startsWith('/kit/') ? new URL('/api/', location.href) : undefined;
