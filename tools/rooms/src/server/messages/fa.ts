import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
  'no-game':
    'در {folder} بازی‌ای برای میزبانی نیست. باید یک بازی با نمایشگرش، یک موتور سه‌تابعی یا config یک برنامه را export کند.',
  'redis-address': 'نشانی Redis چیزی مثل redis://127.0.0.1:6379 است.',
  'redis-silent': 'سرور Redis در {host} پاسخ نداد ({reason}). آن را روشن کن، یا نشانی‌اش را بررسی کن.',
  'same-id': 'دو بازی شناسهٔ {id} دارند. فقط یکی را میزبانی کن.',
  'no-logs': 'گزارش اتاق‌ها را نمی‌شود در {folder} نوشت ({code}). پوشهٔ دیگری انتخاب کن.',
};
