import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  meanwhile:
    'הקובץ {file} שונה ביד או בלשונית אחרת אחרי שפתחתם את הדף, ולכן דבר לא נשמר. פתחו את הדף שוב כדי לראות את המצב הנוכחי.',
  'by-hand': 'הקובץ {file} כתוב בצורה שהשולחן אינו יכול לשנות בבטחה. עשו את השינוי בקובץ עצמו.',
  'ruled-already': 'ההחלטה הזאת כבר רשומה, ולכן לא נוספה שוב.',
  'no-levels': 'קורס צריך לפחות שלב אחד.',
  'announced-already': 'ההודעה הזאת כבר קיימת, ולכן לא נוספה שוב.',
  'open-fence': 'בטקסט יש שורת ``` שלא נסגרה. סגרו אותה או מחקו אותה.',
  'choose-encoding': 'בחרו את הקידוד שלו תחת „קובץ ישן?”, או שמרו אותו שוב בתור „CSV UTF-8”.',
  'old-excel': 'זה קובץ xls. פתחו אותו ושמרו אותו שוב בתור xlsx או „CSV UTF-8”.',
};
