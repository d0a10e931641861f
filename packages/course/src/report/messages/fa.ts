import type { en } from './en.ts';

/** Model-made. */
export const fa: typeof en = {
  'broken-submission': '{place} امتیازدهی نشد. {reason}',
  'refused-link': '{path} پیوندی به بیرون از پوشهٔ خود است و خوانده نشد. خود فایل را آنجا بگذارید.',
  'refused-archive': '{path} خوانده نشد. {reason}',
  'duplicate-package':
    '{place} و {other} یک نام و نسخه دارند، ولی یکسان نیستند. اولی امتیازدهی شد؛ نسخهٔ نادرست را بردارید.',
  'nested-package':
    '{path} در {package} بخشی از همان بسته خوانده شد. اگر کاری جداگانه است، آن را بیرون بیاورید.',
  'missing-package': '{package} در received.csv هست، ولی در پوشهٔ کارها پیدا نشد.',
  'other-version':
    'نسخهٔ {counted} از {package} به حساب می‌آید، ولی در پوشه نیست؛ پس نسخهٔ {version} خوانده شد.',
  'late-again':
    'نسخهٔ {version} از {package} دوباره در {time} و پس از مهلت دریافت شد. شاید پوشه همان فایل‌های دیررسیده را داشته باشد.',
  'lone-member': '{student} تنها عضو تیم {team} است و تک‌نفره امتیاز می‌گیرد. املای فهرست کلاس را بررسی کنید.',
  late: '{package} در {time} دریافت شد، پس از بسته شدن مرحلهٔ {level} در {closes}.',
  early: '{package} در {time} دریافت شد، پیش از باز شدن مرحلهٔ {level} در {opens}.',
  'late-version':
    'نسخهٔ {version} از {package} در {time} دریافت شد، پس از بسته شدن مرحلهٔ {level} در {closes}، و بیشترش کار تازه است. استفاده‌کنندگانش امتیازشان را نگه می‌دارند، ولی نویسنده فقط از {counted} و نسخه‌های پیش از آن امتیاز می‌گیرد.',
  'no-receipt': 'مهلت {package} بررسی نشد: در received.csv نیست.',
  'too-many-levels': '{package} آخرین کار تیمی است که در بیش از {limit} مرحلهٔ مجاز کد نوشته است ({levels}).',
  'no-original.statements':
    '{package} فایل اصیلی ندارد: فایل کدی که بارگذاری شود، چیزی کپی‌شده در آن نباشد، و یا سراسر کار خود تیم باشد یا کد آغازینی که {least} دستور به آن افزوده شده است.',
  'no-original.words':
    '{package} برای یک آموزش واژهٔ کافی از خودش ندارد: {amount} واژه، در حالی که {least} واژه لازم است.',
  'no-original.pictures': '{package} هیچ تصویر یا صدایی از خودش ندارد: همه کپی، خالی یا از خود کیت‌اند.',
  'thin-work':
    '{package} کد کمی از خودش دارد: {amount} دستور، در حالی که {least} دستور انتظار می‌رود. فقط با تأیید معلم از امتیاز کم می‌شود.',
  'reused-words':
    'بیشتر {package} تکرار آموزش همین تیم در موضوعی دیگر است. فقط با تأیید معلم از امتیاز کم می‌شود.',
  'code-in-art':
    '{package} کار هنری است و مرحلهٔ کدنویسی به حساب نمی‌آید، ولی {amount} دستور کد دارد. فقط با تأیید معلم از امتیاز کم می‌شود.',
  'same-level':
    '{package} در مرحلهٔ {level} از {of} در مرحلهٔ {otherLevel} استفاده می‌کند که پایین‌تر نیست. هیچ‌کدام از آن امتیاز نمی‌گیرند.',
  copy: '{package} بخشی کپی‌شده از {of} دارد.',
  'possible-copy': '{package} شبیه {of} است، ولی معلوم نیست چه کسی کپی کرده، یا اصلاً کپی شده باشد.',
  'same-file':
    '{package} فایلی یکسان با {of} دارد. معلوم نیست چه کسی آن را نوشته، یا هر دو آن را از جای دیگری گرفته‌اند.',
  edit: '{package} در {of} دست می‌برد.',
  'possible-edit':
    '{package} شاید {of} را پیش از ساخت تغییر داده باشد. فقط با تأیید معلم از امتیاز کم می‌شود.',
  'extra-tutorial': '{package} آموزش {of} را دنبال می‌کند، ولی تیمش در موضوع {topic} آموزش {first} را دارد.',
  'unlisted-topic':
    'موضوع {package} «{topic}» است که در فهرست درس نیست ({topics}). تا معلم اجازه ندهد، نه نویسنده امتیاز می‌گیرد و نه دنبال‌کنندگان.',
  'no-topic':
    '{package} موضوعی ندارد. در package.json مقدار «manyhands.topic» را یکی از این‌ها بگذارید: {topics}. تا آن زمان نه نویسنده امتیاز می‌گیرد و نه دنبال‌کنندگان.',
  'many-uses':
    'تیم {package} از مرحلهٔ {level} {uses} استفاده دارد که روی هم به اندازهٔ {limit} استفاده می‌ارزند. هر کدام، هم برای استفاده‌کننده و هم برای نویسنده، {limit} از {uses} حساب می‌شود.',
  'unused.never-imported':
    '{package} به {of} وابسته است، ولی هیچ فایلِ بارگذاری‌شده‌ای آن را وارد نمی‌کند، مگر برای نوع‌ها. هیچ‌کدام از آن امتیاز نمی‌گیرند.',
  'unused.never-used':
    '{package} بستهٔ {of} را وارد می‌کند، ولی هیچ چیزِ آن را به کار نمی‌برد. هیچ‌کدام از آن امتیاز نمی‌گیرند.',
  'unused.not-loaded':
    '{package} بخشی کپی‌شده از {of} دارد، ولی در فایلی که بارگذاری نمی‌شود. هیچ‌کدام از آن امتیاز نمی‌گیرند.',
  'unused.no-slots':
    '{package} بستهٔ هنری {of} را برداشته که چیزی برای بازی‌هایش ندارد. هیچ‌کدام از آن امتیاز نمی‌گیرند.',
  'token-use':
    '{package} نام چیزی از {of} را می‌آورد، ولی گویا کاری با آن نمی‌کند. فقط با تأیید معلم از امتیاز کم می‌شود.',
  'undeclared-import':
    '{package} بستهٔ {of} را وارد می‌کند، ولی آن را در package.json نیاورده؛ پس استفاده به حساب نمی‌آید.',
  'missing-dependency': '{package} به {of} وابسته است که میان کارهای امتیازدهی‌شده نیست.',
  'unreadable-git': 'تاریخچهٔ گیت {package} خوانده نشد: {reason}',
  'unknown-committer': '{package} کامیت‌هایی از {emails} دارد که در فهرست کلاس برای این تیم نیامده است.',
  'unread-language':
    '{package} کاری دارد که کیت نمی‌خواند، مانند {path} (شمار فایل‌ها: {count}). در آن‌ها دنبال استفاده و کپی نگشتیم.',
  'skipped-file':
    '{path} در {package} بیش از ۸ مگابایت است و کنار گذاشته شد: فقط کپی عین‌به‌عین آن پیدا می‌شود.',
  'unreadable-file': '{path} در {package} خوانده نشد؛ پس وصله‌ها و جایگزینی‌های آن دیده نشد.',
  'only-built':
    '{package} فقط به خاطر {path} اصیل به حساب می‌آید که فشرده شده است و معلوم نیست چه کسی آن را نوشته. کد منبعش این را نشان می‌دهد.',

  'no-receipts': 'مهلت‌ها بررسی نشد: در received.csv هیچ رسیدی ثبت نشده است.',
  'no-windows': 'هیچ کاری دیر حساب نمی‌شود: در course.yaml هیچ مرحله‌ای مهلت ندارد.',
  'unread-groups':
    'ستون «{column}» در فهرست کلاس شبیه گروه‌بندی است، اما هیچ تیمی از آن خوانده نشد. اگر تیم‌های دونفره را نشان می‌دهد، فقط همین ستون را «team» بنامید.',
  'not-a-pair':
    'گروه «{group}» در فهرست کلاس تیم دونفره نیست: {size} عضو دارد. فقط گروهی که دقیقاً دو عضو دارد امتیازش مشترک است.',
  'pair-id': 'گروه «{group}» در فهرست کلاس همان تیم {team} است. نام بسته‌هایش با @{team}/ شروع می‌شود.',
  'not-students': 'این افرادِ فهرست کلاس به دلیل نقششان امتیاز نمی‌گیرند: {names}.',
  'late-fix':
    'نسخهٔ {version} از {package} در {time} دریافت شد، پس از بسته شدن مرحلهٔ {level} در {closes}. این یک اصلاح است و استفاده از آن حساب می‌شود، ولی استفاده‌های خودِ بسته از نسخهٔ {counted} خوانده شد.',
  'syntax-error': '{path} در {package} در خط {line} خطای نحوی دارد. با این حال خوانده شد.',
  'idle-ruling': 'رأی خط {line} در rulings.yaml با هیچ یافته‌ای نمی‌خواند.',

  'evidence.import': '{package} آن را در {path}، خط {line} وارد می‌کند',
  'evidence.follow': '{package} این آموزش را در {path} آورده است',
  'evidence.patch': '{package} آن را با {path} وصله می‌کند',
  'evidence.override': '{package} محتوای دیگری به جای آن می‌گذارد: {path}',
  'evidence.script': '{package} اسکریپتی دارد که به فایل‌های نصب‌شدهٔ آن دست می‌زند: {path}',
  'evidence.edited-build': '{package} از فایل‌هایی ساخته شده که با فایل‌های نویسنده فرق دارند: {path}',
  'evidence.unlike-build': '{package} آن را در {path} بسته‌بندی کرده است، با کدی که با کد نویسنده فرق دارد',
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
  'line.upheld': 'به تأیید معلم امتیازی ندارد: {rules}',
  'line.share': '{counted} از {of} حساب می‌شود، چون تیم استفاده‌کننده از آن مرحله {of} استفاده دارد',
  'line.pair': '{base} ضرب در {factor} برای عضو تیم دونفره',
  counted: '{package}: نسخهٔ {version} از {place} امتیازدهی شد',
  'counted-at': '{package}: نسخهٔ {version} از {place} امتیازدهی شد، دریافت در {time}',
  'own.statements': 'دستورهای خودش: {amount}',
  'own.words': 'واژه‌های خودش: {amount}',
  'own.pictures': 'تصویرها و صداهای خودش: {amount}',
  'no-lines': 'بدون امتیاز: کسی از کارش استفاده نکرده و او هم از کار کسی استفاده نکرده است.',
  'no-submissions': 'کاری تحویل داده نشده است.',

  confirm: 'تأیید معلم: {reason}',
  dismiss: 'ردشده به رأی معلم: {reason}',
  extend: 'مهلت مرحلهٔ {level} برای {team} تا {closes} تمدید شد: {reason}',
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
  'upheld-note': 'کاری به تأیید شما معلق مانده است: تیمش از آن امتیازی نمی‌گیرد.',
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
  copies: 'استفاده‌های ویرایش‌شده',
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
  'choice.other-way': 'دیگری کپی کرده است',
  'choice.not-an-edit': 'ویرایش نیست',
  'choice.an-edit': 'ویرایش است',
  'choice.fine': 'اشکالی ندارد',
  'choice.hold': 'معلق کردن کار',
  'choice.no-use': 'استفاده نیست',
  'choice.allow-topic': 'پذیرفتن موضوع',
  'choice.lift': 'هر استفاده کامل حساب شود',
  'choice.give-git': 'دادن امتیاز گیت به تیم',
  'choice.seen': 'دیده شد',
};
