import webpack, { type Compilation, type WebpackPluginFunction } from 'webpack';

export type Emit = (file: string, content: string | Buffer) => void;

/** A plugin that adds to the build whatever `produce` emits. */
export function emitFilesPlugin(
  name: string,
  produce: (emit: Emit, compilation: Compilation) => void | Promise<void>,
  stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL,
): WebpackPluginFunction {
  return (compiler) => {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      const emit: Emit = (file, content) => compilation.emitAsset(file, new webpack.sources.RawSource(content));
      compilation.hooks.processAssets.tapPromise({ name, stage }, async () => produce(emit, compilation));
    });
  };
}
