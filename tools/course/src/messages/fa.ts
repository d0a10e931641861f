import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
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
  'padded.statements':
    '{package} {amount} دستور از خودش دارد، ولی {idle} تای آن‌ها هیچ کاری نمی‌کنند. فقط با تأیید معلم از امتیاز کم می‌شود.',
  'padded.pictures':
    '{package} از هیچ تصویر یا صدای خودش استفاده نمی‌کند: کدش فقط نام بقیه را می‌آورد. فقط با تأیید معلم از امتیاز کم می‌شود.',
  'borrowed.statements':
    '{package} {amount} دستور از خودش دارد، ولی {borrowed} تای آن‌ها شبیه مثال‌های راهنما یا کد آغازینی است که از کامپایلر گذشته است. فقط با تأیید معلم از امتیاز کم می‌شود.',
  'borrowed.pictures':
    '{package} تصویر یا صدایی از خودش دارد، ولی آن‌ها شبیه فایل‌های آغازینی هستند که تغییر کرده یا دوباره ذخیره شده‌اند. فقط با تأیید معلم از امتیاز کم می‌شود.',
  'padded.repeated':
    'کد {package} تقریباً همان کد {other} است که همین تیم در سطحی دیگر تحویل داده است. فقط با تأیید معلم از امتیاز کم می‌شود.',
  'thin-tutorial':
    '{package} آموزشی کوتاه است با {amount} واژه از خودش، و آموزش‌های تیمش {follows} بار دنبال شده‌اند. آن را بخوانید تا ببینید چیزی یاد می‌دهد یا نه. فقط با تأیید معلم از امتیاز کم می‌شود.',
  'many-tutorials':
    '{package} یکی از {count} آموزش یک تیم است که همه دنبال شده‌اند. آن را بخوانید تا ببینید چیزی یاد می‌دهد یا نه. فقط با تأیید معلم از امتیاز کم می‌شود.',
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
  'unknown-use':
    '{package} هرگز نام {of} را نمی‌آورد، ولی هنگام اجرا تعیین می‌کند چه چیزی را وارد کند، پس این استفاده حساب می‌شود. فقط اگر معلم تأیید کند که استفاده نیست از امتیاز کم می‌شود.',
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
  'loads-beyond':
    '{path} در {package} فایل {other} را بار می‌کند که جزو فایل‌های خود بسته نیست. آنجا دنبال کپی و ویرایش نگشتیم.',
  'runs-text': '{path} در {package} متنی را به‌عنوان کد اجرا می‌کند. در آن متن دنبال کپی و ویرایش نگشتیم.',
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
  'evidence.changed-build': '{package} فایل {path} را پس از ساخته شدن تغییر داده است',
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

  'level.tutorials': 'آموزش‌ها',
  'level.core': 'منطق بازی',
  'level.art': 'هنر',
  'level.plugins': 'نمایشگرها و ربات‌ها',
  'level.final': 'بازی‌ها',
  'day and hour': '{day}، {hour}',

  'file.save-utf8': 'آن را دوباره با کدگذاری UTF-8 ذخیره کنید.',
  'announcement.no-date': 'این اطلاعیه تاریخ ندارد. هر اطلاعیه را با خطی مثل "## {example} عنوان" شروع کنید.',
  'archive.pack-again': 'آن را دوباره با "npm pack" بسازید.',
  'archive.broken-tgz': 'این یک فایل tgz کامل نیست ({reason}). {again}',
  'archive.tgz-outside': 'مسیر "{path}" در آن به بیرون از پوشه‌اش اشاره می‌کند. {again}',
  'archive.zip-outside': 'مسیر "{path}" در آن به بیرون از پوشه‌اش اشاره می‌کند. فایل zip را دوباره بسازید.',
  'archive.broken-zip': 'این یک فایل zip کامل نیست ({reason}). آن را دوباره و بدون گذرواژه بسازید.',
  'folder.not-a-folder': 'پوشه نیست. پوشهٔ کلاس را بدهید، یا با "manyhands class init" یکی بسازید.',
  'folder.must-be-folder': 'باید پوشه باشد. پوشه‌ای با همین نام بسازید و فایل را در آن بگذارید.',
  'folder.has-both': 'هم {name} را دارد و هم {another} را. فقط فایل درست را نگه دارید.',
  'folder.missing': 'پیدا نشد. "manyhands class init" یکی می‌سازد تا پرش کنید.',
  'course.no-kind': 'نوعی به نام "{kind}" وجود ندارد. بنویسید {meant}.',
  'course.level-fields': 'هر سطح id و rank و kinds لازم دارد، مثل { id: core, rank: 1, kinds: [game] }.',
  'course.closes-first': 'سطح {id} پیش از آنکه باز شود بسته می‌شود. یکی از دو زمان را درست کنید.',
  'course.level-twice': 'دو سطح با نام {id} هست. نام یکی را عوض کنید.',
  'course.kind-twice': 'نوع {kind} از قبل در سطح {id} هست. آن را فقط در یک سطح نگه دارید.',
  'course.no-zone':
    'بازهٔ تحویل منطقهٔ زمانی لازم دارد. بالای فایل خطی مثل "timeZone: Asia/Tehran" اضافه کنید.',
  'date.bad-zone': '"{name}" منطقهٔ زمانی نیست. چیزی مثل Asia/Tehran یا Asia/Jerusalem یا UTC بنویسید.',
  'date.ambiguous': '"{text}" را به چند شکل می‌شود خواند. به ترتیب سال/ماه/روز بنویسید، با سال کامل.',
  'date.solar-hijri': '"{text}" به تاریخ شمسی می‌ماند. در course.yaml بنویسید "calendar: persian".',
  'date.no-such-day': '"{text}" ممکن نیست: سال {year} چنین روزی ندارد. به ترتیب سال/ماه/روز بنویسید.',
  'date.unreadable': '"{text}" تاریخ و ساعت نیست. چیزی مثل "{example}" بنویسید.',
  'date.no-such-hour': '"{text}" ممکن نیست: شبانه‌روز از 00:00 تا 24:00 است.',
  'date.skipped-hour':
    '"{text}" ممکن نیست: در {timeZone} ساعت‌ها جلو کشیده می‌شوند و این ساعت وجود ندارد. زمان دیگری انتخاب کنید.',
  'git.shallow':
    'این یک clone کم‌عمق است و کامیت‌های قدیمی‌ترش را ندارد. "git fetch --unshallow" را اجرا کنید و دوباره تحویل بدهید.',
  'git.moved': 'مخزنش دیگر در {path} نیست. "git worktree repair" را اجرا کنید.',
  'git.elsewhere':
    'این یک worktree یا submodule گیت است و مخزنی که کامیت‌هایش را دارد تحویل داده نشده. از "manyhands publish" استفاده کنید، یا هر دو پوشه را تحویل بدهید.',
  'git.no-head': 'پوشهٔ .git آن نمی‌گوید آخرین کامیت کدام است. کل پوشه را تحویل بدهید.',
  'git.too-long': 'برای خواندن زیادی بزرگ است: بیش از ۱ گیگابایت کامیت و فهرست فایل دارد.',
  'git.damaged': 'پوشهٔ .git آن خراب است ({reason}). "git fsck" جای خرابی را نشان می‌دهد.',
  'git.borrows':
    'کامیت‌هایش را از پوشه‌ای می‌گیرد که تحویل داده نشده. آنجا "git repack -a" را اجرا کنید و دوباره تحویل بدهید.',
  'git.part-missing':
    'بخشی از پوشهٔ .git آن نیست. کل پوشه را تحویل بدهید، یا از "manyhands publish" استفاده کنید.',
  'git.several-teams': 'مخزنِ {place} کار چند گروه را در خود دارد.',
  'table.no-header': 'سطر عنوان ندارد. خط اولش باید این باشد: {header}',
  'manifest.bad': 'فایل package.json: {problem}',
  'manifest.bad-at': 'فایل package.json، خط {line}: {problem}',
  'manifest.bad-list': 'در package.json، "{field}" باید به این شکل باشد: { "@sara/engine": "^1.0.0" }',
  'manifest.no-scope':
    'در package.json، "name" باید مثل "@sara/engine" باشد و بعد از @ شناسهٔ دانش‌آموز یا گروه بیاید.',
  'manifest.off-the-roster':
    '"{scope}" شناسهٔ هیچ دانش‌آموز یا گروهی در فهرست کلاس نیست. اگر سازنده‌اش هنوز در کلاس است، "name" را در package.json یا فهرست کلاس را درست کنید.',
  'manifest.no-kind':
    'فایل package.json به "manyhands": { "kind": "…" } نیاز دارد، با یکی از این‌ها: {kinds}.',
  'manifest.missing': 'فایل package.json ندارد. کل پوشهٔ بسته یا فایلی را که "npm pack" می‌سازد تحویل بدهید.',
  'receipt.incomplete': 'هر رسید نام بسته، نسخه و زمان لازم دارد. سطر را کامل کنید.',
  'roster.no-header':
    'سطر عنوانی ندارد که در آن نام و نیز شناسه، نام کاربری یا ایمیل باشد. خط اولش باید این باشد: id,name,email,team',
  'roster.in-id-column': ' در ستونی به نام "id"',
  'roster.no-id':
    'این دانش‌آموز شناسه ندارد. شناسه‌ای مثل "sara"{where} بنویسید: نام بسته‌هایش با آن شروع می‌شود.',
  'roster.bad-id': 'نام بسته نمی‌تواند با "{id}" شروع شود. فقط از a-z، رقم، "-"، "_" و "." استفاده کنید.',
  'roster.id-twice': 'شناسهٔ "{id}" در خط {line} هم هست. برای هر دانش‌آموز شناسهٔ جداگانه‌ای{where} بنویسید.',
  'roster.empty': 'هیچ دانش‌آموزی ندارد. برای هر نفر یک سطر اضافه کنید، مثل: sara,Sara,sara@example.org,',
  'roster.kit-name': '"manyhands" نام خود کیت است. شناسهٔ دیگری انتخاب کنید.',
  'roster.team-is-student': 'نام گروه "{team}" شناسهٔ دانش‌آموزی از گروه دیگر است. نام گروه را عوض کنید.',
  'table.column-twice': 'دو ستون معنای "{meaning}" دارند. یکی را حذف کنید یا نامش را عوض کنید.',
  'roster.big-team': 'گروه "{team}" بیش از دو عضو دارد. آن را تقسیم کنید.',
  'roster.two-pairs': '{id} در دو گروه است، "{first}" و "{second}". فقط یکی را نگه دارید.',
  'ruling.one-action': 'هر حکم دقیقاً یکی از این کارها را می‌کند: {actions}.',
  'ruling.needs': 'این حکم "{key}: …" لازم دارد. آن را اضافه کنید.',
  'ruling.no-student': '"{id}" دانش‌آموزی در فهرست کلاس نیست. شناسه را درست کنید.',
  'ruling.no-team': '"{id}" گروهی در فهرست کلاس نیست. شناسه را درست کنید.',
  'ruling.too-early': 'این زمان پیش از بسته‌شدن سطح {id} است. زمان دیرتری بدهید.',
  'server.bad-upstream':
    'مقدار upstream باید npm یا none یا نشانی یک رجیستری باشد که با https:// یا http:// شروع می‌شود.',
  'yaml.syntax':
    'برای تورفتگی از فاصله استفاده کنید، و متنی را که دونقطه دارد یا با @ شروع می‌شود در گیومه بگذارید.',
  'yaml.a-key': 'کلید',
  'yaml.single': '{name} باید فقط یک مقدار باشد.',
  'yaml.least': '{name} باید {least} یا بیشتر باشد.',
  'yaml.choice': '{name} نمی‌تواند "{typed}" باشد. یکی از این‌ها را بنویسید: {choices}.',
  'yaml.an-entry': 'هر مورد از {name}',
  'yaml.map': '{name} باید به شکل "key: value" نوشته شود. کلیدهایش این‌هاست: {known}.',
  'yaml.unknown': 'اینجا تنظیمی به نام "{typed}" نداریم. یکی از این‌ها را بنویسید: {known}.',
  'yaml.twice': '{key} دو بار آمده است. یکی را حذف کنید.',
  'yaml.the-file': 'فایل',
  'table.save-utf8': 'در برنامهٔ صفحه‌گسترده، Save As و سپس "CSV UTF-8" را انتخاب کنید.',
  'table.save-or-name':
    'در برنامهٔ صفحه‌گسترده، Save As و سپس "CSV UTF-8" را انتخاب کنید. یا کدگذاری‌اش را بگویید، مثل --encoding windows-1256 (فارسی)، windows-1255 (عبری) یا utf-16.',
  'table.open-quote': 'یک گیومه بسته نشده است. آن را ببندید یا حذف کنید.',
  'table.bad-xlsx': 'خوانده نمی‌شود ({reason}). آن را دوباره با قالب xlsx ذخیره کنید.',
  'table.extra-cells': 'خانه‌هایش از سطر عنوان بیشتر است. خانه‌ای را که ویرگول دارد در گیومه بگذارید.',
  'table.no-columns': 'سطر عنوانی با ستون‌های {required} ندارد. خط اولش باید این باشد: {columns}',
  'upload.too-big': 'بیش از ۲۰۰ مگابایت یا ۲۰٬۰۰۰ فایل دارد. هرچه را جزو خود کار نیست کنار بگذارید.',
  'upload.other-archive': 'فقط پوشه‌ها و فایل‌های tgz و zip خوانده می‌شوند. آن را همین‌جا باز کنید.',
  'upload.too-deep': 'بیش از {most} پوشهٔ تودرتو دارد.',
  'file.not-a-number': '"{text}" عدد نیست. عددی مثل 2 یا 1.5 بنویسید، با حداکثر شش رقم اعشار.',
  'file.unreadable': 'خوانده نمی‌شود ({reason}).',
  'file.no-encoding': '"{encoding}" نام یک کدگذاری نیست. {fix}',
  'file.wrong-encoding': 'متن {encoding} نیست. {fix}',
  'report.own-file': 'یکی از فایل‌های خود کلاس است. برای گزارش نام دیگری انتخاب کنید.',
  'explain.unknown': 'در فهرست کلاس نیست',
  'explain.give-id': '{problem}. یکی از این شناسه‌ها را بدهید: {ids}.',

  'explain.several': 'نام چند دانش‌آموز است',
};
