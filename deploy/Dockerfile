# From the repository's root: docker build --file deploy/Dockerfile --tag triagonal .
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm run build
RUN npm ci --ignore-scripts --omit=dev

FROM node:22-slim
WORKDIR /app
COPY --from=build /source/package.json /source/LICENSE ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
RUN ln -s /app/dist/cli.js /usr/local/bin/triagonal && install -d -o node -g node /data
ENV NODE_ENV=production XDG_DATA_HOME=/data TRIAGONAL_HOST=0.0.0.0 TRIAGONAL_PORT=5125
USER node
WORKDIR /data
VOLUME /data
EXPOSE 5125
HEALTHCHECK --start-period=1m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.TRIAGONAL_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["triagonal"]
CMD ["serve"]
