/** The site's mark, a profile in an oval. It is stroked one unit wide, with round ends. */
export const LOGO = {
  viewBox: '0 0 32 40',
  path: 'M16 1a14.5 19 0 0 0 0 38a14.5 19 0 0 0 0-38M16 1c3.5 3 5 6.5 4.7 10.5-.1 1.6-.7 2.5-.2 3.9l2.6 5.2c.5 1.2-1.2 1.6-2.2 2.2-.3 1 .9 1.7.6 2.4l-1.5.8 1.1.9c0 .9-1.3 1.2-1.4 2.2.4 2.7-1 3.9-3.7 3.3-2.5-.6-5-1.7-6.5-3.9M12.5 15.5c1.3 1.3 3 1.5 4.6.6',
};
