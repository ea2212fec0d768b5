import { callAuth, newEmail } from '@faceaura/test-support';
import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import {
  accountButton,
  authServerOf,
  createUser,
  latestMail,
  NO_CONNECTION,
  submitCode,
  submitSignUp,
} from '../support/accounts';
import { dropNext } from '../support/routes';
import { expectErrorToast } from '../support/toasts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const heading = (page: Page) => page.getByRole('heading', { level: 1 });

async function works(email: string, password: string) {
  return (await callAuth(await authServerOf(), '/token?grant_type=password', { body: { email, password } })).ok;
}

async function signUpAsStranger() {
  const body = { email: newEmail(), password: 'stranger', data: { full_name: 'Some Stranger' } };
  await callAuth(await authServerOf(), '/signup', { body });
  return body.email;
}

test('a link opened on another device removes the first password, and asks for the owner’s', async ({ page }) => {
  const email = await signUpAsStranger();
  await page.goto((await latestMail(email)).link);
  await expect(accountButton(page)).toBeVisible();
  expect(await works(email, 'stranger')).toBe(false);

  await expect(heading(page)).toHaveText('Choose your password');
  await expectAccessible(page);
  await page.goto('/ai-tools');
  await accountButton(page).click();
  await page.getByRole('menuitem', { name: 'Choose a password' }).click();
  await page.getByLabel('Full Name').fill('Lucía Vega');
  await page.getByLabel('Password', { exact: true }).fill('my own secret');
  await page.getByRole('button', { name: 'Save password' }).click();
  await expect(accountButton(page)).toHaveText('LV');
  await expect(page).not.toHaveURL(/auth/);
  expect(await works(email, 'my own secret')).toBe(true);
});

test('a code entered after a reload signs nobody in until the first password is gone', async ({ page }) => {
  const email = await signUpAsStranger();
  await page.goto('/auth/sign-up');
  // The local auth server mails one address at most once a second.
  await page.waitForTimeout(1100);
  await submitSignUp(page, email);
  await expect(heading(page)).toHaveText('Verify Your Email');
  await page.reload();
  await dropNext(page, '**/auth/v1/user*');
  await submitCode(page, email);
  await expectErrorToast(page, 'Verification Failed', NO_CONNECTION);
  await expect(accountButton(page)).toBeHidden();

  await page.reload();
  await expect(heading(page)).toHaveText('Choose your password');
  expect(await works(email, 'stranger')).toBe(false);
});

test('a link whose answer is lost still costs the stranger the password, at the next mailed sign-in', async ({
  page,
}) => {
  const email = await signUpAsStranger();
  await page.route('**/auth/v1/verify*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.goto((await latestMail(email)).link);
  await expect(page).toHaveURL('/auth/sign-in');
  await callAuth(await authServerOf(), `/otp?redirect_to=${process.env.BASE_URL}/auth/callback`, { body: { email } });
  await page.goto((await latestMail(email)).link);
  await expect(heading(page)).toHaveText('Choose your password');
  expect(await works(email, 'stranger')).toBe(false);
});

test('a reset link that verifies an address removes its password, even if no new one is chosen', async ({ page }) => {
  const email = await signUpAsStranger();
  const path = `/recover?redirect_to=${process.env.BASE_URL}/auth/reset-password`;
  await callAuth(await authServerOf(), path, { body: { email } });
  await page.goto((await latestMail(email)).link);
  await expect(page.getByLabel('New password')).toBeVisible();
  expect(await works(email, 'stranger')).toBe(false);
});

test('an only sign-up keeps its password through a reload, and Go to Login leads to the sign-in page', async ({
  page,
}) => {
  const email = newEmail();
  await page.goto('/auth/sign-up');
  await submitSignUp(page, email, { password: 'my own secret' });
  await expect(heading(page)).toHaveText('Verify Your Email');
  await page.reload();
  await submitCode(page, email);
  await page.getByRole('link', { name: 'Go to Login' }).click();
  await expect(page.getByLabel('Email', { exact: true })).toHaveValue(email);
  await expect(page).toHaveURL('/auth/sign-in');
  await page.getByLabel('Password', { exact: true }).fill('my own secret');
  await page.keyboard.press('Enter');
  await expect(accountButton(page)).toBeVisible();
});

test('a mail that the site could not send is not blamed on the visitor', async ({ page }) => {
  await page.goto('/auth/sign-up');
  for (const [status, error_code, msg, told] of [
    [429, 'over_email_send_rate_limit', 'email rate limit exceeded', 'This site has sent all the email'],
    [500, 'unexpected_failure', 'Error sending confirmation email', 'Our mail server could not send'],
  ] as const) {
    await page.route('**/auth/v1/signup*', (route) => route.fulfill({ status, json: { error_code, msg } }), {
      times: 1,
    });
    await submitSignUp(page, newEmail());
    await expect(page.locator('li[data-variant=destructive]')).toContainText(told);
  }
});

test.describe('inside Instagram', () => {
  test.use({
    viewport: { width: 360, height: 740 },
    userAgent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148 Instagram 340.0.0.22.109',
  });

  test('a mailed code stands in for Google, survives a reload and leaves the password alone', async ({ page }) => {
    const { email, password } = await createUser();
    await page.goto('/auth/sign-in');
    await expect(page.getByText('Google sign-in does not work inside this app')).toBeVisible();
    await expect(page.getByRole('button', { name: /Google/ })).toHaveCount(0);
    await page.getByRole('link', { name: 'Email me a code' }).click();
    await expect(heading(page)).toHaveText('Sign in with a code');
    await page.getByLabel('Email', { exact: true }).fill(email);
    await page.getByRole('button', { name: 'Send me a code' }).click();
    await page.getByLabel('Verification code').waitFor();
    await page.reload();
    await page.getByLabel('Verification code').fill((await latestMail(email)).code!);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Sign In', exact: true }).click();
    await expect(page).toHaveURL('/');
    await page.getByRole('button', { name: 'Open menu' }).click();
    await expect(page.getByRole('dialog')).toContainText(email);
    expect(await works(email, password)).toBe(true);
  });
});
