import type { en } from './en.ts';

/** Model-made. */
export const fa: typeof en = {
  'broken-submission': '{place} امتیازدهی نشد. {reason}',
  'refused-link': '{path} پیوندی به بیرون از پوشهٔ خود است و خوانده نشد. خود فایل را آنجا بگذارید.',
  'refused-tarball': '{path} خوانده نشد. {reason}',
  'duplicate-package':
    '{place} و {other} یک نام و نسخه دارند، ولی یکسان نیستند. اولی امتیازدهی شد؛ نسخهٔ نادرست را بردارید.',
  late: '{package} در {time} دریافت شد، پس از بسته شدن مرحلهٔ {level} در {limit}.',
  early: '{package} در {time} دریافت شد، پیش از باز شدن مرحلهٔ {level} در {limit}.',
  'too-many-levels': '{package} آخرین کار تیمی است که در بیش از {limit} مرحلهٔ مجاز کد نوشته است ({levels}).',
  'no-original-file': '{package} هیچ فایلی از خودش ندارد: همه کپی، کد آغازین یا تنظیمات پروژه‌اند.',
  'same-level':
    '{package} در مرحلهٔ {level} از {of} در مرحلهٔ {other} استفاده می‌کند که پایین‌تر نیست. هیچ‌کدام از آن امتیاز نمی‌گیرند.',
  copy: '{package} بخشی کپی‌شده از {of} دارد.',
  'possible-copy': '{package} شبیه {of} است، ولی معلوم نیست چه کسی کپی کرده، یا اصلاً کپی شده باشد.',
  'same-file':
    '{package} فایلی یکسان با {of} دارد. معلوم نیست چه کسی آن را نوشته، یا هر دو آن را از جای دیگری گرفته‌اند.',
  'extra-tutorial': '{package} آموزش {of} را دنبال می‌کند، ولی تیمش در موضوع {topic} آموزش {first} را دارد.',
  'unused-dependency':
    '{package} به {of} وابسته است، ولی آن را وارد نمی‌کند، یا فقط برای نوع‌ها یا در آزمون‌ها.',

  'no-receipts': 'مهلت‌ها بررسی نشد: در received.csv هیچ رسیدی ثبت نشده است.',
  'no-windows': 'هیچ کاری دیر حساب نمی‌شود: در course.yaml هیچ مرحله‌ای مهلت ندارد.',
  'unread-groups':
    'ستون «{column}» در فهرست کلاس شبیه گروه‌بندی است، اما هیچ تیمی از آن خوانده نشد. اگر تیم‌های دونفره را نشان می‌دهد، فقط همین ستون را «team» بنامید.',
  'not-a-pair':
    'گروه «{group}» در فهرست کلاس تیم دونفره نیست: {size} عضو دارد. فقط گروهی که دقیقاً دو عضو دارد امتیازش مشترک است.',
  'pair-id': 'گروه «{group}» در فهرست کلاس همان تیم {team} است. نام بسته‌هایش با @{team}/ شروع می‌شود.',
  'not-students': 'این افرادِ فهرست کلاس به دلیل نقششان امتیاز نمی‌گیرند: {names}.',
  'lone-member': '{student} تنها عضو تیم {team} است و تک‌نفره امتیاز می‌گیرد. املای فهرست کلاس را بررسی کنید.',
  'no-receipt': 'مهلت {package} بررسی نشد: در received.csv نیست.',
  'other-version':
    'نسخهٔ {counted} از {package} به حساب می‌آید، ولی در پوشه نیست؛ پس نسخهٔ {version} خوانده شد.',
  'late-version':
    'نسخهٔ {ignored} از {package} دیر، در {time} رسید و نادیده گرفته شد. نسخهٔ {version} امتیازدهی شد.',
  'late-again':
    'نسخهٔ {version} از {package} دوباره در {time} و پس از مهلت دریافت شد. شاید پوشه همان فایل‌های دیررسیده را داشته باشد.',
  'other-history':
    'امتیاز گیت {package} از تاریخچهٔ نسخهٔ {other} آمده، هرچند نسخهٔ {version} امتیازدهی شد. شاید کامیت‌ها پس از مهلت باشند.',
  'copy-came-first':
    '{package} کپی از {of} به حساب می‌آید که در مرحله‌ای پایین‌تر است، ولی زودتر از آن دریافت شده. ببینید نویسنده کیست و اگر برعکس بوده، کپی را رد کنید.',
  'not-in-folder': '{package} در received.csv هست، ولی در پوشهٔ کارها پیدا نشد.',
  'missing-dependency': '{package} به {of} وابسته است که میان کارهای امتیازدهی‌شده نیست.',
  'undeclared-import':
    '{package} بستهٔ {of} را وارد می‌کند، ولی آن را در package.json نیاورده؛ پس استفاده به حساب نمی‌آید.',
  'syntax-error': '{path} در {package} در خط {line} خطای نحوی دارد. با این حال خوانده شد.',
  'skipped-file':
    '{path} در {package} بیش از ۸ مگابایت است و کنار گذاشته شد: فقط کپی عین‌به‌عین آن پیدا می‌شود.',
  'unreadable-file': '{path} در {package} خوانده نشد؛ پس وصله‌ها و جایگزینی‌های آن دیده نشد.',
  'unreadable-git': 'تاریخچهٔ گیت {package} خوانده نشد: {reason}',
  'unknown-committer': '{package} کامیت‌هایی از {emails} دارد که در فهرست کلاس برای این تیم نیامده است.',
  'nested-package':
    '{path} در {package} بخشی از همان بسته خوانده شد. اگر کاری جداگانه است، آن را بیرون بیاورید.',
  'idle-ruling': 'رأی خط {line} در rulings.yaml با هیچ یافته‌ای نمی‌خواند.',

  'evidence.import': '{package} آن را در {path}، خط {line} وارد می‌کند',
  'evidence.follow': '{package} این آموزش را در {path} آورده است',
  'evidence.patch': '{package} آن را با {path} وصله می‌کند',
  'evidence.override': '{package} محتوای دیگری به جای آن می‌گذارد: {path}',
  'evidence.bundle': '{package} آن را در {path} بسته‌بندی کرده است',
  'evidence.identical': '{path} در {package} عین {original} در {of} است',
  'evidence.similar':
    '{path} در {package} {percent}٪ از ساختار {original} در {of} را در خود دارد، ولی عین آن نیست',

  'line.uses.unmodified': '{package} از {other} بدون تغییر استفاده می‌کند',
  'line.uses.edited': '{package} از {other} با ویرایش استفاده می‌کند',
  'line.used-by.unmodified': '{package} بدون تغییر در {other} به کار رفته است',
  'line.used-by.edited': '{package} با ویرایش در {other} به کار رفته است',
  'line.git': 'استفاده از گیت در مرحلهٔ {level}، در {package}',
  'line.added': 'افزودهٔ معلم: {reason}',
  'line.held': 'معلق است و پس از آزاد شدن {points} امتیاز دارد: {rules}',
  'line.pair': '{base} ضرب در {factor} برای عضو تیم دونفره',
  counted: '{package}: نسخهٔ {version} از {place} امتیازدهی شد',
  'counted-at': '{package}: نسخهٔ {version} از {place} امتیازدهی شد، دریافت در {time}',
  'no-lines': 'بدون امتیاز: کسی از کارش استفاده نکرده و او هم از کار کسی استفاده نکرده است.',
  'no-submissions': 'کاری تحویل داده نشده است.',

  confirm: 'تأیید معلم: {reason}',
  dismiss: 'ردشده به رأی معلم: {reason}',
  extend: 'مهلت مرحلهٔ {level} برای {team} تا {time} تمدید شد: {reason}',
  add: '{points} امتیاز به {student} افزوده شد: {reason}',
  'mutual-use': '{a} و {b} از کار یکدیگر استفاده می‌کنند.',

  summary: 'دانش‌آموزان: {students}، کارها: {submissions}، استفاده‌ها: {uses}',
  id: 'شناسه',
  name: 'نام',
  email: 'ایمیل',
  team: 'تیم',
  place: 'رتبه',
  total: 'جمع',
  added: 'افزوده',
  held: 'معلق',
  'held-note': 'کاری معلق است: تا وقتی در rulings.yaml رأی ندهید، تیمش از آن امتیازی نمی‌گیرد.',
  findings: 'یافته‌ها',
  warnings: 'هشدارها',
  rulings: 'رأی‌ها',
  mutual: 'استفادهٔ دوطرفه',
  students: 'دانش‌آموزان',
  submissions: 'کارها',
  uses: 'استفاده‌ها',
  open: 'در انتظار رأی',
  ranking: 'رتبه‌بندی',
  'by-level': 'به تفکیک مرحله',
  graph: 'چه کسی از کار چه کسی استفاده کرده',
  points: 'امتیازها، خط به خط',
  copies: 'کپی‌های ویرایش‌شده',
  'side.copy': 'کپی',
  'side.original': 'اصل',
  unmodified: 'استفاده بدون تغییر',
  edited: 'استفاده با ویرایش',

  nobody: 'اینجا کسی امتیاز ندارد.',
  'no-findings': 'چیزی نیاز به رأی ندارد.',
  'graph-hint':
    'نشانگر را روی یک بسته ببرید تا فقط استفاده‌های آن را ببینید. عدد، شمار تیم‌های استفاده‌کننده است.',
  'sides-hint': 'خط‌های سایه‌دار با هم می‌خوانند. واژه‌های نشان‌دار فقط در یکی از دو فایل هستند.',
  'side-by-side': 'نمایش کنار هم',
  'more-lines': 'خط‌های نشان‌داده‌نشده: {count}',
  'not-text': 'این فایل متنی نیست.',
  'rule-hint':
    'برای رأی دادن، یک خط را در rulings.yaml کپی کنید، دلیل را میان گیومه‌ها بنویسید و دوباره امتیازدهی کنید.',
  'choice.release': 'آزاد کردن کار',
  'choice.keep': 'همین‌طور بماند',
  'choice.extend': 'تمدید مهلت برای این تیم',
  'choice.count': 'استفاده حساب شود',
  'choice.not-a-copy': 'کپی نیست',
  'choice.a-copy': 'کپی است',
  'choice.seen': 'دیده شد',
};
