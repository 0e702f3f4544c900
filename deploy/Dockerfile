# From the root of a checkout: docker build -f deploy/Dockerfile -t scholarmatch .
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci \
  && node dist/cli/main.js pack --output /tmp/scholarmatch.tar.gz \
  && tar -xzf /tmp/scholarmatch.tar.gz -C /opt

FROM node:22-bookworm-slim
COPY --from=build /opt/scholarmatch /opt/scholarmatch
RUN install -d -o node -g node -m 700 /data
USER node
ENV NODE_ENV=production PORT=3000 SCHOLARMATCH_DATA=/data PATH=/opt/scholarmatch/bin:$PATH
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["scholarmatch"]
CMD ["serve", "--host", "0.0.0.0"]
