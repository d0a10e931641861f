import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
  'a-game': 'موتور یا بازی',
  'an-art-pack': 'بستهٔ هنری',
  'a-renderer': 'نمایشگر',
  'a-bot': 'ربات',
  'a-tutorial': 'آموزش',
  'not-in-kit': '{typed} در کیت نیست. برای استفاده از بسته‌های کلاست، اول "manyhands login" را اجرا کن.',
  'nothing-found':
    'بررسی‌کننده در {name} هیچ {what} پیدا نکرد. دلیلش در صفحهٔ آن در گالری آمده. به سازنده‌اش بگو، یا بستهٔ دیگری انتخاب کن.',
  'not-checked': 'سرور کلاس هنوز {name} را بررسی نکرده. یک دقیقهٔ دیگر دوباره امتحان کن.',
  'other-kind': '{name} را نمی‌شود در صفحه به عنوان {what} به کار برد.',
  'not-in-gallery': '{typed} در گالری نیست.',
  'pick-from': '{problem} از این‌ها انتخاب کن: {list}{end}',
  'one-renderer': 'هر برنامه یک نمایشگر دارد. یکی را انتخاب کن.',
  'same-game':
    '{first} و {second} هر دو برای بازی "{id}" هستند، و برنامه فقط یکی از آن‌ها را می‌تواند داشته باشد.',
  'bot-without-game':
    '{name} برای "{game}" است که در این برنامه نیست. آن بازی را اضافه کن، یا ربات را کنار بگذار.',
  'no-presenter': '{name} برای "{id}" هیچ presenter ندارد. بسته‌ای را هم انتخاب کن که داشته باشد.',
  'no-rules': '{name} قانون‌های "{id}" را ندارد. بسته‌ای را هم انتخاب کن که داشته باشد.',
  'game-for-guest': '\u200e--game فقط برای ربات یا تصویر و صداست.',
  'no-slots': '{name} هیچ جای تصویری ندارد که برایش بکشی. از سازنده‌اش بخواه اضافه کند.',
  'topic-for-tutorial': 'فقط آموزش موضوع دارد.',
  'bad-name':
    '"@{name}" نمی‌تواند نام بسته باشد. آن را مثل @sara/engine بنویس: شناسهٔ خودت یا گروهت، و بعد حروف انگلیسی، رقم و خط تیره.',
  'kit-scope': 'نام @manyhands مال خود کیت است. از شناسهٔ خودت یا گروهت استفاده کن.',
  'folder-taken': '{folder} از قبل هست و پوشهٔ خالی نیست. نام دیگری انتخاب کن.',
  'not-written': 'نشد در {folder} نوشت ({code}). پوشه‌ای از خودت انتخاب کن.',
  'bad-workspace': 'فایل pnpm-workspace.yaml خوانده نمی‌شود. اول این را درست کن: {reason}',
  'patch.missing':
    'وصلهٔ {file} برای {name} نیست. آن را برگردان، یا از package.json یا pnpm-workspace.yaml بردار.',
  'patch.misfit': '{file} با {name} {version} جور نیست: {why}',
  'patch.unreadable': '{reason}. وصله را دوباره بساز.',
  'patch.no-file': 'فایل {path} را ندارد. وصله را برای این نسخه دوباره بساز، یا پاکش کن.',
  'patch.other-lines': 'خط‌های {path} فرق دارند. وصله را برای این نسخه دوباره بساز، یا پاکش کن.',
  'no-kind': 'فایل package.json به "manyhands": { "kind": "…" } نیاز دارد، با یکی از این‌ها: {kinds}.',
  'no-script': 'فایل package.json هیچ اسکریپتی را نام نمی‌برد. این را اضافه کن: "exports": "./index.js"',
  'not-an-app':
    'فقط برنامه به صفحه تبدیل می‌شود، و "manyhands.kind" در package.json بستهٔ {name} برابر "app" نیست. آن را با "manyhands dev" ببین، یا با "manyhands compose" در یک برنامه بگذار.',
  'no-config':
    '{folder} فایل config.js ندارد؛ این فایل می‌گوید برنامه از چه ساخته شده. "manyhands compose" یکی می‌نویسد.',
  'no-file': 'فایل {file} وجود ندارد. نامش را بررسی کن، حتی کوچکی و بزرگی حروف را.',
  'not-installed':
    '{name} نصب نیست، یا چنین بخشی ندارد. آن را در package.json بنویس و "npm install" را اجرا کن.',
};
