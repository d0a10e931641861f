import '@fontsource-variable/heebo/index.css';
import '@fontsource-variable/vazirmatn/index.css';
import '@manyhands/art-studio/style.css';
import { startStudio } from '@manyhands/art-studio';
import config from './config.ts';

// A class server has the kit's pages under /kit/.
const api = location.pathname.startsWith('/kit/') ? new URL('/api/', location.href) : undefined;

void startStudio(config, { api });
