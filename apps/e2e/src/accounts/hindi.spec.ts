import { newEmail } from '@faceaura/test-support';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { createUser, latestMail } from '../support/accounts';
import { expectErrorToast, expectToast } from '../support/toasts';

test.use({ locale: 'hi-IN', viewport: { width: 360, height: 740 }, contextOptions: { reducedMotion: 'reduce' } });

test('sign-up on a phone in Hindi mails in Hindi, takes Devanagari digits, and ends in Hindi', async ({ page }) => {
  const email = newEmail();
  await page.goto('/hi/auth/sign-up');
  await page.getByLabel('पूरा नाम').fill('नीता राव');
  await page.getByLabel('ईमेल', { exact: true }).fill(email);
  await page.getByLabel('पासवर्ड', { exact: true }).fill('मेरा पासवर्ड');
  await page.getByRole('button', { name: 'साइन अप करें', exact: true }).click();
  await expectToast(page, 'पुष्टि कोड भेज दिया गया!', '6 अंकों के पुष्टि कोड के लिए अपना ईमेल देखें।');

  const mail = await latestMail(email);
  expect(mail).toMatchObject({
    subject: 'आपका FaceAura पुष्टि कोड',
    html: expect.stringContaining('ईमेल की पुष्टि करें'),
    link: expect.stringContaining('/hi/auth/callback#'),
  });
  await page
    .getByLabel('पुष्टि कोड', { exact: true })
    .fill([...mail.code!].map((digit) => '०१२३४५६७८९'[digit]).join(' '));
  await page.getByRole('button', { name: 'खाते की पुष्टि करें' }).click();
  await page.getByRole('link', { name: 'आगे बढ़ें' }).click();
  await expect(page).toHaveURL('/hi');

  await page.getByRole('banner').getByRole('button', { name: /मेन्यू/ }).click();
  await expect(page.getByRole('dialog')).toContainText('नीता राव');
  await expect(page.getByRole('dialog')).toContainText('आज 3/3 स्कैन बाकी');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'साइन आउट करें' }).click();
  await expectToast(page, 'साइन आउट हो गया', 'आप अपने खाते से साइन आउट हो गए हैं।');
  await expect(page).toHaveURL('/hi');
});

test('a wrong password and a reset are in Hindi, even for an English account and in another browser', async ({
  page,
  browser,
}) => {
  const { email } = await createUser();
  await page.goto('/hi/auth/sign-in');
  await page.getByLabel('ईमेल', { exact: true }).fill(email);
  await page.getByLabel('पासवर्ड', { exact: true }).fill('गलत पासवर्ड');
  await page.getByRole('button', { name: 'साइन इन करें', exact: true }).click();
  await expectErrorToast(page, 'गड़बड़ी हुई', 'ईमेल या पासवर्ड गलत है।');

  await page.getByRole('link', { name: 'पासवर्ड भूल गए?' }).click();
  await page.getByRole('heading', { name: 'अपना पासवर्ड रीसेट करें' }).waitFor();
  await page.getByLabel('ईमेल', { exact: true }).fill(email);
  await page.getByRole('button', { name: 'रीसेट ईमेल भेजें' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('अपना ईमेल देखें');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const mail = await latestMail(email);
  expect(mail).toMatchObject({ subject: 'अपना FaceAura पासवर्ड रीसेट करें', text: expect.stringContaining('नया पासवर्ड') });

  const elsewhere = await browser.newPage();
  await elsewhere.goto(mail.link);
  await elsewhere.getByLabel('नया पासवर्ड').fill('नया रहस्य');
  await elsewhere.getByRole('button', { name: 'पासवर्ड सेव करें' }).click();
  await expectToast(elsewhere, 'पासवर्ड बदल गया', 'आप अपने नए पासवर्ड से साइन इन हैं।');
  await expect(elsewhere).toHaveURL('/hi');
  await elsewhere.close();

  await page.goto(mail.link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('यह लिंक काम नहीं कर रहा');
});
