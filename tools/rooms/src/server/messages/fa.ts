import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
  'no-name': '{file} نام ندارد. یک name اضافه کن.',
  'build-first': 'اول بسته را نصب کن و بساز.',
  'load-failed': '{folder} هنگام بارگذاری خطا داد: {reason}',
  'no-game':
    '{folder} بازی و presenter آن را با هم export نمی‌کند، و اتاق‌ها هر دو را لازم دارند. موتور سه‌تابعی را نمی‌شود میزبانی کرد.',
  'redis-address': 'نشانی Redis چیزی مثل redis://127.0.0.1:6379 است.',
  'redis-silent': 'سرور Redis در {host} پاسخ نداد ({reason}). آن را روشن کن، یا نشانی‌اش را بررسی کن.',
  'same-id': 'دو بازی شناسهٔ {id} دارند. فقط یکی را میزبانی کن.',
  'no-logs': 'گزارش اتاق‌ها را نمی‌شود در {folder} نوشت ({code}). پوشهٔ دیگری انتخاب کن.',
};
