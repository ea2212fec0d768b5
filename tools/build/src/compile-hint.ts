import webpack from 'webpack';

/**
 * Has Chromium compile each script on another thread as it arrives, where it would compile each function on the page's
 * thread at its first call: https://v8.dev/blog/explicit-compile-hints
 */
export const compileHintPlugin = new webpack.BannerPlugin({
  banner: '//# allFunctionsCalledOnLoad',
  raw: true,
  test: /\.js$/,
  // The hint must be the first line, and the minimizer would remove it.
  stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
});
