ARG BASE=debian:trixie-slim

FROM ${BASE} AS build
RUN apt-get update -qq && apt-get install -y -qq --no-install-recommends gcc libc6-dev make dpkg-dev
COPY deploy/image /usr/local/bin/
RUN build-libraries /libraries && record-libraries /libraries /image
WORKDIR /source
COPY Makefile openapi.yaml ./
COPY src src
COPY api api
RUN make -j"$(nproc)" VARIANT=-g0 CPPFLAGS=-I/libraries/include LDFLAGS='-L/libraries/lib -static-pie' \
    && strip -o /image/takeaway build/takeaway

# For `check PROBLEM FILE`. It is built only with --target checker.
FROM ${BASE} AS checker
# The JDK links its man pages into a folder that slim images may lack.
RUN mkdir -p /usr/share/man/man1 && apt-get update -qq \
    && apt-get install -y -qq --no-install-recommends python3 gcc g++ default-jdk-headless nodejs \
    && apt-get clean && rm -rf /var/lib/apt/lists/*
COPY --from=build /image /
WORKDIR /work
USER 65532:65532
ENTRYPOINT ["/takeaway"]
CMD ["check", "--help"]

FROM scratch
# `make image` passes the version, which only the Makefile states.
ARG VERSION
LABEL org.opencontainers.image.title="takeaway" \
      org.opencontainers.image.description="HTTP JSON service that solves take-away games exactly" \
      org.opencontainers.image.version="${VERSION}"
COPY --from=build /image /
# Numeric, so that Kubernetes can verify runAsNonRoot.
USER 65532:65532
ENV TAKEAWAY_LISTEN=0.0.0.0:8080
# `docker stop` kills the server after 10 seconds, and every client should have its reply by then.
ENV TAKEAWAY_DRAIN_TIMEOUT=8s
EXPOSE 8080
# The check has its own time limit. Docker's also counts starting it, which is slow on a busy host.
HEALTHCHECK --interval=5s CMD ["/takeaway", "healthcheck"]
ENTRYPOINT ["/takeaway"]
CMD ["serve"]
