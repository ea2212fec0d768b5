FROM node:22-bookworm-slim AS pack
WORKDIR /source
COPY . .
RUN mkdir /packed && npm pack --pack-destination /packed

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=pack /packed/ ./
RUN npm init --yes && npm install --no-audit --no-fund ./faceaura-*.tgz && rm faceaura-*.tgz
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4200
USER node
EXPOSE 4200
HEALTHCHECK --interval=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Started directly, since npx would not pass SIGTERM on.
CMD ["node", "node_modules/.bin/faceaura"]
