import { vi } from 'vitest';

// Browser test files share a process, so that Playwright and Vite load once. Their own helpers must still run anew.
vi.resetModules();
